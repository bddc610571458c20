//! Work: what needs doing, and how it finds an owner.

mod asking;
mod candidates;
mod changes;
mod follow;
mod job;
mod lookup;
mod policy;
mod rank;
pub(crate) mod screen;
mod state;
mod story;
mod tools;
mod waiting;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use asking::{ask_for_series, forget_warnings};
pub(crate) use changes::{Earlier, move_to, release, reopened, restore, set_aside_all};
pub(crate) use follow::{Concern, FOLLOW};
use jiff::Timestamp;
pub(crate) use job::{Area, Due, Source, Title, Work};
pub(crate) use lookup::{Sought, search};
use serde::{Deserialize, Serialize};
pub(crate) use state::{Promise, Release, Stage, State, Step};
pub(crate) use story::story;
pub(crate) use tools::{Proposal, tools};
pub(crate) use waiting::asks_of;

use crate::caller::Said;
use crate::id::WorkId;
use crate::reply::Result;
use crate::turn::Turn;

/// Open work and that of the last few days.
const MOST_WORK: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board(BTreeMap<WorkId, Arc<Work>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorkEvent {
    Added(Box<Work>),
    Stepped(WorkId, Box<Step>),
    /// A routine's occurrence that is no longer on its schedule.
    Dropped(WorkId),
    /// A routine's occurrence that has this place in its new schedule.
    Reslotted(WorkId, Timestamp),
}

impl WorkEvent {
    pub fn work(&self) -> WorkId {
        match self {
            Self::Added(work) => work.id,
            Self::Stepped(id, _) | Self::Dropped(id) | Self::Reslotted(id, _) => *id,
        }
    }
}

impl Board {
    pub fn apply(&mut self, event: &WorkEvent, said: Said) {
        match event {
            WorkEvent::Added(work) => {
                self.0.insert(work.id, Arc::new(*work.clone()));
            }
            WorkEvent::Stepped(id, step) => {
                self.0.entry(*id).and_modify(|work| Arc::make_mut(work).apply(step, said));
            }
            WorkEvent::Dropped(id) => self.remove(*id),
            WorkEvent::Reslotted(id, slot) => {
                self.0.entry(*id).and_modify(|work| Arc::make_mut(work).reslot(*slot));
            }
        }
    }

    pub fn get(&self, id: WorkId) -> Option<&Arc<Work>> {
        self.0.get(&id)
    }

    /// Oldest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Arc<Work>> {
        self.0.values()
    }

    /// A list that outlives changes to the board.
    pub fn those(&self, wanted: impl Fn(&Work) -> bool) -> Vec<Arc<Work>> {
        self.all().filter(|work| wanted(work)).cloned().collect()
    }

    pub fn remove(&mut self, id: WorkId) {
        self.0.remove(&id);
    }
}

impl Turn<'_> {
    pub fn check_room_on_board(&self) -> Result<()> {
        self.check_room(self.home.board.0.len(), MOST_WORK)
    }

    pub fn add_work(&mut self, work: Work) -> Arc<Work> {
        let id = self.new_id();
        self.emit(WorkEvent::Added(Box::new(Work { id, ..work })));
        self.work(id)
    }

    /// The only way that work changes, so no move outside the table can happen. Gives the work as it now is.
    pub fn step(&mut self, id: WorkId, step: Step) -> Arc<Work> {
        let (from, is_undo) = (self.work(id).state.stage(), matches!(step, Step::Restored { .. }));
        self.emit(WorkEvent::Stepped(id, Box::new(step)));
        let work = self.work(id);
        assert!(
            is_undo || from.may_become(work.state.stage()),
            "work cannot go from {from:?} to {:?}",
            work.state.stage()
        );
        work
    }

    pub fn work(&self, id: WorkId) -> Arc<Work> {
        Arc::clone(self.home.board.get(id).expect("it was on the board a moment ago"))
    }
}
