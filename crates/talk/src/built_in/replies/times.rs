//! Replies that give a time or a schedule.

use words::Lean;

use super::{Reply, TIMES};
use crate::ToolCall;
use crate::built_in::calls::{schedule, times};

impl Reply<'_> {
    pub fn time(&self) -> Option<String> {
        let said = std::slice::from_ref(&self.said);
        Some(times::readable(self.sentence, said, &self.planner.scene.now(), Lean::Future)?.0)
    }

    /// "Quarter to four" after "Thursday", or "in the evening" after "at eight".
    pub fn time_of_day(&self) -> Option<ToolCall> {
        let (call, now) = (self.last.clone(), self.planner.scene.now());
        if let Some(times) = call.arguments.get("times").and_then(|times| times.as_array()) {
            let settle = |said: &str| {
                [said.to_owned(), format!("{said} {}", self.words()), self.words().to_owned()]
                    .into_iter()
                    .find(|it| words::time_of_day(it).is_ok())
            };
            return times
                .iter()
                .map(|time| settle(time.as_str()?))
                .collect::<Option<Vec<_>>>()
                .map(|times| call.clone().set("times", times));
        }
        let (name, time) = (self.first_taken(&TIMES)?, self.time()?);
        let day = call
            .text(name)
            .and_then(|said| words::when(said, &now, Lean::Future).ok())
            .filter(|when| when.date_said)
            .map(|when| when.first);
        let on_that_day =
            day.into_iter().flat_map(|day| ["", "at "].map(|at| format!("{} {at}{time}", day.strftime("%-d %B %Y"))));
        Some(
            call.set(
                name,
                on_that_day.chain([time.clone()]).find(|said| words::when(said, &now, Lean::Future).is_ok())?,
            ),
        )
    }

    pub fn schedule(&self) -> Option<ToolCall> {
        let said = std::slice::from_ref(&self.said);
        let call = match self.last.takes("windows") {
            true => self.last.clone().set("windows", vec![schedule::weekly(self.sentence, said)?]),
            false => schedule::repeat(self.last.clone(), self.sentence, said),
        };
        (call != self.last).then_some(call)
    }
}
