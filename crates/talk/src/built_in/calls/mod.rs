//! From a label and its details to a tool call. The tools read people's own words, so most details pass as they were said.

mod availability;
mod circle;
mod doses;
mod doubts;
mod health;
mod house;
mod prescriptions;
pub(super) mod schedule;
mod supplies;
mod things;
pub(super) mod times;
mod work;

use std::cell::OnceCell;
use std::ops::Range;

use care::{Scene, Standing};
use things::Found;

use super::reading::{Cast, Class, Details, Label, Sentence, Span, Word};
use crate::ToolCall;

/// A sentence, taken in one meaning.
pub(super) struct Heard<'a> {
    pub sentence: &'a Sentence<'a>,
    pub label: &'static Label,
    pub scene: &'a Scene<'a>,
    cast: &'a Cast,
    spans: Vec<Span>,
    rival: Option<Vec<Span>>,
    found: OnceCell<Option<Found>>,
    medicine: OnceCell<Option<String>>,
}

impl<'a> Heard<'a> {
    pub fn new(sentence: &'a Sentence, label: &'static Label, cast: &'a Cast, scene: &'a Scene) -> Self {
        let Details { spans, rival } = Details::of(sentence, label);
        Self { spans, rival, ..Self::spanning("", sentence, label, cast, scene) }
    }

    /// As if all of its words were in this slot.
    pub fn spanning(
        slot: &'static str,
        sentence: &'a Sentence,
        label: &'static Label,
        cast: &'a Cast,
        scene: &'a Scene,
    ) -> Self {
        let spans = vec![(slot, sentence.all())];
        Self { sentence, label, scene, cast, spans, rival: None, found: OnceCell::new(), medicine: OnceCell::new() }
    }

    /// `None` for a label that has no tool.
    pub fn call(&self) -> Option<ToolCall> {
        let topics =
            [work::call, prescriptions::call, doses::call, health::call, supplies::call, house::call, circle::call];
        let call = topics
            .iter()
            .find_map(|call| call(self))
            .or_else(|| Some(self.bare()).filter(|call| call.declared().is_some()))?;
        Some(if call.takes("about") { call.or("about", self.about()) } else { call })
    }

    pub fn medicines_named(&self, said: &str) -> Vec<String> {
        self.cast.medicines_named(said, self.scene)
    }

    fn bare(&self) -> ToolCall {
        self.label.call(self.label.kind())
    }

    pub fn spans(&self, slot: &str) -> impl Iterator<Item = Range<usize>> + Clone {
        self.spans.iter().filter(move |(name, _)| *name == slot).map(|(_, words)| words.clone())
    }

    /// From its first word to its last, with whatever lies between.
    pub fn span(&self, slot: &str) -> Option<Range<usize>> {
        self.spans(slot).reduce(|first, last| first.start..last.end)
    }

    fn each(&self, slot: &str) -> Vec<&'a str> {
        self.spans(slot).map(|words| self.sentence.quote(words)).collect()
    }

    pub fn said(&self, slot: &str) -> Option<String> {
        Some(self.each(slot).join(" ")).filter(|said| !said.is_empty())
    }

    /// With what a recogniser broke up put together again.
    fn spelt(&self, slot: &str) -> Option<String> {
        self.spans(slot).map(|words| self.sentence.spelt(words)).reduce(|all, next| format!("{all} {next}"))
    }

    fn words(&self, slot: &str) -> &'a [Word] {
        self.span(slot).map_or(&[], |words| &self.sentence.words[words])
    }

    /// Someone's own words run to the end of the sentence, so that none are lost.
    fn text(&self) -> Option<&'a str> {
        let (start, all) = (self.span("text")?.start, self.sentence.all());
        let rest = self.sentence.trim("polite", self.span("text")?.end..all.end);
        Some(self.sentence.quote(start..if rest.is_empty() { self.span("text")?.end } else { all.end }))
    }

    /// The words that name people, outside any detail but `who`.
    fn naming(&self) -> impl Iterator<Item = (usize, &'a Word)> {
        let is_free = |at: &usize| self.spans.iter().all(|(slot, words)| *slot == "who" || !words.contains(at));
        // "Cleo madam" is one person.
        let is_a_title = |at: usize| {
            let (before, word) = (self.sentence.words[..at].last(), &self.sentence.words[at]);
            word.is("honorific") && before.is_some_and(|name| name.is_someone() && name.stop.is_none())
        };
        self.sentence
            .words
            .iter()
            .enumerate()
            .filter(move |(at, word)| word.is_someone() && is_free(at) && !is_a_title(*at))
    }

    /// The member's own name. A family word that is nobody's means the one person who is cared for.
    fn name(&self, word: &Word) -> Option<String> {
        word.person.map(|at| self.cast.people[at].names[0].clone()).or_else(|| self.cared_for())
    }

    fn cared_for(&self) -> Option<String> {
        let mut all = self.cast.people.iter().filter(|person| person.is_cared_for);
        all.next().filter(|_| all.next().is_none()).map(|person| person.names[0].clone())
    }

    /// The first other member who is named, or else the words that stand where a name would.
    pub fn member(&self) -> Option<String> {
        let is_another = |word: &Word| word.person.is_some_and(|at| !self.cast.people[at].is_speaker);
        let named = self.naming().find(|(_, word)| word.class == Class::Member && is_another(word));
        let stranger = self.spans("who").find(|words| !self.sentence.words[words.start].is_someone());
        named.and_then(|(_, word)| self.name(word)).or_else(|| Some(self.sentence.quote(stranger?).into()))
    }

    /// Whom some care is for, where that is in doubt. One person's tablets must not be logged as another's.
    fn about(&self) -> Option<String> {
        // In "Grandma says Dad took it", it is Dad.
        let told = self.sentence.find("says", self.sentence.all()).next().map(|says| &self.sentence.words[says.end..]);
        let words =
            told.filter(|words| words.iter().any(|word| word.class == Class::CaredFor)).unwrap_or(&self.sentence.words);
        let mut mentioned: Vec<_> =
            words.iter().filter(|word| word.class == Class::CaredFor).map(|word| word.person).collect();
        mentioned.dedup();
        match mentioned[..] {
            [] => self.not_mentioned(),
            _ if self.cared_for().is_some() => None,
            [only] => Some(self.cast.people[only?].names[0].clone()),
            // An alert about nobody in particular leaves nobody out. Any other tool asks.
            _ => (self.label.name == "raise_urgent").then(|| "the house".into()),
        }
    }

    /// Someone other than the tool would assume, so that it asks or refuses.
    fn not_mentioned(&self) -> Option<String> {
        let (sentence, standing) = (self.sentence, self.scene.standing());
        if !matches!(self.label.kind(), "log_medication" | "add_medication" | "daily_checkin" | "record_appointment") {
            return None;
        }
        let takers =
            sentence.words.array_windows().filter(|[who, verb]| who.class == Class::Member && verb.is("swallowing"));
        let taker =
            takers.filter_map(|[who, _]| self.name(who)).next().filter(|_| self.label.kind() == "log_medication");
        let mut others = self.cast.people.iter().filter(|one| one.is_cared_for && !one.is_speaker);
        let (is_of_another, is_own) = (sentence.has("another_person"), sentence.has("own_care"));
        taker.or_else(|| match standing {
            Standing::CaredFor if is_of_another && !sentence.has("first_person") => {
                Some(others.next()?.names[0].clone())
            }
            Standing::CaredFor | Standing::Shared => None,
            _ => (is_own && !is_of_another).then(|| "me".into()),
        })
    }
}
