//! A fictional household in memory, for trying a planner on.

use std::collections::BTreeMap;
use std::convert::Infallible;

use care::{Actor, Call, Caller, Forms, Household, Outcome, Past, Reply, Scene};
use jiff::Timestamp;
use serde::Deserialize;

use crate::{Arguments, Desk, ToolCall};

/// Who makes it, the tool, and its arguments.
type Move = (String, String, Arguments);

#[derive(Deserialize)]
struct Script {
    name: String,
    timezone: String,
    begins: Timestamp,
    now: Timestamp,
    members: Vec<Arguments>,
    earlier: Vec<Move>,
    #[serde(default)]
    today: Vec<Move>,
    #[serde(default)]
    waiting: BTreeMap<String, Move>,
}

#[derive(Clone)]
pub struct Stage {
    household: Household,
    caller: Caller,
    now: Timestamp,
    waiting: BTreeMap<String, Move>,
    /// Each call that changed something, since the speaker began.
    pub written: Vec<ToolCall>,
}

impl Default for Stage {
    fn default() -> Self {
        Self::of(include_str!("household.json"))
    }
}

impl Stage {
    /// From a script in the form of `household.json`.
    pub fn of(script: &str) -> Self {
        let script: Script = serde_json::from_str(script).expect("the script is well formed");
        let caller = Caller { actor: Actor::Operator, client: "eval".into(), forms: Forms::Unavailable };
        let mut stage = Self {
            household: Household::default(),
            caller,
            now: script.begins,
            waiting: script.waiting,
            written: Vec::new(),
        };
        stage.decide(&Call::found(&script.name, &script.timezone, 0));
        for arguments in script.members {
            stage.make(&ToolCall { tool: "add_member".into(), arguments });
        }
        for member in stage.household.members().map(|member| member.id).collect::<Vec<_>>() {
            stage.decide(&Call::joined(member));
        }
        script.earlier.iter().try_for_each(|step| stage.play(step)).expect("the script plays");
        stage.now = script.now;
        script.today.iter().try_for_each(|step| stage.play(step)).expect("the script plays");
        stage
    }

    pub fn be(&mut self, speaker: &str) -> Result<(), String> {
        let member =
            self.household.member_called(speaker).ok_or(format!("the household has nobody called {speaker}"))?;
        (self.caller.actor, self.written) = (Actor::Member(member.id), Vec::new());
        Ok(())
    }

    /// Leaves this kind of thing waiting for the speaker's answer.
    pub fn await_answer(&mut self, kind: &str, speaker: &str) -> Result<(), String> {
        let step = serde_json::json!(self.waiting.get(kind).ok_or(format!("nothing called {kind} can be waiting"))?);
        let step =
            serde_json::from_str(&step.to_string().replace("SPEAKER", speaker)).map_err(|error| error.to_string())?;
        self.play(&step)
    }

    pub fn make(&mut self, call: &ToolCall) -> Reply {
        let Some(known) = Call::tool(&call.tool, call.arguments.clone()) else { return Reply::refused(String::new()) };
        let (reply, has_changed) = self.decide(&known);
        self.written.extend(has_changed.then(|| call.clone()));
        reply
    }

    fn play(&mut self, (who, tool, arguments): &Move) -> Result<(), String> {
        self.be(who)?;
        let reply = self.make(&ToolCall { tool: tool.clone(), arguments: arguments.clone() });
        if matches!(reply.outcome, Outcome::Done | Outcome::NeedsApproval) { Ok(()) } else { Err(reply.speech) }
    }

    fn decide(&mut self, call: &Call) -> (Reply, bool) {
        let decision = care::decide(&self.household, &self.caller, call, self.now, Past::default());
        (decision.reply, decision.change.map(|change| self.household = change.household).is_some())
    }
}

impl Desk for Stage {
    type Error = Infallible;

    fn scene(&self) -> Scene<'_> {
        Scene::new(&self.household, &self.caller, self.now).expect("nobody's access ends while the clock stands still")
    }

    async fn call(&mut self, call: &ToolCall) -> Result<Reply, Infallible> {
        Ok(self.make(call))
    }
}
