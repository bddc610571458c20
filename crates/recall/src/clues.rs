//! What speaks for and against a fact as the answer. What each clue is worth is learned.

use std::collections::BTreeSet;

use learn::Clues;

use crate::{
    Topic,
    comparison::Comparison,
    term::{BROADER, NARROWER, SAME, Term},
    vocabulary::Role,
};

/// A word of trouble in a question is seldom the one in its answer: "won't start" and "trips".
const TROUBLE: [&str; 9] = ["broken", "clog", "trip", "outage", "danger", "unwell", "reset", "upset", "if"];

impl Comparison<'_> {
    /// `holders` is the number of the household's facts that have each term of the question.
    pub fn clues(&self, holders: &[usize]) -> Clues {
        let mut clues = Clues::default();
        self.of_the_whole(&mut clues);
        self.of_the_answer(&mut clues);
        holders.iter().enumerate().for_each(|(at, holders)| self.of_term(at, *holders, &mut clues));
        self.of_the_gaps(&mut clues);
        self.of_the_rest(&mut clues);
        clues
    }

    /// For another wording of the same question: a word that one language lacks is often known in the other.
    pub fn second_opinion(&self, clues: &mut Clues) {
        let (found, missed) = (self.found().count(), self.missed().count());
        clues.note(&["elsewhere", few(found), few(missed)]);
        clues.weigh(&["elsewhere", "share found"], 2.0 * found as f32 / (found + missed).max(1) as f32);
        self.missed().for_each(|term| clues.note(&["elsewhere", "missed", sort(term)]));
    }

    fn of_the_whole(&self, clues: &mut Clues) {
        let (found, missed) = (self.found().count(), self.missed().count());
        clues.note(&["fact"]);
        clues.note(&["found and missed", few(found), few(missed)]);
        clues.weigh(&["share found"], 2.0 * found as f32 / (found + missed).max(1) as f32);
        clues.weigh(&["covered"], 2.0 * self.fact.wordings.iter().map(|it| self.covered(it)).fold(0.0, f32::max));
        clues.note_if(self.is_complete(), &["complete"]);
        clues.note_if(self.missed().all(|term| term.role == Role::Unknown), &["all that is known"]);
        clues.note_if(missed > 0 && self.has_only(Term::is_someone), &["only the person"]);
        clues.note_if(self.may_be_of_another(), &["perhaps of another"]);
        if let Some(subject) = self.subject() {
            clues.note(&["subject", sort(subject), if self.is_asked(subject) { "asked" } else { "unasked" }]);
        }
        let differs = |kind| self.offers(kind) && self.terms().any(|(term, credit)| term.is(kind) && *credit == 0.0);
        clues.note_if(differs("colour") || differs("numeral"), &["another colour or number"]);
    }

    /// Whether the fact gives the sort of answer that is wanted.
    fn of_the_answer(&self, clues: &mut Clues) {
        let (asks, offers) = (|kind| self.asks(kind), |kind| self.offers(kind));
        let says = |kind| self.question.iter().any(|term| term.is(kind));
        let troubles = [TROUBLE.into_iter().any(says), TROUBLE.into_iter().any(offers)];
        clues.note(&["trouble", few(troubles[0].into()), few(troubles[1].into())]);
        let is_a_rule = ["allow", "not", "allergy"].into_iter().any(offers);
        clues.note_if(is_a_rule && ["allow", "not"].into_iter().any(says), &["rule"]);
        let is_about_money = asks("amount") || self.question.iter().any(|term| term.topic() == Some(Topic::Money));
        clues.note_if(offers("pay") && !is_about_money, &["unasked price"]);
        clues.note_if(asks("amount") && asks("pay") && !offers("price") && !offers("currency"), &["no price"]);

        let wanted = self.wanted();
        for kind in ["where", "spot", "when", "clock_time", "weekday", "amount", "price", "code", "phone", "not", "if"]
        {
            clues.note_if(offers(kind), &["offers", wanted, kind]);
        }
    }

    fn of_term(&self, at: usize, holders: usize, clues: &mut Clues) {
        let (term, credit) = (&self.question[at], self.credits[at]);
        if term.role == Role::Grammar {
            return;
        }
        let how = match credit {
            SAME => "same",
            NARROWER => "narrower",
            BROADER => "broader",
            0.0 => "missed",
            _ => "near",
        };
        let (fate, sort) = (if credit > BROADER { "found" } else { "missed" }, sort(term));
        clues.note(&[how, sort]);
        clues.note(&[fate, "sense", term.name()]);
        term.kind().inspect(|kind| clues.note(&[fate, "kind", kind]));
        clues.note_if(self.is_another_compound(at), &["another compound"]);
        if !term.is_content() {
            return;
        }
        clues.note(&[fate, sort, "held by", few(holders)]);
        clues.note_if(self.head() == Some(at), &[how, "head"]);
        clues.note_if(self.question.last().is_some_and(|last| last.clause > term.clause), &[fate, "lead-in"]);
        if let Some(before) = self.question[..at].last().filter(|before| !before.is_content()) {
            clues.note(&[fate, "after", before.name()]);
        }
        if credit > BROADER {
            clues.weigh(&["rare", sort], 1.0 / (holders.max(1) as f32).sqrt());
            clues.note_if(self.has_phrase(at), &["phrase"]);
            clues.note_if(self.is_always(term, |terms, at| follows_a_place_word(&terms[..at])), &["as a place"]);
            clues.note_if(
                self.is_always(term, |terms, at| self.is_unasked_thing(terms.get(at + 1))),
                &["as a modifier"],
            );
            let is_narrowed = |terms: &[Term], at: usize| self.is_unasked_thing(terms[..at].last());
            clues.note_if(self.is_always(term, is_narrowed), &["narrowed"]);
            clues.note(&["place in the fact", sort, few(self.place_of(term) / 2)]);
        } else {
            clues.note_if(self.has_sibling(term), &["sibling", sort]);
            clues.note_if(self.is_half_of_pair(at), &["half of a pair", sort]);
            if let Some(topic) = term.topic() {
                let alike = self.fact.terms().filter(|other| other.topic() == Some(topic) && !self.is_asked(other));
                clues.note(&["same topic", few(alike.count())]);
            }
        }
    }

    /// What a missed word costs depends on its company, and on whether the fact is in the question's script.
    fn of_the_gaps(&self, clues: &mut Clues) {
        let (found, missed) = (few(self.found().count()), few(self.missed().count()));
        let asked_in = script(self.question);
        let is_shared = self.fact.wordings.iter().any(|terms| script(terms) == asked_in);
        for term in self.missed() {
            clues.note(&["missed in script", sort(term), asked_in, few(is_shared.into())]);
            clues.note(&["missed when", self.wanted(), sort(term)]);
            clues.note(&["missed beside", found, missed, sort(term)]);
        }
        let found = [sorts(self.found()), vec!["found"]].concat();
        clues.note(&found);
        clues.note(&[found, sorts(self.missed())].concat());
    }

    /// What the fact says besides, and how that goes with what the question says besides.
    fn of_the_rest(&self, clues: &mut Clues) {
        let left_over = |terms: &Vec<Term>| terms.iter().filter(|it| it.is_content() && !self.is_asked(it)).count();
        clues.note(&["left over", few(self.fact.wordings.iter().map(left_over).min().unwrap_or(0) / 2)]);
        let unasked = self.fact.terms().filter(|term| term.role != Role::Grammar && !self.is_asked(term));
        let mut rest: Vec<_> = unasked.map(|term| term.kind().unwrap_or(term.name())).collect();
        rest.sort_unstable();
        rest.dedup();
        let strength = 1.0 / (rest.len() as f32).sqrt();
        for other in rest {
            clues.weigh(&["unasked", other], strength);
            for (term, _) in self.terms().filter(|(term, credit)| term.role != Role::Grammar && **credit <= BROADER) {
                clues.weigh(&["for", term.name(), other], strength);
            }
        }
    }

    fn wanted(&self) -> &'static str {
        self.question.iter().find(|term| term.role == Role::Ask).map_or("open", Term::name)
    }

    /// How many words that matter come before it.
    fn place_of(&self, term: &Term) -> usize {
        let place = |terms: &Vec<Term>| {
            terms.iter().filter(|other| other.is_content()).position(|other| term.credit_from(other) > BROADER)
        };
        self.fact.wordings.iter().filter_map(place).min().unwrap_or(usize::MAX)
    }

    /// Whether this holds wherever the fact has the word. It knows only the word order of Latin scripts.
    fn is_always(&self, term: &Term, holds: impl Fn(&[Term], usize) -> bool) -> bool {
        let wordings = self.fact.wordings.iter().filter(|terms| terms.iter().all(|term| term.is_latin));
        let places = wordings.flat_map(|terms| (0..terms.len()).map(move |at| (terms, at)));
        let mut uses = places.filter(|(terms, at)| term.credit_from(&terms[*at]) > BROADER).peekable();
        !term.is_someone() && uses.peek().is_some() && uses.all(|(terms, at)| holds(terms, at))
    }

    fn is_unasked_thing(&self, term: Option<&Term>) -> bool {
        term.is_some_and(|term| matches!(term.role, Role::Thing | Role::Unknown) && !self.is_asked(term))
    }

    fn has_sibling(&self, term: &Term) -> bool {
        let is_said = |other| self.question.iter().any(|said| said.is_same(other));
        self.fact.terms().any(|other| term.is_sibling(other) && !is_said(other))
    }

    fn head(&self) -> Option<usize> {
        let is_thing = |term: &Term| matches!(term.role, Role::Thing | Role::Unknown) && !term.is_someone();
        let first = self.question.iter().position(is_thing)?;
        Some(first + self.question[first + 1..].iter().take_while(|term| is_thing(term)).count())
    }

    fn has_phrase(&self, at: usize) -> bool {
        let Some(next) = self.question.get(at + 1).filter(|next| next.is_content()) else { return false };
        let mut pairs = self.fact.wordings.iter().flat_map(|terms| terms.array_windows());
        pairs.any(|[one, other]| self.question[at].credit_from(one) > BROADER && next.credit_from(other) > BROADER)
    }

    fn is_half_of_pair(&self, at: usize) -> bool {
        let term = &self.question[at];
        let is_other_half = |at: usize| {
            let other = self.question.get(at).filter(|other| other.is_noun() && other.clause == term.clause);
            other.is_some() && self.credits[at] >= NARROWER
        };
        term.is_noun() && (is_other_half(at + 1) || at.checked_sub(1).is_some_and(is_other_half))
    }

    fn covered(&self, terms: &[Term]) -> f32 {
        let (mut asked, mut all, mut weight) = (0.0, f32::EPSILON, 1.0);
        for term in terms.iter().filter(|term| term.is_content() && term.role != Role::Number) {
            asked += if self.is_asked(term) { weight } else { 0.0 };
            all += weight;
            weight *= 0.7;
        }
        asked / all
    }
}

fn follows_a_place_word(before: &[Term]) -> bool {
    before.iter().rev().take(3).any(|term| term.role == Role::Grammar && term.is("where"))
}

fn sort(term: &Term) -> &'static str {
    if term.is_someone() && term.role != Role::Name { "someone" } else { term.role.name() }
}

fn sorts<'a>(terms: impl Iterator<Item = &'a Term>) -> Vec<&'static str> {
    terms.map(sort).collect::<BTreeSet<_>>().into_iter().collect()
}

fn script(terms: &[Term]) -> &'static str {
    if terms.iter().all(|term| term.is_latin) { "latin" } else { "other" }
}

fn few(count: usize) -> &'static str {
    ["0", "1", "2", "3", "many"][count.min(4)]
}
