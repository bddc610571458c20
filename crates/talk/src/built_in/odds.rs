//! How the household makes each meaning likelier, or less so.

use care::Waiting;

use super::calls::Heard;
use super::caution;
use super::plan::{Planner, Step};
use super::reading::{Label, Sentence, Word};

impl Planner<'_> {
    /// People seldom ask for what their role cannot do.
    pub fn permission(&self, step: &Step) -> f32 {
        let Step::Call(call) = step else { return 1.0 };
        if call.declared().is_some_and(|tool| tool.allows(self.scene.standing())) { 1.0 } else { 0.3 }
    }

    fn names_a_supplier(&self, sentence: &Sentence) -> bool {
        self.scene.suppliers().iter().any(|name| sentence.names_a_shop(name))
    }

    /// The examples know nothing of what is waiting, so an answer is likelier when its question is, and less so when not.
    pub fn readiness(&self, label: &Label, sentence: &Sentence) -> f32 {
        let is_awaited = match label.kind() {
            "respond_to_alert" => self.scene.is_waiting(Waiting::Alert),
            "answer_question" => self.scene.is_waiting(Waiting::Question),
            "raise_urgent" if self.scene.is_waiting(Waiting::Alert) => return 0.3,
            "set_supplier" | "find_available_slots" | "book_delivery" if self.names_a_supplier(sentence) => true,
            "follow_up" if !sentence.words.iter().any(Word::is_someone) && !sentence.has("another_person") => false,
            "ask_dose" | "not_yet" if caution::is_a_plain_report(sentence) => return 0.05,
            "ask_house" => return if self.scene.house_knows(sentence.text) { 5.0 } else { 1.0 },
            "confirm_action" | "never_mind" => self.is_awaited(Waiting::Approval),
            "confirm_proposal" => self.is_awaited(Waiting::Guess),
            "respond_to_request" => self.is_awaited(Waiting::Ask),
            "yes" | "no" => {
                [Waiting::Approval, Waiting::Guess, Waiting::Ask].into_iter().any(|what| self.is_awaited(what))
            }
            _ => return 1.0,
        };
        if is_awaited { 10.0 } else { 0.3 }
    }
}

/// Nor do they know the household: a sentence is likelier to change what is there, and to add what is not.
pub(super) fn fit(heard: &Heard) -> f32 {
    let is_listed = || heard.medicine().is_some_and(|said| !heard.medicines_named(&said).is_empty());
    let (is_known, adds) = match heard.label.kind() {
        "log_medication" if heard.medicine().is_none() && !heard.sentence.speaks_of_medicine() => return 0.2,
        _ if heard.span("what").or(heard.span("medicine")).is_none() => return 1.0,
        "claim_obligation" | "request_owner" | "assign_obligation" | "resolve_obligation" | "change_task" => {
            (heard.found().is_some(), false)
        }
        "change_appointment" => (!heard.appointments().is_empty(), false),
        "add_task" => (heard.found().is_some_and(|found| found.is_sure), true),
        "log_medication" | "ask_dose" | "not_yet" | "get_medications" | "change_medication" | "hold_medication" => {
            (is_listed(), false)
        }
        "add_medication" => (is_listed(), true),
        "check_inventory" | "update_supply" | "book_delivery" | "find_available_slots" => {
            (heard.names_a_supply(), false)
        }
        _ => return 1.0,
    };
    match (is_known, adds) {
        (true, false) => 2.5,
        (true, true) => 0.3,
        (false, false) => 0.6,
        (false, true) => 1.0,
    }
}
