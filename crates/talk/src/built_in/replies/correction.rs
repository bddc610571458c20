//! "No, Friday": a change to the last call.

use super::{Reply, TIMES, is_all};
use crate::ToolCall;
use crate::built_in::reading::Class;

impl Reply<'_> {
    /// Another time, person or medicine in place of the one just given.
    pub fn correction(&self) -> Option<Vec<ToolCall>> {
        let (thread, call, words) = (self.planner.thread, self.last.clone(), &self.sentence.words[self.said.clone()]);
        let is_read = call.declared()?.read_only;
        let is_a_dose = call.tool == "log_medication";
        if is_a_dose && thread.is_done && is_all("retraction", self.sentence, self.sentence.all()) {
            return Some(vec![ToolCall::of("undo")]);
        }
        if self.sentence.find("correction", 0..self.said.start).next().is_none() && !is_read {
            return None;
        }
        let amount = words::amount(&self.sentence.spelt(self.sentence.trim("only", self.said.clone())));
        let (name, value) = match words {
            [only] if only.class == Class::Member => (call.takes("who").then_some("who")?, self.words().to_owned()),
            [only] if only.class == Class::CaredFor => {
                (call.takes("about").then_some("about")?, self.words().to_owned())
            }
            // A bare figure is the kind of thing that was given before, and after neither it is a count.
            _ if is_a_dose
                && amount.is_some()
                && (self.has("only") || call.arguments.contains_key("amount") || call.text("at").is_none()) =>
            {
                ("amount", amount?.to_string())
            }
            [_] | [_, _] if words.iter().any(|word| word.class == Class::Medicine) => {
                (self.first_taken(&["medication", "item"])?, self.words().to_owned())
            }
            _ if words.len() > 5 || words.iter().any(|word| word.is_someone() || word.class == Class::Medicine) => {
                return None;
            }
            _ => (self.first_taken(&TIMES)?, self.time()?),
        };
        let mut again = call.clone().set(name, value.clone());
        again.arguments.retain(|other, _| name != "from" || other != "to");
        Some(match (&*call.tool, thread.id.as_deref()) {
            _ if is_read || !thread.is_done => vec![again],
            (_, _) if name == "about" && !is_a_dose => return None,
            ("record_appointment", Some(id)) => {
                vec![ToolCall::of("change_appointment").set("appointment", id).set("at", value)]
            }
            ("add_task", Some(id)) => vec![ToolCall::of("change_task").set("work", id).set("due", value)],
            ("change_appointment" | "change_task", _) => vec![again],
            ("log_medication" | "assign_obligation" | "record_order", _) => vec![ToolCall::of("undo"), again],
            _ => return None,
        })
    }
}
