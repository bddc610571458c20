//! Short replies, which make sense only after what was last said: "yes", "the second one", "quarter to four", "no, Friday".

mod answers;
mod correction;
mod times;

use std::ops::Range;

use care::{Remark, Want};

use super::Open;
use super::assent::yes_or_no;
use super::gaps::lacking;
use super::plan::{Choice, Planner, Step};
use super::reading::{Class, Sentence};
use crate::ToolCall;

/// The arguments that say what a call is about, and when.
const SUBJECTS: [&str; 10] =
    ["work", "appointment", "medication", "item", "fact", "subject", "name", "what", "who", "question"];
const TIMES: [&str; 8] = ["at", "due", "arrives", "slot", "hold_until", "from", "date", "starts"];
/// A sentence that is this surely a request of its own is not an answer.
const NEW_REQUEST: f32 = 0.9;
const LONGEST_NAME: usize = 5;

impl Planner<'_> {
    pub fn reply(&self, sentence: &Sentence, alone: &Choice) -> Option<Vec<Step>> {
        let last = self.thread.last.clone().filter(|_| !alone.raises_an_alert())?;
        let is_asking = self.thread.open.is_some() || self.thread.wants.is_some_and(|want| want != Want::Guess);
        let said = sentence.trim("polite", sentence.trim("correction", sentence.trim("polite", sentence.all())));
        let is_own_request = alone.chance >= NEW_REQUEST
            && said.len() > 3
            && yes_or_no(alone.label).is_none()
            && matches!(alone.step, Step::Call(_));
        if is_asking && said.len() > LONGEST_NAME && self.is_of_another_medicine(sentence, &last) {
            return None;
        }
        let yes =
            yes_or_no(alone.label)
                .filter(|_| alone.chance > 0.5)
                .or(is_all("that_one", sentence, sentence.all()).then_some(true));
        let reply = Reply { planner: self, sentence, said, last, yes };
        let calls = match (&self.thread.open, self.thread.wants) {
            (Some(Open::Check), _) if yes == Some(true) => Some(vec![reply.last.clone()]),
            (Some(Open::NewJob), _) if yes == Some(true) => {
                Some(vec![ToolCall::of("add_task").with("what", reply.last.text("work")), reply.last.clone()])
            }
            (Some(Open::Lacking(name)), _) if !is_own_request && yes.is_none() => {
                reply.detail(name).map(|call| vec![call])
            }
            (Some(Open::Check), _) | (None, None | Some(Want::Guess)) => reply.correction(),
            (_, Some(Want::Whom)) if sentence.has("both") => {
                Some(self.thread.options.iter().map(|who| reply.last.clone().set("about", who.as_str())).collect())
            }
            (_, Some(Want::Whom | Want::Supplier | Want::Unit))
                if reply.said.len() > LONGEST_NAME && reply.option().is_none() =>
            {
                None
            }
            (_, Some(want)) if !is_own_request => {
                // Half an answer is met with the question again, and is not taken for a new request.
                let is_adrift = matches!(&alone.step, Step::Check(..))
                    || matches!(&alone.step, Step::Call(call) if lacking(call).is_some());
                let again = || (is_adrift && !self.thread.is_done && yes.is_none()).then(|| vec![reply.last.clone()]);
                reply.wanted(want).map(|call| vec![call]).or_else(|| reply.correction()).or_else(again)
            }
            _ => None,
        };
        let dropped = (is_asking && yes == Some(false)).then(|| vec![Step::Say(Remark::Dropped)]);
        calls.map(|calls| calls.into_iter().map(Step::Call).collect()).or(dropped)
    }

    fn is_of_another_medicine(&self, sentence: &Sentence, last: &ToolCall) -> bool {
        let named = |said: &str| self.cast.medicines_named(said, self.scene);
        let before = last.text("medication").map(named).filter(|named| named.len() == 1);
        let medicines = sentence.words.iter().filter(|word| word.class == Class::Medicine);
        let now: Vec<_> = medicines.flat_map(|word| named(&word.text)).collect();
        before.is_some_and(|before| !now.is_empty() && !now.contains(&before[0]))
    }
}

struct Reply<'a> {
    planner: &'a Planner<'a>,
    sentence: &'a Sentence<'a>,
    /// Its words, without "no", "I meant" and the like.
    said: Range<usize>,
    last: ToolCall,
    yes: Option<bool>,
}

impl Reply<'_> {
    fn words(&self) -> &str {
        self.sentence.quote(self.said.clone())
    }

    fn has(&self, list: &str) -> bool {
        self.sentence.has(list)
    }

    fn first_taken(&self, names: &[&'static str]) -> Option<&'static str> {
        let given = names.iter().find(|name| self.last.arguments.contains_key(**name));
        given.or_else(|| names.iter().find(|name| self.last.takes(name))).copied()
    }
}

fn is_all(list: &str, sentence: &Sentence, words: Range<usize>) -> bool {
    !words.is_empty() && sentence.trim(list, sentence.trim("polite", words)).is_empty()
}
