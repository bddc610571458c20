//! Matches what was said to the label of a job, an appointment or a medicine.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use crate::{
    Fit, fold,
    text::{MOST_WORDS, is_near_miss, is_unspaced, words},
    vocabulary::{list, meanings},
};

struct Vocabulary {
    filler: HashSet<String>,
    vague: HashSet<String>,
    lettered: HashSet<String>,
    codes: HashSet<String>,
    uninflected: HashSet<String>,
    synonyms: HashMap<String, &'static str>,
    opposites: Vec<(String, String)>,
    plurals: Vec<(String, String)>,
    /// Inflections only. A full stemmer also cuts endings that tell two medicines apart.
    endings: Vec<(String, String)>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let pairs = |meaning| -> Vec<(String, String)> {
        let halves = |pair: &String| pair.split_once('/').map(|(a, b)| (a.to_owned(), b.to_owned()));
        let mut pairs: Vec<_> = list("things", meaning).iter().filter_map(halves).collect();
        pairs.sort();
        pairs
    };
    Vocabulary {
        filler: list("things", "filler"),
        vague: list("things", "vague"),
        lettered: list("things", "lettered"),
        codes: list("things", "code"),
        uninflected: list("things", "uninflected"),
        synonyms: meanings("synonyms"),
        opposites: pairs("opposite"),
        plurals: pairs("plural"),
        endings: [pairs("plural"), pairs("ending")].concat(),
    }
});

/// How well `said` fits the label of a job, an appointment or a medicine.
///
/// `Whole` has the same content words and `Part` only words of the label. A likeness of spelling is never more than `Near`.
pub fn phrase_fit(said: &str, label: &str) -> Option<Fit> {
    let (said, label) = (fold(said), fold(label));
    let (said, label) = (split(&said), split(&label));
    if said.len() > MOST_WORDS {
        return (said == label).then_some(Fit::Whole);
    }
    let (said_joined, label_joined) = (join_compounds(&said, &label), join_compounds(&label, &said));
    let (wanted, offered) = (content(&said_joined), content(&label_joined));
    if wanted.is_empty() {
        return None;
    }
    let found = wanted.iter().filter(|word| offered.iter().any(|other| word.is_in(other))).count();
    let covers_label = !offered.is_empty() && offered.iter().all(|word| wanted.iter().any(|other| word.is_in(other)));
    if found == wanted.len() && !are_opposed(&said, &label) {
        return Some(if covers_label { Fit::Whole } else { Fit::Part });
    }
    let alike = wanted.iter().filter(|word| offered.iter().any(|other| word.is_in(other) || word.is_like(other)));
    // A speech recogniser breaks a word that it does not know into ones that it does: "met forming".
    let is_broken_up = || {
        let run_together = said.concat();
        found == 0
            && said.len() > 1
            && offered.iter().any(|word| word.text.len() > 6 && is_near_miss(&run_together, word.text))
    };
    (covers_label || alike.count() * 2 > wanted.len() || is_broken_up()).then_some(Fit::Near)
}

/// Whether the words name nothing in particular, like "it", "that one" or "yes".
pub fn is_vague(said: &str) -> bool {
    words(&fold(said)).all(|word| VOCABULARY.filler.contains(word) || VOCABULARY.vague.contains(word))
}

/// Whether the text has the phrase's words together and in order. Each may be plural in the text.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    has_any_phrase(text, [phrase])
}

/// Reads the text only once.
pub(crate) fn has_any_phrase<'a>(text: &str, phrases: impl IntoIterator<Item = &'a str>) -> bool {
    let text = fold(text);
    let bare = text.replace('\'', "");
    let found: Vec<(&str, Vec<String>)> =
        words(&bare).map(|word| (word, bases(word, &VOCABULARY.plurals).collect())).collect();
    phrases.into_iter().map(fold).any(|mut phrase| {
        if phrase.contains(is_unspaced) {
            return words(&text).collect::<String>().contains(&words(&phrase).collect::<String>());
        }
        phrase.retain(|c| c != '\'');
        let wanted: Vec<_> = words(&phrase).collect();
        let is_here = |window: &[(&str, Vec<String>)]| {
            let mut pairs = window.iter().zip(&wanted);
            pairs.all(|((word, singulars), wanted)| word == wanted || singulars.iter().any(|one| one == wanted))
        };
        !wanted.is_empty() && found.windows(wanted.len()).any(is_here)
    })
}

/// Words without their possessive, and with a number apart from its unit ("500mg").
fn split(folded: &str) -> Vec<&str> {
    let parts = words(folded).flat_map(|word| {
        let word = word.strip_suffix("'s").unwrap_or(word);
        let (number, unit) = word.split_at(word.find(char::is_alphabetic).unwrap_or(0));
        [number, unit]
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// Reads "check up" as "checkup" where the other side writes it so.
fn join_compounds<'a>(mut rest: &[&'a str], other: &[&'a str]) -> Vec<&'a str> {
    let mut joined = Vec::with_capacity(rest.len());
    while let [first, after @ ..] = rest {
        let compound = after.first().filter(|_| !first.ends_with(|c: char| c.is_ascii_digit())).and_then(|second| {
            let is_second = |tail: &str| {
                tail == *second || tail.strip_suffix('s') == Some(second) || second.strip_suffix('s') == Some(tail)
            };
            other.iter().find(|word| word.strip_prefix(first).is_some_and(|tail| !tail.is_empty() && is_second(tail)))
        });
        joined.push(*compound.unwrap_or(first));
        rest = &after[usize::from(compound.is_some())..];
    }
    joined
}

fn content<'a>(words: &[&'a str]) -> Vec<Word<'a>> {
    let Vocabulary { filler, vague, lettered, codes, .. } = &*VOCABULARY;
    // "A" matters in "vitamin A", and "one" in "one tablet" but not in "the dentist one".
    let matters = |&(at, word): &(usize, &&str)| {
        let is_letter = word.len() == 1 && at > 0 && (at + 1 == words.len() || lettered.contains(words[at - 1]));
        let is_tag = at + 1 == words.len() && vague.contains(*word);
        let is_code = words.get(at + 1).is_none_or(|next| next.starts_with(|c: char| c.is_ascii_digit()))
            && codes.contains(*word);
        is_letter || is_code || !(filler.contains(*word) || is_tag)
    };
    words.iter().enumerate().filter(matters).map(|(_, word)| Word::new(word)).collect()
}

/// "To the hospital" is not "from the hospital", though both words are filler.
fn are_opposed(said: &[&str], label: &[&str]) -> bool {
    let only = |words: &[&str], this: &str, that: &str| words.contains(&this) && !words.contains(&that);
    VOCABULARY
        .opposites
        .iter()
        .any(|(a, b)| (only(said, a, b) && only(label, b, a)) || (only(said, b, a) && only(label, a, b)))
}

/// What the word would be without each ending that it has.
fn bases(word: &str, endings: &[(String, String)]) -> impl Iterator<Item = String> {
    let possible = endings.iter().filter(|(ending, _)| ending.as_bytes().last() == word.as_bytes().last());
    // "Caring" comes from "care": "car" would have doubled its last letter.
    let would_double = |stem: &str| matches!(stem.as_bytes(), [a, b, c] | [_, a, b, c] if !b"aeiou".contains(a) && b"aeiou".contains(b) && !b"aeiouwxy".contains(c));
    possible
        .filter_map(move |(ending, base)| {
            let stem = word.strip_suffix(ending.as_str())?;
            (!(base.is_empty() && ending.len() > 1 && would_double(stem))).then(|| [stem, base].concat())
        })
        .filter(|base| base.len() >= 3 && !VOCABULARY.uninflected.contains(word))
}

struct Word<'a> {
    text: &'a str,
    bases: Vec<String>,
    sense: Option<&'static str>,
}

impl<'a> Word<'a> {
    fn new(text: &'a str) -> Self {
        let mut word = Word { text, bases: bases(text, &VOCABULARY.endings).collect(), sense: None };
        let sense = word.forms().find_map(|form| VOCABULARY.synonyms.get(form).copied());
        word.sense = sense;
        word
    }

    fn forms(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.text).chain(self.bases.iter().map(String::as_str))
    }

    fn is_in(&self, other: &Word) -> bool {
        self.forms().any(|form| other.forms().any(|theirs| form == theirs))
            || (self.sense.is_some() && self.sense == other.sense)
            || (self.text.starts_with(is_unspaced) && other.text.contains(self.text))
    }

    fn is_like(&self, other: &Word) -> bool {
        let is_long = self.text.len() > 3 && other.text.len() > 3;
        // "Physio" for "physiotherapy", and the "D" of "vitamin D3".
        let is_cut_short = other
            .text
            .strip_prefix(self.text)
            .is_some_and(|rest| self.text.len() > 4 || rest.starts_with(|c: char| c.is_ascii_digit()));
        let is_number = self.text.starts_with(|c: char| c.is_ascii_digit());
        !is_number && (is_cut_short || (is_long && is_near_miss(self.text, other.text)))
    }
}
