//! Doses: reports of them, and questions about them.

use std::ops::Range;

use serde_json::Value;
use words::Lean;

use super::Heard;
use super::times::{first_figure, iso};
use crate::ToolCall;
use crate::built_in::lists;
use crate::built_in::reading::Class;

/// What the tools take for whatever is due.
const WHATEVER_IS_DUE: &str = "medicines";

pub(super) fn call(heard: &Heard) -> Option<ToolCall> {
    if !matches!(heard.label.kind(), "ask_dose" | "log_medication" | "get_medications" | "snooze_reminder") {
        return None;
    }
    let (call, medicine) = (heard.bare(), heard.medicine());
    Some(match heard.label.kind() {
        "ask_dose" => {
            let day = heard
                .when(Lean::Past)
                .map(|when| (when.first.to_string(), when.last.min(heard.scene.now().date()).to_string()));
            let (from, to) = day.unzip();
            ToolCall::of("get_schedule")
                .set("medication", medicine.unwrap_or(WHATEVER_IS_DUE.into()))
                .with("from", from)
                .with("to", to)
        }
        "log_medication" => log(heard, medicine.unwrap_or(WHATEVER_IS_DUE.into())),
        "get_medications" => call.with("medication", medicine),
        "snooze_reminder" => {
            let (now, bare) =
                (heard.scene.now(), heard.span("when").map(|words| heard.sentence.trim("around_a_time", words)));
            let length = bare.as_ref().and_then(|words| {
                words::when(&format!("in {}", heard.sentence.spelt(words.clone())), &now, Lean::Future).ok()
            });
            let until = length.or_else(|| Some(heard.readable("when", Lean::Future)?.1)).and_then(|when| when.at);
            let is_a_clock = heard.words("when").first().is_some_and(|word| word.text == "at");
            let figure = bare.and_then(|words| words::amount(&heard.sentence.spelt(words))).filter(|_| !is_a_clock);
            call.with("minutes", figure.or(until.map(|at| at.duration_since(now.timestamp()).as_mins() as f64)))
                .with("medication", medicine)
        }
        _ => return None,
    })
}

impl Heard<'_> {
    pub fn medicine(&self) -> Option<String> {
        self.medicine.get_or_init(|| self.find_medicine()).clone()
    }

    /// In the speaker's own words, unless they name nothing and another word in the sentence does.
    fn find_medicine(&self) -> Option<String> {
        let (sentence, named) = (self.sentence, |said: &str| self.medicines_named(said));
        let in_other_words = |span: Range<usize>| {
            let word = |at: usize| {
                lists::group("medicine_word", &sentence.words[at].text).map_or(sentence.spelt(at..at + 1), String::from)
            };
            let is_a_change = self.label.kind() == "change_medication";
            span.filter(|at| {
                !(sentence.words[*at].is("beside_a_medicine") || is_a_change && sentence.words[*at].is("part_of_day"))
            })
            .map(word)
            .collect::<Vec<_>>()
            .join(" ")
        };
        let wanted = 0..sentence.exception().map_or(sentence.words.len(), |words| words.start);
        let spans =
            self.spans("medicine").map(|span| span.start..span.end.min(wanted.end)).filter(|span| !span.is_empty());
        let marked = spans.map(|span| {
            let said = sentence.spelt(span.clone()).replace('+', "and");
            Some(in_other_words(span))
                .filter(|other| {
                    *other != said
                        && (self.label.kind() == "change_medication" || named(&said).is_empty())
                        && !named(other).is_empty()
                })
                .unwrap_or(said)
        });
        let mut marked: Vec<_> = marked.collect();
        // A change is to one medicine. In a report, another span is kept if it might be a drug, so that the tool asks.
        let might_be_a_drug = |said: &str| {
            self.label.kind() == "log_medication"
                && (recall::kinds(said).is_empty() || recall::topic(said) == recall::Topic::Health)
        };
        if marked.len() > 1 && marked.iter().any(|said| !named(said).is_empty()) {
            marked.retain(|said| !named(said).is_empty() || might_be_a_drug(said));
        }
        let marked = Some(marked.join(" and ")).filter(|said| !said.is_empty());
        let is_particular = |said: &String| {
            !words::is_vague(said)
                && named(said).len() == 1
                && !said.split(' ').all(|word| lists::is("general_medicine", word))
        };
        let has_a_name = marked.as_ref().is_some_and(|said| said != WHATEVER_IS_DUE && !words::is_vague(said));
        let could_name = |at: &usize| sentence.words[*at].class == Class::Medicine || sentence.words[*at].is("purpose");
        let mut elsewhere: Vec<_> = wanted
            .clone()
            .filter(|_| !has_a_name)
            .filter(could_name)
            .map(|at| in_other_words(at..at + 1))
            .filter(is_particular)
            .collect();
        elsewhere.dedup_by_key(|said| named(said));
        Some(elsewhere.join(" and ")).filter(|said| !said.is_empty()).or(marked)
    }

    /// An amount that the network did not mark.
    fn share(&self) -> Option<f64> {
        let (words, name) = (&self.sentence.words, self.span("medicine")?.start);
        let is_free =
            |at: usize| !self.spans("when").any(|when| when.contains(&at)) && (at == 0 || !words[at - 1].is("at"));
        let lead = self.sentence.find("share", 0..name).find(|lead| lead.end == name && is_free(lead.start))?;
        // "Her two morning tablets" may be two medicines.
        let is_one_medicine = self.medicines_named(&self.medicine()?).len() == 1;
        lists::value("share", &words[lead]).filter(|_| is_one_medicine)?.parse().ok()
    }

    /// "Bang on six" is no amount.
    fn is_a_time(&self, slot: &str) -> bool {
        self.span(slot).is_some_and(|words| self.sentence.words[..words.start].last().is_some_and(|last| last.is("at")))
    }

    /// A time that cannot be read is asked about, but "after her bath" says nothing that the dose's own time does not.
    fn taken_at(&self) -> Option<String> {
        let is_a_time = self.words("when").iter().any(|word| word.class != Class::Plain || word.is("past"));
        let unmarked = || {
            let outside = self.outside_all_but("when").into_iter().map(|words| self.sentence.spelt(words));
            let when = words::split_when(&outside.collect::<Vec<_>>().join(" "), &self.scene.now(), Lean::Past).1?;
            let part = when.part_of_day.and(lists::value("part_of_day", &self.sentence.words));
            Some(format!("{} {}", iso(when, &self.scene.now()), part.unwrap_or_default()).trim().into())
        };
        let marked = self.readable("when", Lean::Past).map(|(words, _)| words);
        marked.or_else(|| self.said("when").filter(|_| is_a_time)).or_else(unmarked)
    }
}

fn log(heard: &Heard, mut medicine: String) -> ToolCall {
    let sentence = heard.sentence;
    let marked = heard.span("amount").filter(|_| !heard.is_a_time("amount"));
    let figure = marked.clone().and_then(|words| first_figure(sentence, words)).map(|(amount, _)| amount);
    let mut amount = figure.or_else(|| heard.share()).map(Value::from);
    // The tool asks how many that was.
    amount = amount.or(sentence.has("doubled").then(|| "more than usual".into()));
    // A strength is never a count. It names the medicine, or else the tool asks how many that was.
    let is_a_strength = |at: &usize| {
        let word = &sentence.words[*at];
        let unit = word.text.trim_start_matches(|letter: char| !letter.is_alphabetic());
        word.class == Class::Number
            && (lists::is("strength", unit) || sentence.words.get(at + 1).is_some_and(|next| next.is("strength")))
    };
    let strength =
        sentence.all().filter(|at| !heard.spans("medicine").any(|words| words.contains(at))).find(is_a_strength);
    if let Some((at, (figure, unit))) =
        strength.and_then(|at| Some((at, first_figure(sentence, at..sentence.words.len())?)))
    {
        let strength = format!("{figure} {}", unit.split(' ').next().unwrap_or_default());
        amount = amount.filter(|_| marked.is_some_and(|words| !words.contains(&at)));
        match heard.medicines_named(&format!("{medicine} {strength}")).len() {
            1 => medicine = format!("{medicine} {strength}"),
            _ => amount = amount.or(Some(strength.into())),
        }
    }
    // The tool leaves out whatever follows "except".
    let is_a_handful = heard.medicines_named(&medicine).len() > 1 && !medicine.contains(" and ");
    let left_out =
        sentence.exception().filter(|_| is_a_handful).map(|words| sentence.spelt(sentence.trim("except", words)));
    let medicine = left_out.map_or(medicine.clone(), |left_out| format!("{medicine} except {left_out}"));
    heard.bare().set("medication", medicine).with("at", heard.taken_at()).with("amount", amount)
}
