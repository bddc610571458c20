//! Routines: work that comes round again. Each occurrence is ordinary work once it is on the board.

mod keeper;
mod occurrences;
mod reschedule;
pub(crate) mod screen;
mod set_routine;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
pub(crate) use keeper::{answer, release};
pub(crate) use occurrences::{
    FILL_BOARD, not_yet_on_board, pause_those_about, put_on_board, restore, resume_those_about, stop_those_about,
};
use serde::{Deserialize, Serialize};

use crate::caller::{Person, Said};
use crate::catalogue::Tool;
use crate::id::{MemberId, RoutineId};
use crate::time::Recurrence;
use crate::wording::{Text, say};
use crate::work::{Area, Promise};

pub(crate) fn tools() -> Vec<Tool> {
    vec![Tool::of::<set_routine::SetRoutine>()]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Routines(BTreeMap<RoutineId, Arc<Routine>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Routine {
    pub id: RoutineId,
    pub what: String,
    pub about: Option<MemberId>,
    area: Area,
    minutes: Option<u32>,
    order_from: Option<String>,
    recurrence: Recurrence,
    added: Said,
    /// A yes to the whole series.
    keeper: Option<Promise>,
    asked: Option<SeriesAsk>,
    /// A no to the series is a no to each occurrence.
    #[serde(default)]
    declined: BTreeSet<MemberId>,
    /// Occurrences up to this time have been put on the board.
    through: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeriesAsk {
    who: Person,
    asker: Person,
    until: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoutineEvent {
    /// Added, or changed.
    Set(Box<Routine>),
    Filled(RoutineId, Timestamp),
    Ended(RoutineId),
}

impl RoutineEvent {
    pub fn routine(&self) -> RoutineId {
        match self {
            Self::Set(routine) => routine.id,
            Self::Filled(id, _) | Self::Ended(id) => *id,
        }
    }
}

impl Routines {
    pub fn apply(&mut self, event: &RoutineEvent) {
        match event {
            RoutineEvent::Set(routine) => {
                self.0.insert(routine.id, Arc::new(*routine.clone()));
            }
            RoutineEvent::Filled(id, through) => {
                self.0.entry(*id).and_modify(|routine| Arc::make_mut(routine).through = *through);
            }
            RoutineEvent::Ended(id) => {
                self.0.remove(id);
            }
        }
    }

    pub fn get(&self, id: RoutineId) -> Option<&Routine> {
        self.0.get(&id).map(Arc::as_ref)
    }

    pub fn all(&self) -> impl Iterator<Item = &Routine> {
        self.0.values().map(Arc::as_ref)
    }

    /// A list that outlives changes to them.
    fn those(&self, wanted: impl Fn(&Routine) -> bool) -> Vec<Routine> {
        self.all().filter(|routine| wanted(routine)).cloned().collect()
    }
}

impl Routine {
    pub fn is_asked_of(&self, member: MemberId) -> bool {
        self.asked.as_ref().is_some_and(|ask| ask.who.id == member)
    }

    fn is_kept_by(&self, member: MemberId) -> bool {
        self.keeper.as_ref().is_some_and(|promise| promise.who.id == member)
    }

    /// Whoever keeps it, and whoever is being asked to.
    fn involved(&self) -> Vec<MemberId> {
        let keeper = self.keeper.iter().map(|promise| promise.who.id);
        keeper.chain(self.asked.iter().map(|ask| ask.who.id)).collect()
    }

    pub fn spoken(&self, today: Date) -> Text {
        say!(routine, what = &self.what, recurrence = self.recurrence.spoken(today))
    }
}

impl From<Routine> for crate::event::Event {
    fn from(routine: Routine) -> Self {
        RoutineEvent::Set(Box::new(routine)).into()
    }
}
