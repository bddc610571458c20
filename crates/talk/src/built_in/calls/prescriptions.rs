//! Adding to the medicine list, and changing it.

use std::ops::Range;

use words::Lean;

use super::times::{first_figure, iso, longest};
use super::{Heard, schedule};
use crate::ToolCall;
use crate::built_in::reading::{Class, Word};

pub(super) fn call(heard: &Heard) -> Option<ToolCall> {
    let call = heard.bare();
    Some(match heard.label.kind() {
        "add_medication" => prescription(heard, call.with("name", heard.new_medicine()))
            // "For a week, then stop" is not what it is for.
            .with("purpose", heard.said("purpose").filter(|purpose| purpose != "stop"))
            .with("instructions", heard.said("instructions"))
            .with("starts", heard.start())
            .with("until", heard.last_day()),
        "change_medication" => {
            let starts = heard
                .readable("when", Lean::Future)
                .map(|(_, when)| when.first)
                .filter(|day| *day > heard.scene.now().date());
            let medicine = heard.medicine();
            let doses = medicine.as_ref().map_or(0, |said| heard.scene.doses_a_day(said));
            let mut call = prescription(heard, call.with("medication", medicine));
            // The tool replaces every dose, so "move the evening one" would drop the morning's.
            let times = call.arguments.get("times").and_then(|times| times.as_array()).map_or(0, Vec::len);
            let is_of_one_dose = doses > 1
                && times < doses
                && !heard.sentence.has("times_a_day")
                && (times > 0 || heard.sentence.has("part_of_day"));
            if is_of_one_dose {
                call.arguments.retain(|name, _| name != "amount" && name != "strength");
                call = call.set("times", Vec::<String>::new());
            }
            call.with("starts", starts.map(|day| day.to_string()))
        }
        "hold_medication" => {
            ToolCall::of("change_medication").with("medication", heard.medicine()).with("hold_until", heard.last_day())
        }
        _ => return None,
    })
}

impl Heard<'_> {
    /// "Antibiotics, nitrofurantoin" is nitrofurantoin.
    fn new_medicine(&self) -> Option<&str> {
        let is_general = |words: &Range<usize>| self.sentence.find("general_medicine", words.clone()).next().is_some();
        let named = self.spans("medicine").find(|words| !is_general(words));
        let is_a_name = |word: &Word| {
            word.class == Class::Medicine || word.class == Class::Plain && word.is_capitalised && word.text.len() > 3
        };
        let named = named
            .or_else(|| self.sentence.words.iter().position(is_a_name).map(|at| at..at + 1))
            .or(self.spans("medicine").next());
        let is_whole = |words: &Range<usize>| self.sentence.find("fragment", words.clone()).next().is_none();
        Some(self.sentence.quote(named.filter(is_whole)?))
    }

    fn start(&self) -> Option<String> {
        let (lead, now) = (self.sentence.find("starting", self.sentence.all()).next()?, self.scene.now());
        let read = |said: &str| words::when(said, &now, Lean::Future).ok();
        Some(iso(longest(self.sentence, lead.end..self.sentence.words.len(), read)?.0, &now))
    }

    /// "For ten days" counts today as the first.
    fn last_day(&self) -> Option<String> {
        let words = self.span("until")?;
        let count = |unit| schedule::count_of(unit, self.sentence, words.clone());
        let a_week = self.sentence.find("weeks", words.clone()).next().map(|_| 7.0);
        let days = count("days")
            .or(count("weeks").map(|weeks| 7.0 * weeks))
            .or(a_week)
            .filter(|_| self.words("until")[0].text == "for");
        let last = days.and_then(|days| {
            self.scene.now().date().checked_add(jiff::Span::new().try_days(days as i64 - 1).ok()?).ok()
        });
        last.map(|day| day.to_string()).or_else(|| self.time("until", Lean::Future))
    }
}

fn prescription(heard: &Heard, call: ToolCall) -> ToolCall {
    let amount = heard.spans("amount").next().and_then(|words| first_figure(heard.sentence, words));
    let unit = heard.said("unit").or(amount.map(|(_, unit)| unit.into())).filter(|unit| !unit.is_empty());
    let strength = heard
        .span("strength")
        .and_then(|words| first_figure(heard.sentence, words))
        .filter(|_| !heard.words("strength").iter().any(|word| word.text.starts_with(char::is_numeric)));
    let call = call
        .with(
            "strength",
            strength.map(|(figure, unit)| format!("{figure} {unit}").trim().into()).or(heard.said("strength")),
        )
        .with("amount", amount.map(|(amount, _)| amount))
        .with("unit", unit);
    heard.repeating(call)
}
