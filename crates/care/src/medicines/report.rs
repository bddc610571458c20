//! Working out which doses a report covers: "my morning tablets", "aspirin and the drops", "last night's".

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use words::{Lean, When};

use super::lookup::{self, Handful};
use super::matching::Match;
use super::{Course, Dose};
use crate::diary::KEPT_FOR;
use crate::find::{each_named, which};
use crate::id::MemberId;
use crate::reply::{Result, ask, refuse};
use crate::time::{days, hours};
use crate::turn::Turn;
use crate::wording::{Text, say};

/// A time with no day that is further back than this was meant as later today.
const LATEST_BARE_TIME: SignedDuration = hours(18);

/// A medicine that a report covers, and the dose of it that is meant. `None` is one that was not due.
pub(super) type Meant = (Arc<Course>, Option<Dose>);

#[derive(Clone, Copy)]
pub(super) struct Telling {
    pub at: Timestamp,
    /// False for "this morning" or "yesterday", which name a dose but give no time.
    pub timed: bool,
    /// The words for which dose it was.
    pub named: Option<When>,
    pub skipped: bool,
    pub again: bool,
}

impl Telling {
    pub fn read(turn: &Turn, at: Option<&str>, dose: Option<&str>, skipped: bool, again: bool) -> Result<Self> {
        let named = dose.map(|said| turn.read_when(said, Lean::Past)).transpose()?;
        let just_now = Self { at: turn.now, timed: true, named, skipped, again };
        let Some(when) = at.map(|said| turn.read_when(said, Lean::Past)).transpose()? else { return Ok(just_now) };
        let (earliest, timed) =
            (turn.read_start(at.unwrap_or_default(), Lean::Past)?, when.at.is_some() && when.part_of_day.is_none());
        turn.check_not_future(if !when.date_said && turn.now - earliest > LATEST_BARE_TIME {
            earliest + days(1)
        } else {
            earliest
        })?;
        if earliest < turn.now - KEPT_FOR {
            return refuse(say!(too_long_ago));
        }
        Ok(if timed {
            Self { at: earliest.min(turn.now), ..just_now }
        } else {
            Self { timed, named: named.or(Some(when)), ..just_now }
        })
    }

    pub fn doses(&mut self, turn: &Turn, said: &str, about: Option<MemberId>) -> Result<Vec<Meant>> {
        let (said, about) = lookup::without_owner(turn, said, about);
        if Handful::read(said).is_none() && lookup::search(turn, said, about).is_sure() {
            return self.of_each(turn, &[said], about);
        }
        let (said, when) = lookup::without_time(turn, said);
        self.named = self.named.or(when);
        let exception = [" except ", " but ", " apart from "].into_iter().find_map(|word| said.split_once(word));
        let (said, left_out) = exception.unwrap_or((&said, ""));
        let Some(handful) = Handful::read(said) else {
            return self.of_each(turn, &each_named(exception.map_or(said, |_| "")), about);
        };
        let about = about.map_or_else(|| turn.about_someone(None), Ok)?;
        let left_out = each_named(left_out)
            .into_iter()
            .map(|name| lookup::find(turn, name, Some(about)))
            .collect::<Result<Vec<_>>>()?;
        let theirs = turn
            .medicines_of(about)
            .filter(|course| handful.covers(&course.medicine.label) && !left_out.contains(course));
        self.of_whatever_is_due(turn, theirs.collect())
    }

    fn of_each(&self, turn: &Turn, names: &[&str], about: Option<MemberId>) -> Result<Vec<Meant>> {
        let mut meant: Vec<Meant> = Vec::new();
        for name in names {
            let course = self.entry_due(turn, name, about).map_or_else(|| lookup::find(turn, name, about), Ok)?;
            if !meant.iter().any(|(other, _)| *other == course) {
                meant.push((Arc::clone(&course), self.dose_of(turn, &course)?));
            }
        }
        if meant.is_empty() { ask(say!(which_medicine, choices = Text::Absent)) } else { Ok(meant) }
    }

    /// Of several entries for one medicine, the one with a dose that is plainly the nearest.
    fn entry_due(&self, turn: &Turn, name: &str, about: Option<MemberId>) -> Option<Arc<Course>> {
        let (name, about) = lookup::without_owner(turn, name, about);
        let found = Some(lookup::search(turn, name, about)).filter(|found| found.is_sure() && found.best.len() > 1)?;
        let entries: Vec<_> = lookup::entries_of(turn, &found.best[0]).collect();
        if !found.best.iter().all(|course| entries.contains(&course)) {
            return None;
        }
        let sure = |course: &Arc<Course>| match self.matching(turn, course) {
            Match::Sure(dose) => Some(((dose.at - self.at).abs(), dose.is_open(), Arc::clone(course))),
            Match::Unsure(_) => None,
        };
        let mut due: Vec<_> = found.best.iter().filter_map(sure).collect();
        due.sort_by_key(|(distance, ..)| *distance);
        let ((distance, is_open, nearest), others) = due.split_first()?;
        let may_be_as_needed = !is_open && entries.iter().any(|course| course.is_as_needed_at(self.at));
        (!may_be_as_needed && others.iter().all(|(other, ..)| *distance * 2 < *other)).then(|| Arc::clone(nearest))
    }

    fn dose_of(&self, turn: &Turn, course: &Course) -> Result<Option<Dose>> {
        let name = course.medicine.label.full_name();
        let is_as_needed = course.is_as_needed_at(self.at);
        match self.matching(turn, course) {
            Match::Sure(dose) if may_log(turn, dose.at) => Ok(Some(dose)),
            Match::Sure(_) => refuse(say!(too_far_back_for_you)),
            Match::Unsure(doses) if self.skipped && (is_as_needed || doses.is_empty()) => {
                refuse(say!(nothing_due_to_skip, name))
            }
            Match::Unsure(_) if is_as_needed || (self.again && !self.skipped) => match self.timed {
                true if may_log(turn, self.at) => Ok(None),
                true => refuse(say!(too_far_back_for_you)),
                false => ask(say!(what_time)),
            },
            Match::Unsure(doses) => {
                let halt =
                    course.halt_spoken(turn.now, &turn.home.zone).map(|halt| say!(is_halted, name = &name, halt));
                let taken = self.just_taken(course, turn).map(|dose| dose.account(&turn.home, turn.now));
                let visible = doses.into_iter().filter(|dose| may_log(turn, dose.at));
                which(visible.map(|dose| dose.at.into()), |choices| {
                    Text::from(halt).then(taken).then(say!(which_dose, name, choices))
                })
            }
        }
    }

    /// "My morning tablets" means those that are due at one time, and never one that is taken as needed.
    fn of_whatever_is_due(&self, turn: &Turn, theirs: Vec<&Arc<Course>>) -> Result<Vec<Meant>> {
        if let [only] = theirs.as_slice()
            && !(self.named.is_some() && only.is_as_needed_at(self.at))
        {
            return Ok(vec![(Arc::clone(only), self.dose_of(turn, only)?)]);
        }
        let (mut sure, mut unsure) = (Vec::new(), Vec::new());
        for course in theirs {
            match self.matching(turn, course) {
                Match::Sure(dose) => sure.push((Arc::clone(course), dose)),
                Match::Unsure(doses) => unsure.extend(doses.iter().map(|dose| dose.at)),
            }
        }
        // A weekly tablet is not swept up with today's.
        let is_near = |at: &Timestamp| {
            may_log(turn, *at) && (self.named.is_some_and(|when| when.date_said) || (*at - self.at).abs() < days(1))
        };
        sure.retain(|(_, dose)| is_near(&dose.at));
        unsure.retain(is_near);
        let distance = |due: &Timestamp| (*due - self.at).abs();
        let nearest = sure.iter().map(|(_, dose)| dose.at).min_by_key(distance);
        let is_one_round = |nearest: &Timestamp| match self.named {
            Some(when) if when.at.is_none() => sure.iter().all(|(_, dose)| dose.at == *nearest),
            Some(_) => true,
            None => unsure.iter().all(|other| distance(other) > distance(nearest)),
        };
        let Some(nearest) = nearest.filter(is_one_round) else {
            unsure.extend(sure.iter().map(|(_, dose)| dose.at));
            unsure.sort();
            unsure.dedup();
            return which(unsure.into_iter().map(Text::from), |choices| say!(which_round, choices));
        };
        let zone = &turn.home.zone;
        sure.retain(|(_, dose)| {
            dose.at == nearest
                || (self.named.is_some() && dose.at <= self.at && zone.date(dose.at) == zone.date(nearest))
        });
        Ok(sure.into_iter().map(|(course, dose)| (course, Some(dose))).collect())
    }

    /// Another dose of it that was taken close to this time, unless the speaker has said which dose they mean.
    pub(super) fn just_taken(&self, course: &Course, turn: &Turn) -> Option<Dose> {
        course
            .taken_near(self.at, &turn.home.zone)
            .filter(|dose| self.named.is_none() && !self.skipped && may_log(turn, dose.at))
    }

    fn matching(&self, turn: &Turn, course: &Course) -> Match {
        let zone = &turn.home.zone;
        let Some(when) = self.named else { return course.nearest(self.at, zone) };
        match (course.named(&when, self.at, self.skipped, zone), course.nearest(self.at, zone)) {
            (Match::Unsure(several), Match::Sure(near))
                if self.timed && several.contains(&near) && zone.is_within(near.at, &when) =>
            {
                Match::Sure(near)
            }
            (named, _) => named,
        }
    }
}

fn may_log(turn: &Turn, at: Timestamp) -> bool {
    lookup::loggable(turn).contains(&at)
}
