use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::course::{Halt, Label, Plan};
use super::prescription::Prescription;
use super::{Course, Medicine, MedicineEvent, remind, tell_of_change};
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::circle::check_name;
use crate::id::{MedicineId, MemberId};
use crate::messages::{Draft, Kind};
use crate::reply::{Done, Nothing, Result, ask, done, refuse};
use crate::supplies::StockSaid;
use crate::time::{INSTANT, days};
use crate::turn::Turn;
use crate::wording::{Text, say};

const MOST_MEDICINES: usize = 200;

/// Add a medicine to the list of the person cared for, exactly as it was prescribed, so that each dose is reminded and
/// can be logged. It needs one of `times`, `every_hours` and `as_needed`. Give only what the speaker or the label
/// says: never fill in a usual dose or time. For one that is already listed, use change_medication; to report a dose,
/// log_medication. Kinward gives no advice on medicines.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AddMedication {
    /// Its name as the speaker gave it, never corrected.
    name: String,
    /// Whose it is, if several people are cared for.
    about: Option<String>,
    #[serde(flatten)]
    prescription: Prescription,
    #[serde(flatten)]
    stock: StockSaid,
    /// True once the speaker has heard that it seems to be listed, and wants a second entry: as for a different amount
    /// on other weekdays.
    #[serde(default)]
    separate: bool,
}

impl Handler for AddMedication {
    const NAME: &str = "add_medication";
    const TITLE: &str = "Add a medicine";
    const WHO: Who = Who::ARRANGERS;
    const EFFECT: Effect = Effect::Adds;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        check_name(&self.name)?;
        turn.check_room(turn.home.medicines.all().count(), MOST_MEDICINES)?;
        let about = turn.about_someone_living(self.about.as_deref(), "")?;
        let person = turn.home.circle.get(about).cloned().expect("just found");
        let mut label = self.prescription.label(Label { name: self.name, ..Label::default() })?;
        if !self.separate {
            check_not_listed(turn, about, &label, None)?;
        }
        let dosing = &self.prescription.dosing;
        let (schedule, from) = (dosing.read(turn, &mut label, None)?, dosing.starts(turn)?);
        label.check_against(turn, &schedule)?;
        let plans = vec![Plan {
            from,
            to: dosing.ends(turn, from)?,
            schedule,
            strength: label.strength.clone(),
            zone: person.care.dose_zone.clone(),
        }];

        let mut medicine =
            Medicine { id: turn.new_id(), about, label, plans, halt: None, holds: Vec::new(), added: turn.said() };
        let running = Course::new(Arc::new(medicine.clone()));
        let first = running.next_due(turn.now, &turn.home.zone).map(|(due, _)| due);
        if first.is_none() && medicine.plan().schedule.limits().is_none() {
            return refuse(say!(never_comes_round));
        }
        if !dosing.has_a_start() && person.is_at_home() {
            check_not_just_taken(turn, &running)?;
        }
        medicine.halt = (!person.is_at_home()).then_some(Halt { at: turn.now, for_good: false });
        let course = Course::new(Arc::new(medicine));
        let (whose, spoken, label) = (turn.home.whose(about), course.spoken(turn), &course.medicine.label);
        turn.get_consent(say!(consent_medicine, whose = whose.clone(), medicine = spoken.clone()))?;
        // Families often enter a new strength as a new medicine.
        let alike = turn.medicines_of(about).filter(|other| !self.separate && is_the_same_drug(other, &course));
        let alike: Vec<_> = alike.map(|other| other.spoken(turn)).collect();
        turn.emit(MedicineEvent::Set(Arc::clone(&course.medicine)));
        let stock = self.stock.put_on(turn, &course.medicine)?;
        turn.did(say!(did_add, what = say!(whose_work, whose = whose.clone(), work = label.full_name())));

        let allergy = person.care.allergies.iter().find(|allergy| {
            label.names().any(|name| words::has_phrase(allergy, name) || words::has_phrase(name, allergy))
        });
        let allergy = Text::from(allergy.map(|allergy| say!(listed_allergy, allergy)));
        let news = say!(sent_medicine_added, who = &turn.speaker, whose = whose.clone(), medicine = spoken.clone());
        tell_of_change(turn, Draft::new(Kind::Notice, news.then(allergy.clone())));
        let unreachable = first.and_then(|first| remind::reaches_nobody(turn, about, first));
        done(vec![
            say!(medicine_added, whose, medicine = spoken),
            allergy,
            (!alike.is_empty()).then(|| say!(also_listed, others = Text::and(alike))).into(),
            course.next_dose_spoken(turn).into(),
            stock.into(),
            unreachable.into(),
        ])
    }
}

/// Stopping a medicine and adding it afresh, as for a new strength, must not make two doses of one.
fn check_not_just_taken(turn: &Turn, new: &Course) -> Result<()> {
    let mut coming = new.slots_after(turn.now - INSTANT, &turn.home.zone).map(|(due, _)| due);
    let Some(first) = coming.next() else { return Ok(()) };
    let too_close = coming.next().map_or(days(1), |second| second - first) / 2;
    let stopped = turn.home.medicines.all().filter(|old| {
        old.medicine.about == new.medicine.about && old.medicine.is_stopped() && is_the_same_drug(old, new)
    });
    let mut taken = stopped.filter_map(|old| Some((old, old.last_taken()?)));
    match taken.find(|(_, last)| first - last.at < too_close) {
        Some((old, last)) => ask(old.dose_of(last).account(&turn.home, turn.now).then(say!(starts_when, when = first))),
        None => Ok(()),
    }
}

fn is_the_same_drug(one: &Course, other: &Course) -> bool {
    let drug = |course: &Course| Label { strength: None, ..course.medicine.label.clone() };
    drug(one).is_same_as(&drug(other))
}

pub(super) fn check_not_listed(turn: &Turn, about: MemberId, label: &Label, but: Option<MedicineId>) -> Result<()> {
    match turn
        .medicines_of(about)
        .find(|course| Some(course.medicine.id) != but && course.medicine.label.is_same_as(label))
    {
        Some(listed) => ask(say!(already_listed, medicine = listed.spoken(turn))),
        None => Ok(()),
    }
}
