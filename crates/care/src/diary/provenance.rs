use jiff::SignedDuration;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::filing::{Shelf, need};
use crate::appointments::{self, Appointment};
use crate::call::Need;
use crate::caller::{Said, Who};
use crate::catalogue::{Effect, Handler};
use crate::medicines::{self, Course};
use crate::reply::{Done, Result, answer};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work;

/// How far back finished work is looked for.
const LOOKS_BACK: SignedDuration = days(120);

/// How Kinward knows something, and why it acted: "who said that?", "why was Cleo asked?", "why has nobody been
/// asked?". It covers one job, appointment or medicine, step by step, with the client that carried each word. For
/// where things stand, use get_promises or get_schedule.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetProvenance {
    /// The job, appointment or medicine, in words or by id.
    subject: String,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Provenance {
    what: String,
    /// Oldest first.
    trail: Vec<Step>,
}

#[derive(Serialize, JsonSchema)]
struct Step {
    at: String,
    who: String,
    /// The app or assistant that carried it.
    client: Option<String>,
    what: String,
}

type Story = (Text, Vec<(Said, Text)>);

impl Handler for GetProvenance {
    const NAME: &str = "get_provenance";
    const TITLE: &str = "How it is known";
    const WHO: Who = Who::ARRANGERS;
    const EFFECT: Effect = Effect::Reads;
    const LOOKS_BACK: bool = true;
    type Answer = Provenance;

    fn need(&self, turn: &Turn) -> Option<Need> {
        self.story(turn).is_err().then(|| need(turn, Shelf::WORK, turn.now - LOOKS_BACK, turn.now))?
    }

    fn run(self, turn: &mut Turn) -> Result<Done<Provenance>> {
        let ((what, (speech, trail)), voice) = (self.story(turn)?, turn.voice());
        let step = |(said, what): &(Said, Text)| Step {
            at: turn.home.zone.stamp(said.at),
            who: voice.word(&(&said.by).into()),
            client: Some(said.client.clone()).filter(|client| !client.is_empty()),
            what: voice.speak(what),
        };
        answer(speech, Provenance { what: voice.speak(&what), trail: trail.iter().map(step).collect() })
    }
}

impl GetProvenance {
    /// What is meant, and its story.
    fn story(&self, turn: &Turn) -> Result<(Text, Story)> {
        let (said, now) = (self.subject.as_str(), turn.now);
        let jobs = work::search(turn, said, turn.past.filed_work().chain(turn.home.board.all()));
        let (appointments, courses) = (appointments::search(turn, said), medicines::search(turn, said, None));
        let is_named = !words::is_vague(said) || jobs.best.is_empty();
        if is_named && appointments.is_sure() && appointments.fit >= jobs.fit.max(courses.fit) {
            let found = appointments.preferring(|one| !one.cancelled).preferring(|one| now < one.ends());
            if let Some(appointment) = found.one(|one| one.in_full(&turn.home))? {
                return Ok((appointment.in_full(&turn.home), of_appointment(&appointment, turn)));
            }
        } else if courses.fit > jobs.fit
            && let Some(course) = courses.one(|course| course.medicine.label.full_name().into())?
        {
            return Ok((course.medicine.label.full_name().into(), of_medicine(&course, turn)));
        }
        let work = turn.choose(said, jobs, |work| work.is_on_board(now))?;
        Ok((work.label(), work::story(&work, &turn.home, now)))
    }
}

fn of_appointment(appointment: &Appointment, turn: &Turn) -> Story {
    let (added, what) = (&appointment.added, appointment.in_full(&turn.home));
    let mut trail = vec![(added.clone(), say!(origin_person, what, who = &added.by, when = Text::On(added.at)))];
    trail.extend(appointment.changed.iter().map(|said| match appointment.cancelled {
        true => (said.clone(), say!(step_set_aside, by = &said.by)),
        false => (said.clone(), say!(step_moved, by = &said.by, when = appointment.at)),
    }));
    let its_work =
        turn.home.board.those(|work| work.source == work::Source::Appointment(appointment.id) && work.state.is_open());
    let help = its_work.into_iter().map(|work| super::item::Line::Work(work).spoken(turn));
    (trail.iter().map(|(_, text)| text.clone()).chain(help).collect::<Vec<_>>().into(), trail)
}

fn of_medicine(course: &Course, turn: &Turn) -> Story {
    let (home, medicine) = (&turn.home, &course.medicine);
    let what = say!(whose_work, whose = home.whose(medicine.about), work = medicine.label.full_name());
    let origin = say!(origin_person, what, who = &medicine.added.by, when = Text::On(medicine.added.at));
    let doses = course.doses(turn.now - super::KEPT_FOR, turn.now + days(1), &home.zone);
    let logged =
        doses.iter().filter_map(|dose| Some((dose.record.as_ref()?.said.clone(), dose.account(home, turn.now))));
    let trail = [(medicine.added.clone(), origin.clone())].into_iter().chain(logged).collect();
    let latest =
        doses.iter().rev().filter(|dose| dose.at <= turn.now || dose.record.is_some()).take(2).collect::<Vec<_>>();
    (origin.then(latest.iter().rev().map(|dose| dose.account(home, turn.now)).collect::<Vec<_>>()), trail)
}
