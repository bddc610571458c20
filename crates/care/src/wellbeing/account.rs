//! What is on record for someone, counted, and in a few sentences that say who logged what.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Note;
use crate::caller::Speaker;
use crate::circle::{Member, Status};
use crate::household::Household;
use crate::id::MemberId;
use crate::medicines::{Dose, DoseState};
use crate::time::{days, days_between};
use crate::turn::Turn;
use crate::wording::{Text, Voice, say};

/// The last few days, counting today, as far as the speaker may hear.
pub(super) struct Period {
    pub from: Timestamp,
    pub days: usize,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Dated {
    at: String,
    text: String,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub(super) struct Counts {
    pub taken: usize,
    /// Only those that a person reported as skipped.
    pub skipped: usize,
    /// Nobody has logged these, which does not mean that they were not taken.
    pub no_record: usize,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Trend {
    pub average: f64,
    /// The later half against the earlier, once there are four.
    pub direction: Option<Direction>,
    count: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Direction {
    Falling,
    Steady,
    Rising,
}

impl Period {
    pub fn last(count: u32, turn: &Turn) -> Self {
        let from = turn.home.zone.start_of(turn.today() - days(i64::from(count) - 1)).max(turn.window().0);
        Self { from, days: days_between(turn.home.zone.date(from), turn.today()) as usize + 1 }
    }

    /// Those that have a record, or should have by now.
    pub fn doses(&self, turn: &Turn, about: MemberId) -> Vec<Dose> {
        let mut doses = turn.doses(self.from, turn.home.zone.end_of(turn.today()));
        doses.retain(|dose| {
            dose.about == about && (dose.record.is_some() || dose.state(turn.now) != DoseState::Upcoming)
        });
        doses
    }

    /// Those that were sent.
    pub fn alerts(&self, turn: &Turn, about: MemberId, voice: &Voice) -> Vec<Dated> {
        let sent = turn.alerts(about, self.from).filter_map(|alert| Some((alert, alert.told.as_ref()?)));
        sent.map(|(alert, told)| {
            Dated::new(alert.at, &alert.text.clone().then(say!(alert_went_to, who = Text::and(told))), turn, voice)
        })
        .collect()
    }
}

impl Dated {
    pub fn new(at: Timestamp, text: &Text, turn: &Turn, voice: &Voice) -> Self {
        Self { at: turn.home.zone.stamp(at), text: voice.speak(text) }
    }
}

impl Counts {
    pub fn of<'a>(doses: impl IntoIterator<Item = &'a Dose>, now: Timestamp) -> Self {
        let mut counts = Self { taken: 0, skipped: 0, no_record: 0 };
        for dose in doses {
            match dose.state(now) {
                DoseState::Taken => counts.taken += 1,
                DoseState::Skipped => counts.skipped += 1,
                DoseState::NoRecord => counts.no_record += 1,
                DoseState::Upcoming => {}
            }
        }
        counts
    }

    /// The share that has a record of either kind.
    pub fn share_recorded(self) -> Option<f64> {
        let (recorded, all) = (self.taken + self.skipped, self.taken + self.skipped + self.no_record);
        (all > 0).then(|| (recorded as f64 / all as f64 * 100.0).round() / 100.0)
    }

    pub fn spoken(self, turn: &Turn, about: MemberId, period: &Period) -> Option<Text> {
        let Self { taken, skipped, no_record } = self;
        let all = Some(taken + skipped + no_record).filter(|all| *all > 0)?;
        Some(say!(doses_counted, whose = turn.home.whose(about), days = period.days, all, taken, skipped, no_record))
    }
}

impl Trend {
    pub fn of_mood(notes: &[&Note]) -> Option<Self> {
        Self::of(notes.iter().filter_map(|note| note.mood.map(f64::from)).collect(), 0.5)
    }

    pub fn of_sleep(notes: &[&Note]) -> Option<Self> {
        Self::of(notes.iter().filter_map(|note| note.sleep_hours).collect(), 0.75)
    }

    /// A change smaller than `least` is steady.
    fn of(values: Vec<f64>, least: f64) -> Option<Self> {
        let (mean, count) = (|values: &[f64]| values.iter().sum::<f64>() / values.len() as f64, values.len());
        let direction = (count >= 4).then(|| match mean(&values[count.div_ceil(2)..]) - mean(&values[..count / 2]) {
            change if change >= least => Direction::Rising,
            change if change <= -least => Direction::Falling,
            _ => Direction::Steady,
        });
        (count > 0).then(|| Self { average: (mean(&values) * 10.0).round() / 10.0, direction, count })
    }

    pub fn spoken(&self, average: Text) -> Text {
        let direction = self.direction.map(|direction| say!(direction, change = f64::from(direction as u8)));
        say!(with_details, main = average, details = direction)
    }
}

/// Nothing, if there is nothing to tell.
pub(super) fn of_doses(doses: &[Dose], home: &Household, now: Timestamp) -> Vec<Text> {
    let mut reports: Vec<(&Speaker, DoseState, Vec<&Dose>)> = Vec::new();
    for (dose, record) in
        doses.iter().filter_map(|dose| Some((dose, dose.record.as_ref().filter(|_| !dose.is_open())?)))
    {
        let state = dose.state(now);
        match reports.iter_mut().find(|(by, so, _)| by.is_same(&record.said.by) && *so == state) {
            Some((.., theirs)) => theirs.push(dose),
            None => reports.push((&record.said.by, state, vec![dose])),
        }
    }
    let reported = reports.into_iter().map(|(who, state, doses)| {
        let doses = Dose::spoken_together(&doses, home);
        if state == DoseState::Skipped { say!(reported_skipped, who, doses) } else { say!(logged_by, who, doses) }
    });
    let unconfirmed =
        doses.iter().filter(|dose| dose.record.is_some() && dose.is_open()).take(3).map(|dose| dose.account(home, now));
    let gaps: Vec<_> =
        doses.iter().filter(|dose| dose.record.is_none() && dose.state(now) == DoseState::NoRecord).collect();
    let gaps = (!gaps.is_empty()).then(|| say!(no_record_of, doses = Dose::spoken_together(&gaps, home)));
    reported.chain(unconfirmed).chain(gaps).collect()
}

/// The newest note, and a count of the rest.
pub(super) fn of_notes(notes: &[&Note], home: &Household) -> Option<Text> {
    Some(notes.last()?.spoken(home).then((notes.len() > 1).then(|| say!(more_notes, count = notes.len() - 1))))
}

/// Why there are no doses to speak of, if they are paused.
pub(super) fn of_pause(person: &Member, home: &Household) -> Option<Text> {
    let who = Text::You(person.person());
    match person.care.status {
        Status::Home => home.awaits_review(person.id).then(|| say!(awaiting_review, whose = home.whose(person.id))),
        Status::Died => Some(say!(down_as_died, who)),
        status => Some(say!(down_as_away, who, hospital = status == Status::Hospital)),
    }
}
