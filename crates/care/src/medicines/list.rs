//! The medicine list.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::course::Label;
use super::{Course, MedicineEvent, lookup};
use crate::caller::{Speaker, Who};
use crate::catalogue::{Effect, Handler};
use crate::event::Event;
use crate::id::MemberId;
use crate::reply::{Done, Result, answer};
use crate::turn::Turn;
use crate::wording::{Text, say};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Listed {
    id: String,
    name: String,
    strength: Option<String>,
    purpose: Option<String>,
    schedule: String,
    instructions: Option<String>,
    /// Whether its doses are on hold, or paused by a stay away.
    paused: bool,
    /// When it was last logged as taken.
    last_taken: Option<String>,
    next_due: Option<String>,
    /// As needed: the first time at which the label's own limits allow another dose, going by what has been logged.
    label_allows_from: Option<String>,
}

/// `None` if the speaker may not hear it.
pub(crate) fn list(turn: &Turn, about: MemberId) -> Option<Vec<Listed>> {
    turn.knows_health_of(about).then(|| turn.medicines_of(about).map(|course| course.listed(turn)).collect())
}

impl Course {
    fn listed(&self, turn: &Turn) -> Listed {
        let (zone, Label { name, purpose, instructions, .. }) = (&turn.home.zone, self.medicine.label.clone());
        Listed {
            id: self.medicine.id.to_string(),
            name,
            strength: self.first_plan(turn.now, zone).strength.clone(),
            purpose,
            schedule: turn.voice().word(&self.schedule_spoken(turn)),
            instructions,
            paused: !self.medicine.is_in_use(turn.now),
            last_taken: self.last_taken().map(|record| zone.stamp(record.at)),
            next_due: self.next_due(turn.now, zone).map(|(due, _)| zone.stamp(due)),
            label_allows_from: self.label_allows_from(turn.now).map(|at| zone.stamp(at)),
        }
    }
}

/// The medicine list, or one medicine: its schedule, when it was last logged, when it is next due, and for one taken as
/// needed, when its label allows another. For "what is Mum on?" or "when can she have more paracetamol?". It states the
/// label and gives no advice. For today's doses, use get_schedule; for what is left, check_inventory.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetMedications {
    /// Whose list, if several people are cared for.
    about: Option<String>,
    /// Only this one.
    medication: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Medications {
    medications: Vec<Listed>,
}

impl Handler for GetMedications {
    const NAME: &str = "get_medications";
    const TITLE: &str = "The medicine list";
    const WHO: Who = Who::ARRANGERS_AND_CARERS;
    const EFFECT: Effect = Effect::Reads;
    type Answer = Medications;

    fn run(self, turn: &mut Turn) -> Result<Done<Medications>> {
        let named = self.about.as_deref().map(|said| turn.about_someone(Some(said))).transpose()?;
        let (about, courses) = match self.medication.as_deref().filter(|said| lookup::Handful::read(said).is_none()) {
            Some(said) => lookup::find(turn, said, named).map(|course| (course.medicine.about, vec![course]))?,
            None => turn
                .about_someone(self.about.as_deref())
                .map(|about| (about, turn.medicines_of(about).cloned().collect()))?,
        };
        let whose = turn.home.whose(about);
        let speech = match courses.as_slice() {
            [only] if only.medicine.is_stopped() => only.standing(turn),
            [only] => {
                let last = only.records.iter().rev().find(|record| !record.confirmed).or(only.last_taken());
                let last = last
                    .map_or_else(|| say!(never_logged), |record| only.dose_of(record).account(&turn.home, turn.now));
                say!(medicine_now, whose, medicine = only.spoken(turn)).then(last).then(only.next_dose_spoken(turn))
            }
            all => say!(
                medicine_list,
                whose,
                count = all.len(),
                medicines = Text::few(all.iter().map(|course| course.spoken(turn)))
            ),
        };
        let has_died = turn.home.circle.get(about).filter(|person| !person.is_living());
        let speech = has_died.map_or(speech, |person| say!(down_as_died, who = &person.name));
        let current = courses.iter().filter(|course| !course.medicine.is_stopped());
        answer(speech, Medications { medications: current.map(|course| course.listed(turn)).collect() })
    }
}

/// The changes to someone's list among the events that were loaded, oldest first.
pub(crate) fn changes(turn: &Turn, about: MemberId) -> Vec<(Timestamp, Text)> {
    let mut changes = BTreeMap::<_, Vec<_>>::new();
    for entry in &turn.past.events {
        match &entry.event {
            Event::Medicine(MedicineEvent::Set(medicine)) if medicine.about == about => {
                let (course, who) = (Course::new(medicine.clone()), &entry.by);
                let change = match medicine.added.at == entry.at && !changes.contains_key(&medicine.id) {
                    true => say!(
                        sent_medicine_added,
                        who,
                        whose = turn.home.whose(about),
                        medicine = course.spoken_at(entry.at, &turn.home.zone)
                    ),
                    false => say!(
                        sent_medicine_changed,
                        who,
                        change = course.standing_at(entry.at, &turn.home),
                        was = Text::Absent
                    ),
                };
                changes.entry(medicine.id).or_default().push((entry.at, change));
            }
            // A person removes only what was added by mistake.
            Event::Medicine(MedicineEvent::Removed(id)) if entry.by != Speaker::Kinward => drop(changes.remove(id)),
            _ => {}
        }
    }
    let mut changes: Vec<_> = changes.into_values().flatten().collect();
    changes.sort_by_key(|(at, _)| *at);
    changes
}
