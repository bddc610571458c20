use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::reply::{Done, Result, answer};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work::{State, Work};

/// Who has said yes to what, who has only been asked, and what was done in the last day. For "who is driving Mum on
/// Friday?" or "what have I promised?". For work that has nobody, use get_care_gaps.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetPromises {}

#[derive(Serialize, JsonSchema)]
pub(super) struct Promises {
    promises: Vec<Item>,
}

#[derive(Serialize, JsonSchema)]
struct Item {
    id: String,
    what: String,
    who: String,
    due: Option<String>,
    /// True if only the day was given, so that the time of day means nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    day_only: bool,
    stage: Stage,
    /// Who passed on the yes, if it was not given first-hand.
    relayed_by: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Asked,
    Accepted,
    Checking,
    Confirmed,
    Overdue,
    Done,
}

impl Handler for GetPromises {
    const NAME: &str = "get_promises";
    const TITLE: &str = "Who has promised what";
    const WHO: Who = Who::MEMBERS_AND_DEVICES;
    const EFFECT: Effect = Effect::Reads;
    type Answer = Promises;

    fn run(self, turn: &mut Turn) -> Result<Done<Promises>> {
        let (home, voice) = (&*turn.home, turn.voice());
        let visible = home.board.all().filter(|work| turn.sees(work));
        let mut all: Vec<_> = visible
            .filter_map(|work| Some((work, work.state.owner().or(work.state.asked())?, stage(work, turn.now)?)))
            .collect();
        all.retain(|(_, who, _)| turn.standing.is(Who::ARRANGERS_AND_DEVICES) || turn.me() == Some(who.id));
        all.sort_by_key(|(work, _, stage)| (*stage == Stage::Done, work.due_at().unwrap_or(Timestamp::MAX)));

        let relayer = |work: &Work| {
            work.state.promise().filter(|promise| promise.is_relayed()).map(|promise| Text::from(&promise.yes.by))
        };
        let open: Vec<_> = all.iter().filter(|(.., stage)| *stage != Stage::Done).collect();
        let named = open.iter().take(3).map(|(work, who, stage)| {
            let (who, what) = (Text::You((*who).clone()), work.in_full(home));
            match stage {
                Stage::Asked => say!(promise_asked, who, what),
                _ => say!(sent_taken, who, what, relayed_by = relayer(work)),
            }
        });
        let speech =
            say!(promises, count = open.len(), named = named.collect::<Vec<_>>(), rest = open.len().saturating_sub(3));
        let promises = all.iter().map(|(work, who, stage)| Item {
            id: work.id.to_string(),
            what: voice.word(&work.label()),
            who: who.name.clone(),
            due: work.due_at().map(|due| home.zone.stamp(due)),
            day_only: work.has_only_a_day(),
            stage: *stage,
            relayed_by: relayer(work).map(|by| voice.word(&by)),
        });
        answer(speech, Promises { promises: promises.collect() })
    }
}

fn stage(work: &Work, now: Timestamp) -> Option<Stage> {
    match &work.state {
        State::Done { reported, .. } => (now - reported.at <= days(1)).then_some(Stage::Done),
        _ if !work.is_on_board(now) => None,
        State::Owned(_) if !work.is_ahead(now) => Some(Stage::Overdue),
        State::Owned(promise) => Some(
            promise
                .check
                .map_or(Stage::Accepted, |check| if check.answered { Stage::Confirmed } else { Stage::Checking }),
        ),
        _ => Some(Stage::Asked),
    }
}
