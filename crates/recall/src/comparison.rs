//! One wording of a question beside one fact: which of its words the fact has, and what rules the fact out.

use crate::{
    Key, Topic,
    term::{BROADER, Credit, NARROWER, SAME, Term},
    vocabulary::Role,
};

pub(crate) struct Comparison<'a> {
    pub question: &'a [Term],
    pub fact: &'a Key,
    /// How well the fact stands for each term of the question.
    pub credits: Vec<Credit>,
}

impl<'a> Comparison<'a> {
    /// Nothing if the fact cannot be the answer.
    pub fn of(question: &'a [Term], fact: &'a Key) -> Option<Self> {
        let mut comparison = Comparison { question, fact, credits: Vec::new() };
        comparison.credits = question.iter().map(|term| comparison.credit(term)).collect();
        (!comparison.is_vetoed()).then_some(comparison)
    }

    /// Whether the fact has every word of the question, closely, and the sort of answer that it asks for.
    pub fn is_complete(&self) -> bool {
        let mut wanted =
            self.question.iter().zip(&self.credits).filter(|(term, _)| term.is_content() || term.role == Role::Ask);
        wanted.all(|(_, credit)| *credit >= NARROWER)
    }

    fn credit(&self, term: &Term) -> Credit {
        let credit = self.fact.credit(term);
        let unasked = || self.fact.terms().filter(|other| !self.is_asked(other));
        let is_locked = |term: &Term| ["guard", "lock", "open"].into_iter().any(|kind| term.is(kind));
        if credit >= NARROWER || term.role == Role::Grammar {
            credit
        } else if term.is("phone") && self.offers("code") && self.question.iter().any(is_locked) {
            // "What number opens the gate?"
            NARROWER
        } else if term.is("who") && unasked().any(|other| other.role == Role::Name) {
            SAME
        } else if term.role == Role::Name && self.offers("child")
            || term.is("child") && unasked().any(|other| other.role == Role::Name)
        {
            BROADER
        } else if credit == BROADER && self.is_narrowed(term) {
            0.0
        } else {
            credit
        }
    }

    /// "Tablet" may stand for insulin, but "thyroid tablet" may not.
    fn is_narrowed(&self, term: &Term) -> bool {
        let mut pairs = self.fact.wordings.iter().flat_map(|terms| terms.array_windows());
        pairs.any(|[first, class]| term.credit_from(class) > 0.0 && first.is_noun() && !self.is_asked(first))
    }

    /// Some gaps cannot be made up for by any number of other words.
    fn is_vetoed(&self) -> bool {
        let wants_a_worker = ["who", "pay", "phone"].into_iter().any(|kind| self.asks(kind));
        let lacks = |term: &Term| {
            term.is_detail()
                || term.is("jumble") && self.offers("jumble")
                || term.is("worker") && wants_a_worker && self.fact.credit(term) == 0.0
                || term.is_person()
                    && !self.found().any(Term::is_someone)
                    && self.subject().is_some_and(Term::is_person)
        };
        let is_medical = || self.fact.terms().any(|term| term.topic() == Some(Topic::Allergies));
        // Some price or some code, but not of the thing that was asked about.
        let has_only_detail = || !self.has_everything() && self.has_only(Term::is_detail);
        // An unknown word may be another name for the fact's thing.
        let is_another_thing = |at: usize| self.question[at].role != Role::Unknown && self.is_another_compound(at);
        self.missed().any(lacks)
            || (0..self.question.len()).any(is_another_thing)
            || has_only_detail()
            || self.may_be_of_another() && is_medical()
    }

    /// Whether this term is "bottle" in "water bottle", and the fact is of the "water valve".
    pub fn is_another_compound(&self, at: usize) -> bool {
        let is_head = |term: &Term| matches!(term.role, Role::Thing | Role::Unknown) || term.is("storage");
        let [.., modifier, head] = &self.question[..=at] else { return false };
        let is_compound =
            modifier.is_noun() && !modifier.is_person() && modifier.clause == head.clause && is_head(head);
        let is_said = |other: &Term| self.question.iter().any(|term| term.credit_from(other) >= NARROWER);
        // A "peanut allergy" bears on "peanut oil".
        let is_rival = |other: &Term| !is_said(other) && other.role == Role::Thing && !other.is("allergy");
        let mut pairs = self.fact.wordings.iter().flat_map(|terms| terms.array_windows());
        is_compound
            && self.credits[at] == 0.0
            && pairs.any(|[one, other]| {
                modifier.credit_from(one) >= NARROWER && one.clause == other.clause && is_rival(other)
            })
    }

    /// A name typed without its capital, or in a script that has none, is just an unknown word.
    pub fn may_be_of_another(&self) -> bool {
        self.missed().any(|term| term.role == Role::Unknown)
            && self.subject().is_some_and(|subject| subject.is_person() && !self.is_asked(subject))
    }

    fn has_everything(&self) -> bool {
        self.missed().next().is_none()
    }

    pub fn subject(&self) -> Option<&Term> {
        self.fact.terms().find(|term| term.is_content())
    }

    pub fn asks(&self, kind: &str) -> bool {
        self.question.iter().any(|term| term.is(kind) && matches!(term.role, Role::Ask | Role::Detail | Role::Act))
    }

    pub fn offers(&self, kind: &str) -> bool {
        self.fact.has(kind)
    }

    pub fn is_asked(&self, other: &Term) -> bool {
        self.question.iter().any(|term| term.credit_from(other) > 0.0)
    }

    pub fn has_only(&self, is_sort: impl Fn(&Term) -> bool) -> bool {
        self.found().next().is_some() && self.found().all(is_sort)
    }

    pub fn found(&self) -> impl Iterator<Item = &Term> {
        self.content().filter(|(_, credit)| **credit > BROADER).map(|(term, _)| term)
    }

    pub fn missed(&self) -> impl Iterator<Item = &Term> {
        self.content().filter(|(_, credit)| **credit <= BROADER).map(|(term, _)| term)
    }

    pub fn content(&self) -> impl Iterator<Item = (&Term, &Credit)> {
        self.terms().filter(|(term, _)| term.is_content())
    }

    pub fn terms(&self) -> impl Iterator<Item = (&Term, &Credit)> {
        self.question.iter().zip(&self.credits)
    }
}
