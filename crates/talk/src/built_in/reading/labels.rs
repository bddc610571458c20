use std::sync::LazyLock;

use serde_json::Value;

use crate::ToolCall;

/// One thing that a sentence can mean.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub name: &'static str,
    pub slots: Vec<&'static str>,
}

pub static LABELS: LazyLock<Vec<Label>> = LazyLock::new(|| {
    let lines = include_str!("labels.txt").lines().filter(|line| !line.starts_with('#'));
    let parts = lines.filter_map(|line| line.split_once(':'));
    parts.map(|(name, slots)| Label { name, slots: slots.split_whitespace().collect() }).collect()
});

/// Every label's slots, after the one for words that are in none.
pub static SLOTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut slots: Vec<_> = LABELS.iter().flat_map(|label| label.slots.iter().copied()).chain([""]).collect();
    slots.sort_unstable();
    slots.dedup();
    slots
});

impl Label {
    pub fn named(name: &str) -> Option<&'static Self> {
        LABELS.iter().find(|label| label.name == name)
    }

    /// Among a network's outputs.
    pub fn place(&self) -> usize {
        LABELS.iter().position(|label| label.name == self.name).expect("every label is in the list")
    }

    /// Its first word.
    pub fn kind(&self) -> &'static str {
        self.name.split(' ').next().unwrap_or(self.name)
    }

    /// A call of this tool, with the arguments that the label itself settles.
    pub(crate) fn call(&self, tool: &str) -> ToolCall {
        let settled = self.name.split(' ').filter_map(|part| part.split_once('='));
        let value = |text: &str| text.parse().map_or_else(|_| text.into(), Value::Bool);
        ToolCall { tool: tool.into(), arguments: settled.map(|(name, text)| (name.into(), value(text))).collect() }
    }
}
