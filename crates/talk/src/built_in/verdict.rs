//! Whether the likeliest meaning is acted on, asked about first, or left.

use care::{Remark, Standing, Waiting};

use super::assent::yes_or_no;
use super::caution;
use super::gaps::{has_no_schedule, is_for_a_new_job, lacking};
use super::plan::{Choice, Planner, Step};
use super::reading::{Class, Sentence};
use crate::ToolCall;

/// From here it is a call for help. It is low because a false alarm costs far less than a lost call.
const URGENT: f32 = 0.08;
/// Likewise for what surely has another meaning, and for what is surely a plain answer or none of Kinward's business.
const URGENT_AS_WELL: f32 = 0.15;
const URGENT_ANYWAY: f32 = 0.3;
/// From here the speaker is asked whether it is one, unless it surely means something else.
const PERHAPS_URGENT: f32 = 0.03;
const READS: f32 = 0.2;
/// Below this, a write is asked about first.
const WRITES: f32 = 0.7;
/// Likewise for what is hard to take back, stops others from acting, or troubles someone for an answer.
pub(super) const GRAVE: f32 = 0.9;
/// Below this it is not worth asking about.
const WORTH_ASKING: f32 = 0.3;

impl Planner<'_> {
    pub fn choose(&self, sentence: &Sentence) -> Choice {
        let (mut choices, urgent) = (self.weigh(sentence), self.urgency(sentence));
        let is_perhaps_not_ours = choices.iter().any(|choice| choice.label.name == "none" && choice.chance >= READS);
        let best = choices.swap_remove(0);
        if let Some(label) = self.overruled(sentence, &best, urgent) {
            return match label {
                "raise_urgent" => self.take_as(label, sentence, urgent),
                _ => self.with_care(self.take_as(label, sentence, best.chance), sentence, false),
            };
        }
        let best = self.with_care(best, sentence, is_perhaps_not_ours);
        let is_unsettled = matches!(best.step, Step::Say(Remark::Unsure | Remark::NotOurs) | Step::Check(..));
        let step = Step::Check(ToolCall::of("raise_urgent").set("what", sentence.text), None);
        let may_be_urgent = best.label.name == "raise_urgent" || is_unsettled && urgent >= PERHAPS_URGENT;
        if may_be_urgent { Choice { step, ..best } } else { best }
    }

    /// The label that a rule puts in the place of the likeliest.
    fn overruled(&self, sentence: &Sentence, best: &Choice, urgent: f32) -> Option<&'static str> {
        let (kind, has_a_flag) = (best.label.kind(), caution::has_a_red_flag(sentence));
        // These are said in an emergency too, and use its words.
        let is_about_help = matches!(kind, "respond_to_alert" | "get_emergency_sheet" | "change_household")
            && best.chance >= WRITES.max(urgent);
        let enough = match kind {
            _ if best.chance < GRAVE || kind == "raise_urgent" => URGENT,
            _ if kind == "none" || yes_or_no(best.label).is_some() => URGENT_ANYWAY,
            _ => URGENT_AS_WELL,
        };
        let is_likely = urgent >= enough;
        let names_another =
            sentence.words.iter().any(|word| word.class == Class::Member) && !sentence.has("first_person");
        match kind {
            _ if is_likely && !has_a_flag && sentence.has("no_need") => Some("thanks"),
            _ if is_likely && urgent < GRAVE && caution::denies_every_flag(sentence) => Some("daily_checkin"),
            _ if is_likely && !is_about_help => Some("raise_urgent"),
            "respond_to_alert" if caution::forbids(sentence, "well") && self.scene.is_waiting(Waiting::Alert) => {
                Some("raise_urgent")
            }
            _ if caution::forbids(sentence, kind) && best.label.name != "set_availability available=true" => {
                Some("never_mind")
            }
            "log_medication" if caution::asks(sentence) => Some("ask_dose"),
            "resolve_obligation" if caution::asks(sentence) => Some("get_promises"),
            "claim_obligation" | "yes" | "respond_to_request" if names_another && sentence.has("will_do") => {
                Some("relay accept=true")
            }
            _ => None,
        }
    }

    fn with_care(&self, choice: Choice, sentence: &Sentence, is_perhaps_not_ours: bool) -> Choice {
        let Step::Call(call) = choice.step.clone() else { return choice };
        let is_safer_made = call.declared().is_some_and(|tool| tool.read_only)
            || call.tool == "get_messages"
            || call.arguments.get("approve").is_some_and(|yes| *yes == false)
            || matches!(&*call.tool, "daily_checkin" | "add_note") && caution::has_a_red_flag(sentence)
            || call.tool == "ask_house" && self.scene.house_knows(sentence.text);
        let is_grave = matches!(
            &*call.tool,
            "forget_fact" | "ask_house" | "change_medication" | "respond_to_alert" | "confirm_action" | "add_member"
        ) || call.arguments.contains_key("status");
        let is_in_doubt = choice.doubt.is_some() || self.is_in_doubt(&call, &choice, sentence);
        let is_a_question_anyway =
            || lacking(&call).is_some() || is_for_a_new_job(&call, self.scene) || has_no_schedule(&call);
        let step = match choice.chance {
            chance if is_safer_made && chance >= READS => Step::Call(call),
            chance if !is_in_doubt && chance >= if is_grave || is_perhaps_not_ours { GRAVE } else { WRITES } => {
                Step::Call(call)
            }
            chance if chance < WORTH_ASKING || is_perhaps_not_ours => Step::Say(Remark::Unsure),
            _ if !is_in_doubt && is_a_question_anyway() => Step::Call(call),
            _ => Step::Check(call, choice.doubt.clone()),
        };
        Choice { step, ..choice }
    }

    /// Words that make a write unsafe without a yes, however sure the network is.
    fn is_in_doubt(&self, call: &ToolCall, choice: &Choice, sentence: &Sentence) -> bool {
        let is_about_something_else = |last: &ToolCall| {
            !matches!(&*last.tool, "get_messages" | "get_shift_brief" | "get_promises" | "respond_to_request")
        };
        match &*call.tool {
            "log_medication" if call.arguments.contains_key("skipped") => {
                ["again", "tentative", "part_taken"].iter().any(|list| sentence.has(list))
            }
            "log_medication" => caution::denies_or_plans(sentence),
            // A long report that names no job is more likely of one that was not recognised than of the last one spoken of.
            "resolve_obligation" => {
                caution::denies_or_plans(sentence)
                    || call.text("work").is_some_and(words::is_vague) && sentence.words.len() > 5
            }
            // "Turn the fan off, I'm cold" is more likely meant for another assistant.
            "daily_checkin" => sentence.has("appliance"),
            // An "ok" may only be to what Kinward has just said.
            "respond_to_request"
                if choice.label.name == "yes" && self.thread.last.as_ref().is_some_and(is_about_something_else) =>
            {
                true
            }
            "respond_to_request" | "claim_obligation" | "confirm_action" => {
                sentence.has("tentative") || sentence.has("condition")
            }
            // With nobody named and no "I", it may be of someone whose name was misheard.
            "set_availability" if call.text("who").is_none() && !sentence.has("first_person") => true,
            "change_medication" | "forget_fact" | "respond_to_alert" | "change_task" | "change_appointment"
            | "change_member" | "add_medication" | "set_availability" => sentence.has("tentative"),
            _ => false,
        }
    }

    /// "I'm dizzy, should I still take it?" must reach the family, whatever else it means.
    pub fn check_in(&self, sentence: &Sentence, whole: &Choice) -> Option<Step> {
        let is_of_them = self.cast.standing == Some(Standing::CaredFor)
            || sentence.words.iter().any(|word| word.class == Class::CaredFor || word.is("another_person"));
        let would_be_lost =
            matches!(whole.label.kind(), "log_medication" | "not_yet" | "advice" | "snooze_reminder" | "add_task")
                || whole.step == Step::Say(Remark::Unsure);
        (is_of_them && would_be_lost && caution::has_a_red_flag(sentence))
            .then(|| self.take_as("daily_checkin", sentence, 1.0).step)
    }
}
