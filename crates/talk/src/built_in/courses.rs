//! Medicines whose dose changes over time. The networks mark one amount and one end, so they would flatten these.
//!
//! The steps or the cycle are taken out by rule, and the rest is read as any prescription is. What cannot be read
//! whole is not saved.

use std::ops::Range;

use care::Remark;
use serde_json::json;

use super::calls::times::first_figure;
use super::plan::{Choice, Planner, Step};
use super::reading::Sentence;
use crate::ToolCall;

/// A number of days, and the words that say so.
struct Length {
    days: f64,
    words: Range<usize>,
}

impl Planner<'_> {
    /// `None` unless the sentence would write such a course.
    pub fn course(&self, sentence: &Sentence, whole: &Choice) -> Option<Step> {
        let (Step::Call(call) | Step::Check(call, _)) = &whole.step else { return None };
        let lengths: Vec<_> = sentence.all().filter_map(|at| length(sentence, at)).collect();
        if !matches!(whole.label.kind(), "add_medication" | "change_medication") {
            let is_a_diary_entry = matches!(&*call.tool, "record_appointment" | "add_task" | "set_routine");
            return cycle(sentence, &lengths).filter(|_| is_a_diary_entry).map(|_| Step::Say(Remark::Unsure));
        }
        let course = match cycle(sentence, &lengths) {
            Some(cycle) => Some(cycle),
            None if changes_over_time(sentence, &lengths, call) => steps(sentence, &lengths),
            None => return None,
        };
        let read = course.and_then(|(course, words)| self.with_the_rest(course, words, sentence, whole));
        Some(match (read, &whole.step) {
            (None, _) => Step::Say(Remark::UnreadCourse),
            (Some(call), Step::Check(..)) => Step::Check(call, None),
            (Some(call), _) => Step::Call(call),
        })
    }

    fn with_the_rest(
        &self,
        course: ToolCall,
        words: Range<usize>,
        sentence: &Sentence,
        whole: &Choice,
    ) -> Option<ToolCall> {
        let after = sentence.trim("course_end", words.end..sentence.words.len());
        let text = [0..words.start, after].into_iter().filter(|part| !part.is_empty()).map(|part| sentence.quote(part));
        let text = text.collect::<Vec<_>>().join(" ");
        let rest = Sentence::read(&text, &self.cast);
        let Step::Call(mut call) = self.take_as(whole.label.name, &rest, whole.chance).step else { return None };
        let has_more_steps = ["amount", "amounts", "until"].iter().any(|name| call.arguments.contains_key(*name));
        if rest.has("then") || (has_more_steps && course.arguments.contains_key("steps")) {
            return None;
        }
        call.arguments.extend(course.arguments);
        Some(call)
    }
}

/// "Three days" or "a week", starting at this word.
fn length(sentence: &Sentence, at: usize) -> Option<Length> {
    let (count, unit) = (sentence.words.get(at)?, sentence.words.get(at + 1)?);
    let count = if count.text == "a" { 1.0 } else { words::amount(&count.text)? };
    let each = [("days", 1.0), ("weeks", 7.0)].into_iter().find(|(list, _)| unit.is(list))?.1;
    Some(Length { days: count * each, words: at..at + 2 })
}

fn word_is(sentence: &Sentence, at: Option<usize>, text: &str) -> bool {
    at.and_then(|at| sentence.words.get(at)).is_some_and(|word| word.text == text)
}

/// "21 days on, 7 days off".
fn cycle(sentence: &Sentence, lengths: &[Length]) -> Option<(ToolCall, Range<usize>)> {
    let followed_by = |text| lengths.iter().find(|length| word_is(sentence, Some(length.words.end), text));
    let (on, off) = followed_by("on").zip(followed_by("off")).filter(|(on, off)| on.words.end < off.words.start)?;
    Some((ToolCall::of("").set("cycle", json!({ "on": on.days, "off": off.days })), on.words.start..off.words.end + 1))
}

/// Those that follow "for".
fn lasting<'a>(sentence: &Sentence, lengths: &'a [Length]) -> Vec<&'a Length> {
    lengths.iter().filter(|length| word_is(sentence, length.words.start.checked_sub(1), "for")).collect()
}

fn changes_over_time(sentence: &Sentence, lengths: &[Length], call: &ToolCall) -> bool {
    let goes_on = |length: &&Length| {
        let after = sentence.trim("course_end", length.words.end..sentence.words.len());
        sentence.find("then", after).next().is_some()
    };
    let lasting = lasting(sentence, lengths);
    let has_two_strengths =
        call.text("strength").is_some_and(|strength| strength.matches("mg").count() > 1 && !strength.contains('/'));
    lasting.len() > 1 || lasting.iter().any(goes_on) || sentence.has("tapering") || has_two_strengths
}

/// "8 tablets for 3 days, then 4 for a week". Every step must be that plain, and in the same unit.
fn steps(sentence: &Sentence, lengths: &[Length]) -> Option<(ToolCall, Range<usize>)> {
    let (mut steps, mut units, mut whole) = (Vec::new(), Vec::new(), None::<Range<usize>>);
    for length in lasting(sentence, lengths) {
        let end = length.words.start - 1;
        // The figure is the last word before "for", or the one before its unit.
        let (start, (amount, unit)) =
            (end.saturating_sub(2)..end).rev().find_map(|start| Some((start, first_figure(sentence, start..end)?)))?;
        let between = whole.as_ref().map_or(start, |whole| whole.end)..start;
        if !sentence.words.get(between)?.iter().all(|word| word.is("then") || word.text == "and") {
            return None;
        }
        steps.push(json!({ "days": length.days, "amount": amount }));
        units.extend(Some(unit.trim_end_matches('s')).filter(|unit| !unit.is_empty()));
        whole = Some(whole.map_or(start, |whole| whole.start)..length.words.end);
    }
    units.dedup();
    let is_a_dose = |unit: &&str| !["am", "pm", "daily"].contains(&&*unit.to_lowercase());
    let course = ToolCall::of("").with("unit", units.first().copied());
    (steps.len() > 1 && units.len() <= 1 && units.iter().all(is_a_dose)).then(|| course.set("steps", steps)).zip(whole)
}
