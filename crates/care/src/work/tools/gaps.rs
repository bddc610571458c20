use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Proposal;
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::medicines::Dose;
use crate::reply::{Done, Result, answer};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, Voice, say};
use crate::work::rank::{Factors, Severity};
use crate::work::{State, Work};

const USUAL_DAYS: u32 = 7;

/// What might fall through the cracks, most pressing first: work that nobody has taken on, work that is overdue, and
/// doses with no record. Also the guesses that wait for a yes or no. For "what needs doing?" or "is anything not
/// covered?". For how the person is, use get_care_summary; for a day's plan, get_schedule.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetCareGaps {
    /// How many days ahead to look. 7, if left out. Work with no date is always included.
    #[schemars(range(min = 0, max = 3660))]
    within_days: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Gaps {
    gaps: Vec<Gap>,
    proposals: Vec<Proposal>,
}

#[derive(Serialize, JsonSchema)]
struct Gap {
    id: String,
    kind: Kind,
    what: String,
    due: Option<String>,
    /// True if only the day was given, so that the time of day means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    day_only: bool,
    severity: Severity,
    /// The product of the factors, times 100.
    score: f64,
    factors: Factors,
    /// CONFIRMED: a person said so. NO_RECORD: nobody has said anything, which does not mean that it did not happen.
    provenance: &'static str,
    /// Who has been asked and has not answered yet.
    asked: Option<String>,
    /// Who holds it, if it is overdue with someone.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Unowned,
    Overdue,
    NoRecord,
}

enum Open<'a> {
    Work(&'a Work),
    Dose(Dose),
}

impl Handler for GetCareGaps {
    const NAME: &str = "get_care_gaps";
    const TITLE: &str = "What needs someone";
    const WHO: Who = Who::ARRANGERS_AND_DEVICES;
    const EFFECT: Effect = Effect::Reads;
    type Answer = Gaps;

    fn run(self, turn: &mut Turn) -> Result<Done<Gaps>> {
        let (home, now, voice) = (&*turn.home, turn.now, turn.voice());
        let horizon = home.zone.end_of(turn.today() + days(self.within_days.unwrap_or(USUAL_DAYS).into()));
        let (mut open, mut guesses, mut later) = (Vec::new(), Vec::new(), 0_usize);
        for work in home.board.all().filter(|work| work.is_on_board(now) && turn.sees(work)) {
            match &work.state {
                State::Proposed => guesses.push(&**work),
                State::Owned(_) if !is_overdue(work, now) => {}
                _ if work.due_at().is_some_and(|due| due >= horizon) => later += 1,
                _ => open.push((Factors::of_work(work, home, now), Open::Work(work))),
            }
        }
        let doses = turn.dose_gaps();
        open.extend(doses.map(|dose| (Factors::of_unrecorded_dose(dose.at, now), Open::Dose(dose))));
        open.sort_by(|(one, _), (other, _)| other.rank().total_cmp(&one.rank()));

        let named = open.iter().take(3).map(|(_, open)| open.spoken(turn)).collect::<Vec<_>>();
        let guess = guesses.first().map(|work| say!(gaps_guess, what = work.in_full(home), others = guesses.len() - 1));
        let speech = say!(gaps, count = open.len(), rest = open.len() - named.len(), named, later).then(guess);
        let gaps = open.iter().map(|(factors, open)| open.gap(*factors, turn, &voice)).collect();
        answer(speech, Gaps { gaps, proposals: guesses.iter().map(|work| Proposal::of(work, turn, &voice)).collect() })
    }
}

/// Work that someone holds is not late while they are still at it.
fn is_overdue(work: &Work, now: Timestamp) -> bool {
    let end = work.span().filter(|_| work.state.holder().is_some()).map(|(_, end)| end);
    end.or(work.due_at()).is_some_and(|end| end <= now)
}

impl Open<'_> {
    fn spoken(&self, turn: &Turn) -> Text {
        match self {
            Self::Dose(dose) => dose.account(&turn.home, turn.now),
            Self::Work(work) => match work.state.holder() {
                Some(who) => say!(gap_no_word, what = work.in_full(&turn.home), who = Text::You(who.clone())),
                None => say!(
                    gap_unowned,
                    what = work.in_full(&turn.home),
                    asked = work.state.asked().cloned().map(Text::You)
                ),
            },
        }
    }

    fn gap(&self, factors: Factors, turn: &Turn, voice: &Voice) -> Gap {
        let (id, kind, what, due, provenance, asked) = match self {
            Self::Dose(dose) => {
                (dose.medicine.to_string(), Kind::NoRecord, dose.name.clone(), Some(dose.at), "NO_RECORD", None)
            }
            Self::Work(work) => {
                let kind = if is_overdue(work, turn.now) { Kind::Overdue } else { Kind::Unowned };
                let asked = work.state.asked().map(|who| who.name.clone());
                (work.id.to_string(), kind, voice.word(&work.label()), work.due_at(), "CONFIRMED", asked)
            }
        };
        let due = due.map(|due| turn.home.zone.stamp(due));
        let owner = if let Self::Work(work) = self { work.state.holder().map(|who| who.name.clone()) } else { None };
        let day_only = matches!(self, Self::Work(work) if work.has_only_a_day());
        Gap {
            id,
            kind,
            what,
            due,
            day_only,
            severity: factors.severity(),
            score: factors.score(),
            factors,
            provenance,
            asked,
            owner,
        }
    }
}
