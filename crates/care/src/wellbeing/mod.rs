//! How the person is: notes and check-ins, the alerts that they raise, and the answers drawn from them.

mod account;
mod alert;
mod checkin;
mod daily;
mod evening;
mod note;
mod reading;
mod sheet;
mod signs;
mod summary;
mod visit;

use std::sync::Arc;

pub(crate) use alert::{Alert, SHARE_TOOL, Signal, let_rest, log_urgent, raise};
pub(crate) use evening::EVENING_UPDATE;
use jiff::Timestamp;
pub(crate) use note::{Note, keep_note};
pub(crate) use reading::{Limit, LimitSaid};
use serde::{Deserialize, Serialize};

use crate::catalogue::Tool;
use crate::id::{AlertId, NoteId};

pub(crate) fn tools() -> Vec<Tool> {
    vec![
        Tool::of::<checkin::DailyCheckin>(),
        Tool::of::<note::AddNote>(),
        Tool::of::<alert::ShareAlert>(),
        Tool::of::<summary::GetCareSummary>(),
        Tool::of::<visit::PrepareDoctorVisit>(),
        Tool::of::<sheet::GetEmergencySheet>(),
    ]
}

/// Notes and alerts are those of the last few days, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wellbeing {
    pub notes: Vec<Arc<Note>>,
    pub alerts: Vec<Arc<Alert>>,
    /// Evening updates due by this time have been sent, or were nobody's.
    pub updated_through: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WellbeingEvent {
    Noted(Arc<Note>),
    Unnoted(NoteId),
    /// Raised, or shared after all.
    Alerted(Arc<Alert>),
    Unalerted(AlertId),
    Updated(Timestamp),
}

impl Wellbeing {
    pub fn apply(&mut self, event: &WellbeingEvent) {
        match event {
            WellbeingEvent::Noted(note) => self.notes.push(Arc::clone(note)),
            WellbeingEvent::Unnoted(id) => self.notes.retain(|note| note.id != *id),
            WellbeingEvent::Alerted(alert) => match self.alerts.iter_mut().find(|old| old.id == alert.id) {
                Some(old) => *old = Arc::clone(alert),
                None => self.alerts.push(Arc::clone(alert)),
            },
            WellbeingEvent::Unalerted(id) => self.alerts.retain(|alert| alert.id != *id),
            WellbeingEvent::Updated(through) => self.updated_through = *through,
        }
    }

    pub fn alert(&self, id: AlertId) -> Option<&Arc<Alert>> {
        self.alerts.iter().find(|alert| alert.id == id)
    }
}
