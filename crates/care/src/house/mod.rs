//! What the house knows. A fact that someone may not hear is, to them, a fact that does not exist.

mod answer;
mod ask;
mod card;
mod fact;
mod forget;
mod question;
pub(crate) mod screen;
mod teach;
mod vault;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use answer::waits_for_speaker;
pub(crate) use ask::{allergies_of, knows};
use fact::Fact;
use jiff::Timestamp;
use question::Question;
pub(crate) use question::{CHASE, urgent_question};
use serde::{Deserialize, Serialize};
pub use vault::Sealed;
pub(crate) use vault::{Vault, Words};

use crate::catalogue::Tool;
use crate::chores::Chore;
use crate::household::Household;
use crate::id::SealId;
use crate::messages::{Draft, Kind, Matter};
use crate::wording::{Text, say};

pub(crate) fn tools() -> Vec<Tool> {
    vec![
        Tool::of::<teach::RememberFact>(),
        Tool::of::<forget::ForgetFact>(),
        Tool::of::<ask::AskHouse>(),
        Tool::of::<answer::AnswerQuestion>(),
        Tool::of::<card::GetHouseCard>(),
    ]
}

/// Each thing goes by the id of its words, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct House {
    facts: Arc<BTreeMap<SealId, Arc<Fact>>>,
    /// Those that are open, and those of the last few days.
    questions: Arc<BTreeMap<SealId, Arc<Question>>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HouseEvent {
    /// Taught, or changed in anything but its words.
    Fact(Arc<Fact>),
    Question(Arc<Question>),
    Erased(Vec<SealId>),
}

impl HouseEvent {
    pub fn apply(&self, home: &mut Household) {
        match self {
            Self::Fact(fact) => drop(Arc::make_mut(&mut home.house.facts).insert(fact.id, Arc::clone(fact))),
            Self::Question(question) => {
                drop(Arc::make_mut(&mut home.house.questions).insert(question.id, Arc::clone(question)))
            }
            Self::Erased(ids) => {
                for id in ids {
                    Arc::make_mut(&mut home.house.facts).remove(id);
                    Arc::make_mut(&mut home.house.questions).remove(id);
                    home.vault.remove(*id);
                }
            }
        }
    }

    /// The fact that this adds, which an undo would erase.
    pub fn new_fact(&self, home: &Household) -> Option<SealId> {
        if let Self::Fact(fact) = self { Some(fact.id).filter(|id| !home.house.facts.contains_key(id)) } else { None }
    }
}

impl House {
    /// Whether a message that asks about this question or fact still needs an answer.
    pub fn awaits_an_answer(&self, id: SealId) -> bool {
        self.questions.get(&id).is_some_and(|question| question.is_open())
            || self.facts.get(&id).is_some_and(|fact| fact.is_being_checked())
    }
}

/// Rechecks stale facts with their teachers, and erases old questions and answers for the moment.
pub(crate) const KEEP_HOUSE: Chore = Chore {
    due: |home, _| {
        let erasures = expiries(home).map(|(_, at)| at).min().map(|at| midnight_after(home, at));
        home.house.facts.values().filter_map(|fact| fact.next_check()).chain(erasures).min()
    },
    run: |turn| {
        let stale = turn.home.house.facts.values().filter(|fact| fact.next_check().is_some_and(|at| at <= turn.now));
        for fact in stale.cloned().collect::<Vec<_>>() {
            turn.emit(HouseEvent::Fact(Arc::new(Fact { asked_again: Some(turn.now), ..Fact::clone(&fact) })));
            if let Some(checker) = fact.checker(&turn.home).filter(|_| turn.home.vault.get(fact.id).is_some()) {
                let question = Draft::new(Kind::Question, say!(sent_recheck, fact = Text::Sealed(fact.id)))
                    .about(Matter::House(fact.id));
                turn.post(checker, question.or_just(say!(quoted, words = Text::Sealed(fact.id))));
            }
        }
        let old = expiries(&turn.home).filter(|(_, at)| midnight_after(&turn.home, *at) <= turn.now);
        let old: Vec<_> = old.map(|(id, _)| id).collect();
        if !old.is_empty() {
            turn.emit(HouseEvent::Erased(old));
        }
    },
};

fn expiries(home: &Household) -> impl Iterator<Item = (SealId, Timestamp)> {
    let facts = home.house.facts.values().filter_map(|fact| Some((fact.id, fact.kept_until()?)));
    facts.chain(home.house.questions.values().map(|question| (question.id, question.kept_until())))
}

fn midnight_after(home: &Household, at: Timestamp) -> Timestamp {
    home.zone.end_of(home.zone.date(at))
}
