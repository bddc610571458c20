//! A stay away pauses every medicine, and none resumes until a caregiver has gone through the list.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, json};

use super::{Course, Medicine, MedicineEvent, tell_of_change};
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::id::MemberId;
use crate::messages::{Draft, Kind};
use crate::reply::{Done, Nothing, Result, done, refuse};
use crate::time::hours;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work::{Area, Due, Source, Step, Title, Work};

/// Go through the medicine list after a stay in hospital or a care home. Each paused medicine is offered for approval
/// by itself, and only those approved resume: have the speaker check each against the discharge letter. For one that
/// has changed or stopped, use change_medication first; for a new one, add_medication.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ReviewMedications {
    /// Whose list it is, if several people are cared for.
    about: Option<String>,
}

impl Handler for ReviewMedications {
    const NAME: &str = "review_medications";
    const TITLE: &str = "Resume medicines after a stay away";
    const WHO: Who = Who::FAMILY;
    const EFFECT: Effect = Effect::Sets;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let about = turn.about_someone_living(self.about.as_deref(), "")?;
        let (whose, mut paused) = (turn.home.whose(about), paused(turn, about));
        if !turn.home.circle.is_at_home(Some(about)) {
            return refuse(say!(not_home_yet, who = turn.home.you(about)));
        }
        if paused.is_empty() {
            return refuse(say!(nothing_paused, whose));
        }
        let approved = turn.get_approval_of_parts(&parts(turn, &paused))?;
        let resumed: Vec<_> =
            paused.extract_if(.., |course| approved.contains(&course.medicine.id.to_string())).collect();
        for course in &resumed {
            let mut medicine = Medicine::clone(&course.medicine);
            medicine.restart(turn.now);
            turn.emit(MedicineEvent::Set(Arc::new(medicine)));
        }
        let names = |courses: &[Arc<Course>]| Text::and(courses.iter().map(|course| course.medicine.label.full_name()));
        let news = say!(medicines_resumed, whose = whose.clone(), resumed = names(&resumed), paused = names(&paused));
        tell_of_change(turn, Draft::new(Kind::Notice, news.clone()));
        close_if_done(turn, about);
        turn.did(say!(did_resume, whose));
        done(news)
    }
}

fn paused(turn: &Turn, about: MemberId) -> Vec<Arc<Course>> {
    turn.home.medicines.of(about).filter(|course| course.medicine.is_paused()).cloned().collect()
}

fn parts(turn: &Turn, paused: &[Arc<Course>]) -> Vec<(String, Text)> {
    let zone = &turn.home.zone;
    let part = |course: &Arc<Course>| {
        let mut resumed = Course::clone(course);
        Arc::make_mut(&mut resumed.medicine).restart(turn.now);
        let run_out = (!resumed.is_listed(turn.now, zone)).then(|| say!(no_doses_left));
        say!(
            approve_resuming,
            name = course.medicine.label.full_name(),
            schedule = say!(
                with_details,
                main = course.schedule_spoken(turn),
                details = run_out.or(course.hold_spoken(turn.now, zone))
            )
        )
    };
    paused.iter().map(|course| (course.medicine.id.to_string(), part(course))).collect()
}

pub(crate) fn pause_those_of(turn: &mut Turn, about: MemberId) {
    let running: Vec<_> = turn.medicines_of(about).filter(|course| course.medicine.halt.is_none()).cloned().collect();
    running.iter().for_each(|course| turn.emit(MedicineEvent::Set(Arc::new(course.halted(turn.now, false)))));
}

/// For after an undo, which can bring back a stay away, or a medicine in the middle of one.
pub(crate) fn pause_if_away(turn: &mut Turn, about: MemberId) {
    if !turn.home.circle.is_at_home(Some(about)) {
        pause_those_of(turn, about);
    }
}

/// Puts the review on the board, so that it cannot be nobody's, and offers it to the speaker now.
pub(crate) fn call_for_review(turn: &mut Turn, about: MemberId) -> Option<Text> {
    let parts = Some(parts(turn, &paused(turn, about))).filter(|parts| !parts.is_empty())?;
    let plain = Work::new(Title::Review, Some(about), turn.said());
    turn.add_work(Work {
        area: Area::Medical,
        due: Some(Due::at(turn.now + hours(3))),
        in_person: false,
        source: Source::Homecoming,
        ..plain
    });
    let arguments = Map::from_iter([("about".into(), json!(about.to_string()))]);
    turn.also_offer(turn.member().id, ReviewMedications::NAME, arguments, &parts);
    Some(say!(review_needed, parts = parts.into_iter().map(|(_, words)| words).collect::<Vec<_>>()))
}

pub(super) fn close_if_done(turn: &mut Turn, about: MemberId) {
    let is_review =
        |work: &Work| work.source == Source::Homecoming && work.about == Some(about) && work.state.is_open();
    for work in turn.home.board.those(|work| is_review(work) && paused(turn, about).is_empty()) {
        turn.step(work.id, Step::Finished { note: None });
    }
}

impl crate::Household {
    pub(crate) fn awaits_review(&self, about: crate::MemberId) -> bool {
        self.circle.is_at_home(Some(about)) && self.medicines.of(about).any(|course| course.medicine.is_paused())
    }
}
