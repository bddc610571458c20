use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::account::{self, Counts, Dated, Period, Trend};
use super::daily::{self, Day};
use super::{Note, Signal};
use crate::call::Need;
use crate::caller::{Standing, Who};
use crate::catalogue::{Effect, Handler};
use crate::diary::{self, Shelf};
use crate::id::MemberId;
use crate::medicines::{Dose, DoseState};
use crate::reply::{Done, Result, answer};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, say};

/// The newest are kept.
const MOST_EVIDENCE: usize = 200;

/// How the person cared for is doing, from what has been recorded and by whom: "is Mum okay today?", "how was her
/// week?". It knows only what people have logged. For jobs that need someone, use get_care_gaps; for the times of
/// things, get_schedule; for a doctor, prepare_doctor_visit.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetCareSummary {
    /// Whom it is about, if several people are cared for.
    about: Option<String>,
    /// How many days to cover, counting today. 1, if left out.
    #[schemars(range(min = 1, max = 1100))]
    days: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Summary {
    /// As of now. `ok` means that nothing on record needs attention, which is not the same as knowing that all is well.
    status: Status,
    /// What was recorded, oldest first.
    evidence: Vec<Dated>,
    doses: Counts,
    /// The share of doses that have a record, from 0 to 1.
    share_recorded: Option<f64>,
    mood: Option<Trend>,
    sleep_hours: Option<Trend>,
    /// Oldest first, for 2 to 92 days.
    daily: Vec<Day>,
    /// What was sent about them, and to whom.
    alerts: Vec<Dated>,
    home: Home,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Status {
    Ok,
    Attention,
    Concern,
}

/// Signs of life at home, which are unknown without a sensor.
#[derive(Serialize, JsonSchema)]
struct Home {
    state: &'static str,
    last_activity: Option<String>,
    next_check: Option<String>,
}

impl Handler for GetCareSummary {
    const NAME: &str = "get_care_summary";
    const TITLE: &str = "How they are doing";
    const WHO: Who = Who::ARRANGERS_AND_CARERS.and(Standing::Shared);
    const EFFECT: Effect = Effect::Reads;
    const LOOKS_BACK: bool = true;
    type Answer = Summary;

    fn need(&self, turn: &Turn) -> Option<Need> {
        diary::need(turn, Shelf::HEALTH, self.period(turn).from, turn.now)
    }

    fn run(self, turn: &mut Turn) -> Result<Done<Summary>> {
        let (about, period) = (turn.about_someone(self.about.as_deref())?, self.period(turn));
        diary::check_whole(turn)?;
        let (home, now, voice) = (&*turn.home, turn.now, turn.voice());
        let (mut doses, gaps) =
            (period.doses(turn, about), turn.dose_gaps().filter(|dose| dose.about == about).collect::<Vec<_>>());
        let notes: Vec<&Note> =
            turn.notes(period.from).filter(|note| note.about == Some(about)).map(AsRef::as_ref).collect();
        let (counts, mood, sleep) = (Counts::of(&doses, now), Trend::of_mood(&notes), Trend::of_sleep(&notes));
        let (status, mut speech) = status(turn, about, &gaps);
        let alerts = period.alerts(turn, about, &voice);

        let pause = account::of_pause(home.circle.get(about).expect("just found"), home);
        if pause.is_none() && speech.is_empty() && notes.is_empty() && doses.iter().all(|dose| dose.record.is_none()) {
            speech.push(say!(nothing_recorded, who = home.you(about), days = period.days));
        }
        speech.extend(pause);
        if period.days == 1 {
            // A gap from last night still matters this morning.
            doses.splice(..0, gaps.into_iter().filter(|gap| gap.at < period.from));
            speech.extend(account::of_doses(&doses, home, now));
            speech.extend(account::of_notes(&notes, home));
        } else {
            speech.extend(counts.spoken(turn, about, &period));
            let mood = mood.as_ref().map(|trend| trend.spoken(say!(mood, mood = trend.average)));
            let averages = Text::and(
                mood.into_iter().chain(sleep.as_ref().map(|trend| trend.spoken(say!(sleep, hours = trend.average)))),
            );
            speech.extend((averages != Text::Absent).then(|| say!(on_average, averages)));
            speech.extend(if alerts.is_empty() {
                account::of_notes(&notes, home)
            } else {
                Some(say!(alerts_counted, count = alerts.len()))
            });
        }

        let of_doses = doses.iter().rev().take(MOST_EVIDENCE).map(|dose| (dose.at, dose.account(home, now)));
        let of_notes = notes.iter().rev().take(MOST_EVIDENCE).map(|note| (note.said.at, note.spoken(home)));
        let mut evidence: Vec<_> = of_doses
            .rev()
            .chain(of_notes.rev())
            .chain(home.urgents.about(Some(about)).map(|urgent| (now, urgent.spoken(home))))
            .collect();
        evidence.sort_by_key(|(at, _)| *at);
        let newest = evidence.iter().skip(evidence.len().saturating_sub(MOST_EVIDENCE));
        let summary = Summary {
            status,
            evidence: newest.map(|(at, text)| Dated::new(*at, text, turn, &voice)).collect(),
            doses: counts,
            share_recorded: counts.share_recorded(),
            mood,
            sleep_hours: sleep,
            daily: daily::days(&period, &doses, &notes, turn),
            alerts,
            home: Home { state: "unknown", last_activity: None, next_check: None },
        };
        answer(speech, summary)
    }
}

impl GetCareSummary {
    fn period(&self, turn: &Turn) -> Period {
        Period::last(self.days.unwrap_or(1), turn)
    }
}

/// From what the speaker may hear, with the reasons that the doses do not already give.
fn status(turn: &Turn, about: MemberId, gaps: &[Dose]) -> (Status, Vec<Text>) {
    let (home, today) = (&*turn.home, turn.home.zone.start_of(turn.today()));
    let urgent = home.urgents.about(Some(about)).or(home.urgents.about(None)).map(|urgent| urgent.spoken(home));
    let recent: Vec<_> = turn.alerts(about, turn.now - days(1)).collect();
    let flags_since = |from| {
        let noted = turn.notes(from).filter(|note| note.about == Some(about)).flat_map(|note| note.flags.clone());
        let alerted = recent.iter().filter_map(|alert| {
            if let Signal::RedFlag(flag) = alert.signal { (alert.at >= from).then_some(flag) } else { None }
        });
        let mut flags = Vec::new();
        noted.chain(alerted).for_each(|flag| flags.extend((!flags.contains(&flag)).then_some(flag)));
        (!flags.is_empty()).then(|| Text::and(flags))
    };
    let flagged = flags_since(today).map(|flags| say!(flagged_today, flags));
    // A fall last night still matters this morning.
    let flagged_before = flags_since(turn.now - days(1)).filter(|_| flagged.is_none());
    let critical = turn
        .doses(turn.now - days(1), turn.now)
        .into_iter()
        .find(|dose| dose.about == about && home.is_critically_late(dose, turn.now));
    let concerns: Vec<_> = urgent
        .into_iter()
        .chain(flagged)
        .chain(critical.map(|dose| say!(critical_open, dose = dose.spoken(home))))
        .collect();

    let is_trend = |signal| {
        matches!(
            signal,
            Signal::DoseGaps(_) | Signal::LowMood | Signal::PoorSleep | Signal::Reading | Signal::ExtraDose
        )
    };
    let trend = recent.iter().rev().find(|alert| is_trend(alert.signal) && alert.stands(home, turn.now));
    let is_awaiting_review = home.awaits_review(about);
    let is_critical = |dose: &Dose| {
        home.medicines.get(dose.medicine).is_some_and(|course| course.medicine.label.critical_minutes.is_some())
    };
    let is_critical_skipped = turn
        .doses(today, turn.now)
        .iter()
        .any(|dose| dose.about == about && dose.state(turn.now) == DoseState::Skipped && is_critical(dose));
    let stood_down =
        recent.iter().rev().find(|alert| alert.signal == Signal::Urgent && home.urgents.about(Some(about)).is_none());
    let (status, mut reasons) = match trend {
        _ if !concerns.is_empty() => (Status::Concern, concerns),
        Some(alert) if !matches!(alert.signal, Signal::DoseGaps(_)) => (Status::Attention, vec![alert.text.clone()]),
        _ if trend.is_some()
            || flagged_before.is_some()
            || !gaps.is_empty()
            || is_awaiting_review
            || is_critical_skipped =>
        {
            (Status::Attention, Vec::new())
        }
        _ => (Status::Ok, Vec::new()),
    };
    reasons.extend(flagged_before.map(|flags| say!(flagged_yesterday, flags)));
    reasons.extend(stood_down.map(|alert| alert.text.clone().then(say!(since_stood_down))));
    (status, reasons)
}
