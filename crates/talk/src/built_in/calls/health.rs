//! Check-ins, notes, alerts and the answers about someone.

use std::ops::Range;

use serde_json::Value;
use words::Lean;

use super::Heard;
use super::times::first_figure;
use crate::ToolCall;
use crate::built_in::lists;

const READINGS: [&str; 6] = ["blood_pressure", "glucose", "weight", "temperature", "oxygen", "pulse"];

pub(super) fn call(heard: &Heard) -> Option<ToolCall> {
    let (call, text) = (heard.bare(), heard.sentence.text);
    Some(match heard.label.kind() {
        "daily_checkin" => {
            let marked = heard.spans.iter().filter(|(slot, _)| READINGS.contains(slot));
            let afters = [0].into_iter().chain(marked.clone().map(|(_, words)| words.end));
            let readings: Vec<Value> =
                marked.cloned().zip(afters).filter_map(|(span, after)| reading(heard, span, after)).collect();
            call.set("words", text)
                .with("mood", mood(heard))
                .with("sleep_hours", heard.figure("sleep"))
                .with("readings", Some(readings).filter(|all| !all.is_empty()))
        }
        "add_note" => {
            // A symptom in the lead-in must still reach the family.
            let note =
                heard.text().filter(|note| words::red_flags(note).len() == heard.sentence.gist().red_flags.len());
            call.set("note", note.unwrap_or(text))
                .with("audience", heard.sentence.has("family_only").then_some("family"))
        }
        "get_care_summary" | "prepare_doctor_visit" | "get_approvals" => call.with("days", days_back(heard)),
        "raise_urgent" => call.set("what", text),
        _ => return None,
    })
}

/// The word that names it says what kind it is, since one number looks much like another.
fn reading(heard: &Heard, (marked, words): (&'static str, Range<usize>), after: usize) -> Option<Value> {
    let sentence = heard.sentence;
    let named = |words: Range<usize>| lists::value("reading", &sentence.words[sentence.find("reading", words).last()?]);
    let kind = named(words.clone()).or_else(|| named(after..words.start)).unwrap_or(marked);
    let has_a_unit = sentence.words.get(words.end).is_some_and(|next| next.is("reading_unit"));
    let words = words.start..words.end + usize::from(has_a_unit);
    let (first, rest) = first_figure(sentence, words.clone())?;
    let second = || {
        let start = words.clone().find(|at| sentence.quote(*at..words.end).len() <= rest.len())?;
        Some(first_figure(sentence, start..words.end)?.0)
    };
    let (value, unit): (Value, &str) = match kind {
        "blood_pressure" => (second().map_or(first.to_string(), |second| format!("{first}/{second}")).into(), ""),
        "weight" if sentence.find("stone", words.clone()).next().is_some() => {
            ((14.0 * first + second().unwrap_or(0.0)).into(), "lb")
        }
        _ => (first.into(), if rest.eq_ignore_ascii_case("degrees") { "" } else { rest }),
    };
    let reading =
        ToolCall::of("").set("kind", kind).set("value", value).with("unit", Some(unit).filter(|unit| !unit.is_empty()));
    Some(reading.arguments.into())
}

/// Only straight after "I feel" or the like, so that "not good" and "her sugar is low" give none.
fn mood(heard: &Heard) -> Option<u8> {
    let sentence = heard.sentence;
    sentence.find("feeling", sentence.all()).filter(|_| !sentence.has("denial")).find_map(|feeling| {
        let rest = feeling.end..sentence.words.len();
        let mood = |start: usize| lists::longest("mood", &sentence.words[start..])?.0.parse().ok();
        mood(rest.start).or_else(|| mood(sentence.trim("softener", rest).start))
    })
}

/// Counting today. A day that is still to come is the visit's, and no length.
fn days_back(heard: &Heard) -> Option<i32> {
    let since =
        heard.readable("when", Lean::Past).map(|(_, when)| (heard.scene.now().date() - when.first).get_days() + 1);
    let is_of_a_visit = heard.label.name == "prepare_doctor_visit";
    let is_ahead = is_of_a_visit && heard.sentence.has("ahead");
    heard.days().filter(|_| !is_ahead).or(since.filter(|days| *days > if is_of_a_visit { 7 } else { 1 }))
}
