//! A sentence as words, with the household's own names known for what they are.

use std::cell::OnceCell;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::gist::Gist;
use super::{Cast, hearing};
use crate::built_in::lists;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Plain,
    CaredFor,
    Member,
    Medicine,
    Number,
    Weekday,
    Month,
}

#[derive(Clone, Debug)]
pub struct Word {
    /// In the sentence's text.
    pub place: Range<usize>,
    /// Folded, and without apostrophes, as a speech recogniser might give it.
    pub text: String,
    /// What it stands for, if it was misheard or is another name for a medicine on the list.
    pub meant: Option<String>,
    /// Whether `meant` could be wrong.
    pub is_guessed: bool,
    pub class: Class,
    /// Which of the cast it names.
    pub person: Option<usize>,
    pub is_possessive: bool,
    pub is_capitalised: bool,
    /// The punctuation that follows it.
    pub stop: Option<char>,
    pub(super) kinds: OnceCell<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct Sentence<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    gist: OnceCell<Gist>,
}

impl<'a> Sentence<'a> {
    pub fn read(text: &'a str, cast: &Cast) -> Self {
        let mut words: Vec<Word> = Vec::new();
        let mut pieces = text.unicode_word_indices().peekable();
        while let Some((start, piece)) = pieces.next() {
            let (place, plain) = (start..start + piece.len(), plain(piece));
            let gap = &text[place.end..pieces.peek().map_or(text.len(), |(next, _)| *next)];
            let is_abbreviated = gap.trim() == "." && (lists::is("title", &plain) || plain.contains(".m"));
            let is_a_pause = !is_abbreviated && gap.contains(char::is_whitespace) || pieces.peek().is_none();
            let is_capitalised =
                piece.starts_with(char::is_uppercase) && words.last().is_some_and(|last| last.stop.is_none());
            let acts = pieces.peek().is_some_and(|(_, next)| lists::is("after_a_name", &self::plain(next)));
            let is_addressed = words.last().is_some_and(|last| last.is("before_a_name"));
            let may_be_a_name = acts || is_addressed || is_capitalised && common_class(&plain) == Class::Plain;
            let whole = cast.name(&plain, may_be_a_name);
            let name = whole.clone().or_else(|| cast.name(plain.strip_suffix('s')?, may_be_a_name));
            let (class, person) = name.as_ref().map_or((common_class(&plain), None), |name| (name.class, name.person));
            let meant = whole.as_ref().map(|name| name.word.clone()).filter(|listed| *listed != plain);
            words.push(Word {
                is_possessive: whole.is_none() && matches!(class, Class::CaredFor | Class::Member),
                is_guessed: meant.is_some(),
                meant,
                stop: ['?', '!', '.', '।', ':', ';', ','].into_iter().find(|stop| is_a_pause && gap.contains(*stop)),
                text: plain,
                place,
                class,
                person,
                is_capitalised,
                kinds: OnceCell::new(),
            });
        }
        Self { text, words: hearing::mend(words, cast), gist: OnceCell::new() }
    }

    pub fn gist(&self) -> &Gist {
        self.gist.get_or_init(|| Gist::of(self.text))
    }

    /// As it was said.
    pub fn quote(&self, words: Range<usize>) -> &'a str {
        let (first, last) = (self.words.get(words.start), self.words[..words.end].last());
        let Some((first, last)) = first.zip(last).filter(|_| !words.is_empty()) else { return "" };
        // The marks of "+44", "₹800", ".5" and "95%" belong to their figures.
        let start = self.text[..first.place.start].trim_end_matches(['+', '₹', '£', '$', '€', '₦', '(']);
        let start = start.strip_suffix('.').filter(|rest| rest.is_empty() || rest.ends_with(' ')).unwrap_or(start);
        &self.text[start.len()..self.text.len() - self.text[last.place.end..].trim_start_matches(['%', ')']).len()]
    }

    /// As it was meant: mended, and without what was taken back.
    pub fn spelt(&self, words: Range<usize>) -> String {
        let mut spelt = String::new();
        for at in words.clone() {
            let gap = self.words[words.start..at]
                .last()
                .map_or("", |last| &self.text[last.place.end..self.words[at].place.start]);
            spelt += if gap.contains(char::is_alphanumeric) { " " } else { gap };
            let alone =
                if words.len() == 1 { self.quote(at..at + 1) } else { &self.text[self.words[at].place.clone()] };
            spelt += self.words[at].meant.as_deref().unwrap_or(alone);
        }
        spelt
    }

    pub fn all(&self) -> Range<usize> {
        0..self.words.len()
    }

    /// Where each phrase of a list stands among these words.
    pub fn find(&self, list: &str, among: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let end = among.end;
        among.filter_map(move |at| Some(at..at + lists::longest(list, &self.words[at..end])?.1))
    }

    pub fn has(&self, list: &str) -> bool {
        self.find(list, self.all()).next().is_some()
    }

    /// From "except" or the like to the end.
    pub fn exception(&self) -> Option<Range<usize>> {
        Some(self.find("except", self.all()).next()?.start..self.words.len())
    }

    pub fn speaks_of_medicine(&self) -> bool {
        self.words.iter().any(|word| word.class == Class::Medicine)
            || self.has("general_medicine")
            || self.has("medicine_word")
    }

    /// By any word of its name but "pharmacy" and the like.
    pub fn names_a_shop(&self, name: &str) -> bool {
        plain_words(name)
            .iter()
            .any(|part| !lists::is("shop", part) && self.words.iter().any(|word| word.text == *part))
    }

    /// These words, less any phrases of a list at either end.
    pub fn trim(&self, list: &str, mut words: Range<usize>) -> Range<usize> {
        while let Some((_, length)) = lists::longest(list, &self.words[words.clone()]) {
            words.start += length;
        }
        while let Some(last) = self.find(list, words.clone()).find(|found| found.end == words.end) {
            words.end = last.start;
        }
        words
    }
}

impl Word {
    pub fn kinds(&self) -> &[String] {
        self.kinds.get_or_init(|| recall::kinds(&self.text))
    }

    pub fn is(&self, list: &str) -> bool {
        lists::is(list, &self.text)
    }

    pub fn is_someone(&self) -> bool {
        matches!(self.class, Class::CaredFor | Class::Member)
    }
}

fn common_class(word: &str) -> Class {
    match word {
        _ if word.starts_with(|letter: char| letter.is_ascii_digit()) || lists::is("number", word) => Class::Number,
        _ if lists::is("weekday", word) => Class::Weekday,
        _ if lists::is("month", word) => Class::Month,
        _ if is_like_a_drug(word) => Class::Medicine,
        _ => Class::Plain,
    }
}

pub(crate) fn is_like_a_drug(word: &str) -> bool {
    word.char_indices().any(|(at, _)| lists::is("drug_ending", &word[at..]))
}

fn plain(word: &str) -> String {
    words::fold(word).replace('\'', "")
}

pub(crate) fn plain_words(text: &str) -> Vec<String> {
    text.unicode_words().map(plain).collect()
}
