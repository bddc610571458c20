use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use care::Outcome;
use connect::Failure;
use connect::chat::{Answer, Chat, Message, Model, ToolUse};
use serde_json::Value;
use talk::eval::Stage;
use talk::guard::Step;
use talk::{Conversation, ModelPlanner, Said, ToolCall};

pub struct Home {
    pub stage: Stage,
    conversation: Conversation,
    /// What the model was shown for the last sentence, each time that it was asked.
    pub shown: Vec<Shown>,
}

pub struct Shown {
    pub tools: Vec<String>,
    pub messages: Vec<Message>,
}

impl Home {
    /// Ben is speaking, on a Monday at ten. Nobody has logged the ramipril that Ada takes at eight.
    pub fn new() -> Self {
        let mut stage = Stage::of(include_str!("household.json"));
        stage.be("Ben").unwrap();
        Self { stage, conversation: Conversation::default(), shown: Vec::new() }
    }

    /// The tool of each call that changed something, since the speaker began.
    pub fn written(&self) -> Vec<&str> {
        self.stage.written.iter().map(|call| call.tool.as_str()).collect()
    }

    pub fn be(&mut self, name: &str) {
        self.stage.be(name).unwrap();
    }

    pub fn step(&mut self, tool: &str, arguments: Value) -> Step {
        let call = ToolCall { tool: tool.into(), arguments: serde_json::from_value(arguments).unwrap() };
        let reply = self.stage.make(&call);
        assert_eq!(reply.outcome, Outcome::Done, "{}", reply.speech);
        Step { call, reply }
    }

    /// The model gives these answers in turn, and then times out.
    pub async fn say(&mut self, text: &str, script: impl IntoIterator<Item = Answer>) -> Said {
        let model = Scripted { script: Mutex::new(script.into_iter().collect()), shown: Mutex::default() };
        let planner = ModelPlanner { model, patience: Duration::from_secs(1), on_failure: drop };
        let Ok(said) = talk::converse(text, &mut self.conversation, &mut self.stage, Some(&planner)).await;
        self.shown = planner.model.shown.into_inner().unwrap();
        said
    }
}

struct Scripted {
    script: Mutex<VecDeque<Answer>>,
    shown: Mutex<Vec<Shown>>,
}

impl Model for Scripted {
    async fn answer(&self, chat: &Chat<'_>, _: Instant) -> Result<Answer, Failure> {
        let tools = chat.tools.iter().map(|tool| tool.name.into()).collect();
        self.shown.lock().unwrap().push(Shown { tools, messages: chat.messages.clone() });
        self.script.lock().unwrap().pop_front().ok_or(Failure::TimedOut)
    }
}

pub fn calls(name: &str, arguments: Value) -> Answer {
    let call = ToolUse { id: "c".into(), name: name.into(), arguments: serde_json::from_value(arguments).unwrap() };
    Answer { calls: vec![call], ..Answer::default() }
}

pub fn says(text: &str) -> Answer {
    Answer::saying(text)
}
