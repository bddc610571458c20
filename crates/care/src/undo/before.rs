//! How each thing was before a change touched it, and how it is put back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::appointments::Appointment;
use crate::circle::{self, Availability, CircleEvent, Member};
use crate::event::Event;
use crate::house::HouseEvent;
use crate::household::Household;
use crate::id::{
    AlertId, AppointmentId, MedicineId, MemberId, NoteId, RecordId, RoutineId, SealId, SupplierId, SupplyId, WorkId,
};
use crate::medicines::{self, Medicine, MedicineEvent, Record};
use crate::reply::Result;
use crate::routines::{self, Routine};
use crate::supplies::{Item, Supplier, SupplyEvent};
use crate::turn::Turn;
use crate::urgent::UrgentEvent;
use crate::wellbeing::WellbeingEvent;
use crate::wording::{Text, say};
use crate::work::{self, Earlier};

/// What the speaker has changed so far in this call.
#[derive(Default)]
pub(crate) struct Tracks {
    pub(super) what: Option<Text>,
    pub(super) for_good: bool,
    pub(super) before: Vec<Before>,
}

/// `None` means that it did not exist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Before {
    Member(MemberId, Option<Box<Member>>),
    Availability(MemberId, Availability),
    Work(WorkId, Option<Box<Earlier>>),
    Routine(RoutineId, Option<Box<Routine>>),
    Appointment(AppointmentId, Option<Box<Appointment>>),
    Medicine(MedicineId, Option<Arc<Medicine>>),
    /// A new record, and the one that it replaced.
    Record(MedicineId, RecordId, Option<Arc<Record>>),
    Note(NoteId),
    Fact(SealId),
    Alert(AlertId),
    Urgent(AlertId),
    Item(SupplyId, Option<Arc<Item>>),
    Supplier(SupplierId, Option<Arc<Supplier>>),
}

impl Tracks {
    pub fn remember(&mut self, home: &Household, event: &Event) {
        let new = Before::of(home, event).filter(|new| !self.before.iter().any(|old| old.is_about_the_same(new)));
        self.before.extend(new);
    }
}

impl Before {
    fn of(home: &Household, event: &Event) -> Option<Self> {
        Some(match event {
            Event::Circle(CircleEvent::Availability(id, _)) => {
                Self::Availability(*id, home.circle.availability(*id).clone())
            }
            Event::Circle(event) => {
                Self::Member(event.member(), home.circle.get(event.member()).cloned().map(Box::new))
            }
            Event::Work(event) => {
                Self::Work(event.work(), home.board.get(event.work()).map(|work| Box::new(work.earlier())))
            }
            Event::Routine(event) => {
                Self::Routine(event.routine(), home.routines.get(event.routine()).cloned().map(Box::new))
            }
            Event::Appointment(new) => {
                Self::Appointment(new.id, home.appointments.get(&new.id).map(|old| Box::new(Appointment::clone(old))))
            }
            Event::Medicine(MedicineEvent::Set(new)) => {
                Self::Medicine(new.id, home.medicines.get(new.id).map(|old| Arc::clone(&old.medicine)))
            }
            Event::Medicine(MedicineEvent::Logged { medicine, record }) => {
                let replaced = home.medicines.get(*medicine)?.records.iter().find(|old| record.replaces(old));
                Self::Record(*medicine, record.id, replaced.cloned())
            }
            Event::Wellbeing(WellbeingEvent::Noted(note)) => Self::Note(note.id),
            Event::Wellbeing(WellbeingEvent::Alerted(alert)) => Self::Alert(alert.id),
            Event::Urgent(UrgentEvent::Set(urgent)) => Self::Urgent(urgent.id),
            Event::Supply(SupplyEvent::Item(id, _)) => Self::Item(*id, home.supplies.items.get(id).cloned()),
            Event::Supply(SupplyEvent::Supplier(id, _)) => {
                Self::Supplier(*id, home.supplies.suppliers.get(id).cloned())
            }
            Event::House(event) => Self::Fact(event.new_fact(home)?),
            _ => return None,
        })
    }

    fn is_about_the_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Member(one, _), Self::Member(other, _)) => one == other,
            (Self::Availability(one, _), Self::Availability(other, _)) => one == other,
            (Self::Work(one, _), Self::Work(other, _)) => one == other,
            (Self::Routine(one, _), Self::Routine(other, _)) => one == other,
            (Self::Appointment(one, _), Self::Appointment(other, _)) => one == other,
            (Self::Item(one, _), Self::Item(other, _)) => one == other,
            (Self::Supplier(one, _), Self::Supplier(other, _)) => one == other,
            (Self::Medicine(one, _), Self::Medicine(other, _)) => one == other,
            _ => false,
        }
    }

    /// Whether putting this back would wipe out a later change. New work can always be called off again.
    pub fn is_overtaken_by(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Work(_, None) | Self::Routine(_, None) | Self::Appointment(_, None), _) => false,
            (Self::Medicine(medicine, None), Self::Record(logged, ..)) => medicine == logged,
            (Self::Record(_, record, _), Self::Record(_, _, Some(replaced))) => *record == replaced.id,
            _ => self.is_about_the_same(later),
        }
    }

    pub fn restore(self, turn: &mut Turn) -> Result<()> {
        let is_here = |id| turn.home.circle.get(id).cloned();
        match self {
            Self::Member(id, old) => match (is_here(id), old) {
                (Some(now), Some(old)) => {
                    circle::save(turn, Member { joined: now.joined, ..*old })?;
                    medicines::pause_if_away(turn, id);
                }
                (Some(now), None) => drop(circle::dismiss(turn, &now.person())?),
                (None, _) => {}
            },
            Self::Availability(id, _) if is_here(id).is_none() => {}
            Self::Availability(id, old) => turn.emit(CircleEvent::Availability(id, old)),
            Self::Work(id, earlier) => work::restore(turn, id, earlier.map(|earlier| *earlier)),
            Self::Routine(id, old) => routines::restore(turn, id, old.map(|old| *old)),
            Self::Appointment(id, old) => crate::appointments::restore(turn, id, old.map(|old| *old)),
            Self::Medicine(id, old) => medicines::restore(turn, id, old)?,
            Self::Record(medicine, id, replaced) => {
                let records = turn.home.medicines.get(medicine).into_iter().flat_map(|course| &course.records);
                let due = records.filter(|record| record.id == id && record.confirmed).find_map(|record| record.due);
                turn.emit(MedicineEvent::Unlogged { medicine, record: id });
                replaced.into_iter().for_each(|record| turn.emit(MedicineEvent::Logged { medicine, record }));
                due.into_iter().for_each(|due| medicines::follow_reopened(turn, medicine, due));
            }
            Self::Alert(id) => turn.emit(WellbeingEvent::Unalerted(id)),
            Self::Urgent(id) => crate::urgent::stand_down(turn, id, Some(say!(sent_raised_by_mistake))),
            Self::Item(id, old) => crate::supplies::restore(turn, id, old),
            Self::Supplier(id, old) => turn.emit(SupplyEvent::Supplier(id, old)),
            Self::Fact(id) => turn.emit(HouseEvent::Erased(vec![id])),
            Self::Note(id) => turn.emit(WellbeingEvent::Unnoted(id)),
        }
        Ok(())
    }
}
