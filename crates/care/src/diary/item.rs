//! One line of the diary.

use std::sync::Arc;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::appointments::Appointment;
use crate::id::WorkId;
use crate::medicines::{Dose, DoseState};
use crate::turn::Turn;
use crate::wording::{Text, Voice, say};
use crate::work::{Stage, State, Work};

pub(super) enum Line {
    Appointment(Arc<Appointment>),
    Work(Arc<Work>),
    Dose(Dose),
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Item {
    /// Of the job, appointment or medicine. Null for a routine's occurrence that is not yet on the board.
    id: Option<String>,
    kind: Kind,
    what: String,
    /// Null only for work that has no date.
    at: Option<String>,
    /// True if only the day was given, so that the time of day means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    day_only: bool,
    state: ItemState,
    /// Whom it is for.
    about: Option<String>,
    /// Who has said yes to this work.
    owner: Option<String>,
    /// How many units the dose is.
    amount: Option<f64>,
    /// Who said that it was taken, skipped or done.
    by: Option<String>,
    /// When the dose was taken, if that is known and was not its due time.
    #[serde(skip_serializing_if = "Option::is_none")]
    taken_at: Option<String>,
    /// What a supported person said of this dose, which nobody has confirmed.
    #[serde(skip_serializing_if = "Option::is_none")]
    unconfirmed: Option<String>,
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    place: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Appointment,
    Work,
    Dose,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum ItemState {
    Booked,
    Proposed,
    Unowned,
    Asked,
    Owned,
    Done,
    Upcoming,
    NoRecord,
    Taken,
    Skipped,
}

impl Line {
    pub fn at(&self) -> Option<Timestamp> {
        match self {
            Self::Appointment(appointment) => Some(appointment.at),
            Self::Work(work) => work.place_in_diary(),
            Self::Dose(dose) => Some(dose.at),
        }
    }

    pub fn about(&self) -> Option<crate::id::MemberId> {
        match self {
            Self::Appointment(appointment) => appointment.about,
            Self::Work(work) => work.about,
            Self::Dose(dose) => Some(dose.about),
        }
    }

    pub fn item(&self, turn: &Turn, voice: &Voice) -> Item {
        let (at, about) = (self.at().map(|at| turn.home.zone.stamp(at)), turn.home.name_of(self.about()));
        let id = match self {
            Self::Appointment(appointment) => Some(appointment.id.to_string()),
            Self::Work(work) => (work.id != WorkId::from(0)).then(|| work.id.to_string()),
            Self::Dose(dose) => Some(dose.medicine.to_string()),
        };
        let item = |kind, what, state| Item {
            id,
            kind,
            what,
            at,
            day_only: matches!(self, Self::Work(work) if work.has_only_a_day()),
            state,
            about,
            owner: None,
            amount: None,
            by: None,
            taken_at: None,
            unconfirmed: None,
            place: None,
        };
        match self {
            Self::Appointment(appointment) => Item {
                place: appointment.place.clone(),
                ..item(Kind::Appointment, appointment.what.clone(), ItemState::Booked)
            },
            Self::Work(work) => {
                let state = match work.state.stage() {
                    Stage::Proposed => ItemState::Proposed,
                    Stage::Unowned | Stage::SetAside => ItemState::Unowned,
                    Stage::Asked => ItemState::Asked,
                    Stage::Owned => ItemState::Owned,
                    Stage::Done => ItemState::Done,
                };
                let by = if let State::Done { reported, .. } = &work.state {
                    Some(voice.word(&(&reported.by).into()))
                } else {
                    None
                };
                Item {
                    owner: work.state.owner().map(|who| who.name.clone()),
                    by,
                    place: work.appointment(&turn.home).and_then(|visit| visit.place.clone()),
                    ..item(Kind::Work, voice.word(&work.label()), state)
                }
            }
            Self::Dose(dose) => {
                let state = match dose.state(turn.now) {
                    DoseState::Upcoming => ItemState::Upcoming,
                    DoseState::NoRecord => ItemState::NoRecord,
                    DoseState::Taken => ItemState::Taken,
                    DoseState::Skipped => ItemState::Skipped,
                };
                let amount =
                    dose.record.as_ref().filter(|record| record.is_taken()).map_or(dose.amount, |record| record.amount);
                let unconfirmed =
                    (dose.record.is_some() && dose.is_open()).then(|| voice.speak(&dose.account(&turn.home, turn.now)));
                let by = dose
                    .record
                    .as_ref()
                    .filter(|record| record.confirmed)
                    .map(|record| voice.word(&(&record.said.by).into()));
                let taken =
                    dose.record.as_ref().filter(|record| record.is_taken() && record.timed && record.at != dose.at);
                let taken_at = taken.map(|record| turn.home.zone.stamp(record.at));
                Item { amount: Some(amount), by, taken_at, unconfirmed, ..item(Kind::Dose, dose.name.clone(), state) }
            }
        }
    }

    /// A sentence that says where it stands.
    pub fn spoken(&self, turn: &Turn) -> Text {
        let home = &turn.home;
        match self {
            Self::Appointment(appointment) => {
                say!(line_appointment, what = appointment.in_full(home), place = appointment.place.as_ref())
            }
            Self::Dose(dose) => dose.account(home, turn.now),
            Self::Work(work) => {
                let what = work.in_full(home);
                match &work.state {
                    State::Proposed => say!(line_guess, what),
                    State::Owned(promise) => say!(line_owned, who = Text::You(promise.who.clone()), what)
                        .then(work.place_spoken(home).filter(|_| turn.me() == Some(promise.who.id))),
                    State::Done { reported, .. } => say!(line_done, who = &reported.by, what),
                    state => say!(gap_unowned, what, asked = state.asked().cloned().map(Text::You)),
                }
            }
        }
    }
}
