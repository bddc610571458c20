//! The one way in.

use jiff::Timestamp;
use serde_json::{Map, Value, json};

use crate::caller::{Caller, Standing};
use crate::catalogue::{self, Tool};
use crate::circle::{self, CircleEvent};
use crate::event::{Entry, Event};
use crate::house::Sealed;
use crate::household::Household;
use crate::id::{MemberId, SealId};
use crate::messages::Message;
use crate::reply::{Approval, Done, Outcome, Part, Reply, Result, Stop, done, refuse};
use crate::scene::Want;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::{chores, time, undo};

#[derive(Clone, Debug)]
pub struct Call(Request);

#[derive(Clone, Debug)]
enum Request {
    Tool(&'static Tool, Map<String, Value>),
    Found { name: String, timezone: String, seed: u64 },
    Joined(MemberId),
    Invite(MemberId),
    Wake,
}

impl Call {
    /// `None` if there is no such tool. Arguments are checked when the call is decided.
    pub fn tool(name: &str, arguments: Map<String, Value>) -> Option<Self> {
        catalogue::tool(name).map(|tool| Self(Request::Tool(tool, arguments)))
    }

    /// Starts a household, for the operator. A random `seed` keeps its ids apart from other households'.
    pub fn found(name: &str, timezone: &str, seed: u64) -> Self {
        Self(Request::Found { name: name.trim().into(), timezone: timezone.into(), seed })
    }

    /// Notes, for the operator, that a member has a credential and so can answer for themselves.
    pub fn joined(member: MemberId) -> Self {
        Self(Request::Joined(member))
    }

    /// Gives a member a new link to sign in with, for the primary caregiver or the operator.
    pub fn invite(member: MemberId) -> Self {
        Self(Request::Invite(member))
    }

    /// Does everything that is due, for the timer.
    pub fn wake() -> Self {
        Self(Request::Wake)
    }

    fn as_tool(&self) -> (&'static str, Map<String, Value>) {
        let Request::Tool(tool, arguments) = &self.0 else { unreachable!("only tools ask for approval") };
        (tool.name, arguments.clone())
    }

    pub fn is_read_only(&self) -> bool {
        matches!(self.0, Request::Tool(tool, _) if tool.read_only)
    }
}

/// What a call needs beyond the working state: the newest `limit` rows that fit, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// Events with `from <= occurred < to`.
    Events {
        topics: &'static [&'static str],
        from: Timestamp,
        to: Timestamp,
        limit: u32,
    },
    Messages {
        to: MemberId,
        since: Timestamp,
        limit: u32,
    },
    /// An embedding of each text, in order, or none at all without a model.
    Meanings(Vec<String>),
}

/// What was loaded for a [`Need`].
#[derive(Clone, Debug, Default)]
pub struct Past {
    pub events: Vec<Entry>,
    pub messages: Vec<Message>,
    pub meanings: Vec<Vec<f32>>,
}

#[derive(Debug)]
pub struct Decision {
    pub reply: Reply,
    /// What must be committed, as one transaction, before the reply is given.
    pub change: Option<Change>,
}

#[derive(Debug)]
pub struct Change {
    /// The state with `entries` applied.
    pub household: Household,
    pub entries: Vec<Entry>,
    /// Messages that go out now. Those held for quiet hours come in a later change.
    pub sent: Vec<Message>,
    /// Words to store encrypted, and the ids of those to erase.
    pub sealed: Vec<Sealed>,
    pub erased: Vec<SealId>,
    /// Someone who needs an invitation. Its link belongs in the reply, as `invite_url`.
    pub invited: Option<MemberId>,
}

pub fn need(household: &Household, caller: &Caller, call: &Call, now: Timestamp) -> Option<Need> {
    let Request::Tool(tool, arguments) = &call.0 else { return None };
    tool.need(&Turn::new(household, caller, now, Past::default())?, arguments)
}

pub fn decide(household: &Household, caller: &Caller, call: &Call, now: Timestamp, past: Past) -> Decision {
    let Some(mut turn) = Turn::new(household, caller, now, past) else {
        let speech = household.voice(None, now).speak(&say!(access_ended));
        return Decision { reply: Reply::refused(speech), change: None };
    };
    let result = run(&mut turn, &call.0);
    if result.is_err() {
        turn.start_over(household);
    }
    let (outcome, speech, data) = match result {
        Ok(mut done) => {
            done.answer.extend(turn.offered.take().map(|approval| ("approval".into(), json!(approval))));
            (Outcome::Done, done.speech, done.answer)
        }
        Err(Stop::Refused(speech)) => (Outcome::Refused, speech, Map::new()),
        Err(Stop::Invalid { speech, argument }) => (Outcome::Refused, speech, field("argument", json!(argument))),
        Err(Stop::Question { speech, options }) => {
            let voice = household.plain_voice(now);
            let options: Vec<_> = options.iter().map(|option| voice.word(option)).collect();
            (Outcome::Question, speech, field("options", json!(options)))
        }
        Err(Stop::NeedsForm(approval)) => waiting_for(approval),
        Err(Stop::NeedsApproval(parts)) => {
            let (tool, arguments) = call.as_tool();
            waiting_for(turn.offer(turn.member().id, None, tool, arguments, parts))
        }
        Err(Stop::NeedsConsent(parts)) => {
            let (tool, arguments) = call.as_tool();
            waiting_for(turn.seek_consent(tool, arguments, parts))
        }
    };
    let reply = Reply { outcome, speech: turn.voice().speak(&speech), data, wants: Want::of(&speech) };
    if turn.has_written() {
        undo::note(&mut turn);
        chores::settle(&mut turn);
    }
    Decision { reply, change: turn.into_change() }
}

fn run(turn: &mut Turn, request: &Request) -> Result<Done<Map<String, Value>>> {
    match (request, turn.standing) {
        (Request::Tool(tool, arguments), _) => return tool.run(turn, arguments),
        (Request::Found { name, timezone, seed }, Standing::Operator) if turn.home.name().is_empty() => {
            circle::check_name(name)?;
            let zone = time::read_zone(timezone)?;
            // Below 2^53, so that an id survives any JSON reader.
            turn.ids = seed >> 20;
            turn.emit(Event::Founded { name: name.clone(), zone });
        }
        (Request::Joined(id), Standing::Operator) => match turn.home.circle.get(*id) {
            Some(member) if member.joined => {}
            Some(_) => turn.emit(CircleEvent::Joined(*id)),
            None => return refuse(say!(access_ended)),
        },
        (Request::Invite(id), Standing::Primary | Standing::Operator) => {
            return circle::invite_again(turn, *id).map(Done::erased);
        }
        (Request::Wake, Standing::Timer) => chores::wake(turn),
        _ => return refuse(say!(not_for_you)),
    }
    done(say!(all_done)).map(Done::erased)
}

fn waiting_for(approval: Approval) -> (Outcome, Text, Map<String, Value>) {
    let speech = approval.by.as_ref().map_or_else(
        || say!(approval_asked, parts = Part::spoken(&approval.parts)),
        |primary| say!(consent_asked, primary),
    );
    (Outcome::NeedsApproval, speech, field("approval", json!(approval)))
}

fn field(name: &str, value: Value) -> Map<String, Value> {
    Map::from_iter([(name.into(), value)])
}
