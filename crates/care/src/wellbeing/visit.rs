use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::account::{Counts, Dated, Period, Trend};
use super::daily::{self, Measured};
use super::note::{Kind, Note};
use crate::call::Need;
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::diary::{self, Shelf};
use crate::id::{MedicineId, MemberId};
use crate::medicines::{self, Dose};
use crate::reply::{Done, Result, answer};
use crate::time::INSTANT;
use crate::turn::Turn;
use crate::wording::{Text, say};

const USUAL_DAYS: u32 = 30;

/// A brief to take to the doctor: each medicine's record, changes to the list, readings, symptoms in the person's own
/// words, and the family's questions. It reports what was recorded and interprets nothing. For today, use
/// get_care_summary; to add a question, add_note with `for_doctor`.
#[derive(Deserialize, JsonSchema)]
pub(super) struct PrepareDoctorVisit {
    /// Whom it is for, if several people are cared for.
    about: Option<String>,
    /// How many days to cover, counting today. 30, if left out.
    #[schemars(range(min = 1, max = 1100))]
    days: Option<u32>,
}

/// Each list is oldest first.
#[derive(Serialize, JsonSchema)]
pub(super) struct Brief {
    from: String,
    medications: Vec<MedicineRecord>,
    changes: Vec<Dated>,
    readings: Vec<Measured>,
    /// Check-ins, and notes that mention a worrying or usual symptom, word for word.
    symptoms: Vec<Quoted>,
    /// Every other note, word for word.
    notes: Vec<Quoted>,
    questions: Vec<Quoted>,
    mood: Option<Trend>,
    sleep_hours: Option<Trend>,
    alerts: Vec<Dated>,
    allergies: Vec<String>,
    conditions: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct MedicineRecord {
    name: String,
    /// Null if it is no longer on the list.
    schedule: Option<String>,
    /// Of the doses that were due.
    #[serde(flatten)]
    counts: Counts,
    /// Doses logged as needed, or as extra.
    unscheduled: usize,
}

#[derive(Serialize, JsonSchema)]
struct Quoted {
    at: String,
    who: String,
    words: String,
}

impl Handler for PrepareDoctorVisit {
    const NAME: &str = "prepare_doctor_visit";
    const TITLE: &str = "A brief for the doctor";
    const WHO: Who = Who::ARRANGERS;
    const EFFECT: Effect = Effect::Reads;
    const LOOKS_BACK: bool = true;
    type Answer = Brief;

    fn need(&self, turn: &Turn) -> Option<Need> {
        Some(diary::load(turn, Shelf::HEALTH_AND_CHANGES, self.period(turn).from, turn.now + INSTANT))
    }

    fn run(self, turn: &mut Turn) -> Result<Done<Brief>> {
        let (about, period) = (turn.about_someone(self.about.as_deref())?, self.period(turn));
        diary::check_whole(turn)?;
        let (home, voice) = (&*turn.home, turn.voice());
        let person = home.circle.get(about).expect("just found");
        let doses = period.doses(turn, about);
        let notes: Vec<&Note> =
            turn.notes(period.from).filter(|note| note.about == Some(about)).map(AsRef::as_ref).collect();
        let quoted = |wanted: &dyn Fn(&Note) -> bool| -> Vec<_> {
            let worded = notes.iter().filter(|note| !note.words.is_empty() && wanted(note));
            worded
                .map(|note| Quoted {
                    at: home.zone.stamp(note.said.at),
                    who: voice.word(&(&note.said.by).into()),
                    words: note.words.clone(),
                })
                .collect()
        };
        let is_symptom = |note: &Note| note.kind == Kind::CheckIn || !note.flags.is_empty() || !note.usual.is_empty();
        let brief = Brief {
            from: home.zone.stamp(period.from),
            medications: records(turn, about, &doses),
            changes: medicines::changes(turn, about)
                .iter()
                .map(|(at, text)| Dated::new(*at, text, turn, &voice))
                .collect(),
            readings: daily::readings(&notes, &home.zone),
            symptoms: quoted(&is_symptom),
            notes: quoted(&|note| note.kind == Kind::Note && !is_symptom(note)),
            questions: quoted(&|note| note.kind == Kind::ForTheDoctor),
            mood: Trend::of_mood(&notes),
            sleep_hours: Trend::of_sleep(&notes),
            alerts: period.alerts(turn, about, &voice),
            allergies: crate::house::allergies_of(turn, person),
            conditions: person.care.conditions.clone(),
        };
        let speech = vec![
            say!(
                brief_for,
                who = home.you(about),
                days = period.days,
                medicines = brief.medications.len(),
                changes = brief.changes.len(),
                readings = brief.readings.len()
            ),
            Counts::of(&doses, turn.now).spoken(turn, about, &period).into(),
            (!brief.alerts.is_empty()).then(|| say!(alerts_counted, count = brief.alerts.len())).into(),
            notes
                .iter()
                .rev()
                .find(|note| is_symptom(note) && !note.words.is_empty())
                .map(|note| note.spoken(home))
                .into(),
            (!brief.questions.is_empty())
                .then(|| {
                    say!(
                        brief_questions,
                        questions = Text::few(
                            brief.questions.iter().rev().map(|question| say!(quoted, words = &question.words))
                        )
                    )
                })
                .into(),
        ];
        answer(speech, brief)
    }
}

impl PrepareDoctorVisit {
    fn period(&self, turn: &Turn) -> Period {
        Period::last(self.days.unwrap_or(USUAL_DAYS), turn)
    }
}

/// Each medicine that is on the list, or had doses in the time.
fn records(turn: &Turn, about: MemberId, doses: &[Dose]) -> Vec<MedicineRecord> {
    let mut each: BTreeMap<MedicineId, Vec<&Dose>> =
        turn.medicines_of(about).map(|course| (course.medicine.id, Vec::new())).collect();
    doses.iter().for_each(|dose| each.entry(dose.medicine).or_default().push(dose));
    let record = |(id, doses): (MedicineId, Vec<&Dose>)| {
        let course = turn.medicines_of(about).find(|course| course.medicine.id == id);
        Some(MedicineRecord {
            name: course
                .map(|course| course.medicine.label.full_name())
                .or_else(|| Some(doses.last()?.name.clone()))?,
            schedule: course.map(|course| turn.voice().word(&course.schedule_spoken(turn))),
            counts: Counts::of(doses.iter().copied().filter(|dose| dose.scheduled), turn.now),
            unscheduled: doses.iter().filter(|dose| !dose.scheduled).count(),
        })
    };
    each.into_iter().filter_map(record).collect()
}
