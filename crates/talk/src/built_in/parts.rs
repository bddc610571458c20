//! Two things in one sentence: "she's had her drops and we're out of pads".

use std::ops::Range;

use super::caution;
use super::gaps::lacking;
use super::plan::{Choice, Planner, Step};
use super::reading::Sentence;

/// In words: of a part, and of a text that is anything but one message or note.
const SHORTEST: usize = 3;
const LONGEST: usize = 80;
/// Each part must be this sure by itself, because most sentences with an "and" say one thing.
const SURE: f32 = 0.9;
/// For the end of one part, and for all of them: each try reads the rest of the text again.
const MOST_TRIED: usize = 4;
const MOST_TRIED_IN_ALL: usize = 8;

impl Planner<'_> {
    /// The steps of its parts, if it has more than one. A message, a note or a fact may hold anything, and stays whole.
    pub fn parts(&self, sentence: &Sentence, whole: &Choice) -> Option<Vec<Step>> {
        (sentence.words.len() <= LONGEST).then(|| self.split(sentence, whole, &mut (0..MOST_TRIED_IN_ALL)))?
    }

    fn split(&self, sentence: &Sentence, whole: &Choice, tries: &mut Range<usize>) -> Option<Vec<Step>> {
        joints(sentence).filter(|_| !whole.raises_an_alert()).find_map(|joint| {
            tries.next()?;
            let first = Sentence::read(sentence.text[..sentence.words[joint.start].place.start].trim(), &self.cast);
            let holds_anything = |one: &Choice| one.label.slots.contains(&"text") || one.label.name == "raise_urgent";
            let one = Some(self.choose(&first))
                .filter(|one| is_sure(one) && !holds_anything(one) && !is_an_aside(one, &first))?;
            let rest = Sentence::read(&sentence.text[sentence.words[joint.end].place.start..], &self.cast);
            let other = Some(self.choose(&rest))
                .filter(|other| !is_an_aside(other, &rest) && !are_one_thing(&one, other, &rest))?;
            // Nothing follows the last part, so its details can be read back.
            let may_end = is_sure(&other) || other.chance >= SURE && other.doubt.is_some();
            let others = self.split(&rest, &other, tries).or(may_end.then(|| vec![other.step.clone()]))?;
            Some([vec![one.step], others].concat())
        })
    }
}

fn joints(sentence: &Sentence) -> impl Iterator<Item = Range<usize>> {
    let pauses = sentence.all().filter(|at| matches!(sentence.words[*at].stop, Some('.' | '?' | '!' | ';')));
    let joints = sentence.find("joint", sentence.all()).chain(pauses.map(|at| at + 1..at + 1));
    joints.filter(|joint| joint.start >= SHORTEST && joint.end + SHORTEST <= sentence.words.len()).take(MOST_TRIED)
}

fn is_sure(part: &Choice) -> bool {
    // What "undo" means hangs on the rest of the sentence.
    part.chance >= SURE && matches!(&part.step, Step::Call(call) if lacking(call).is_none() && call.tool != "undo")
}

fn are_one_thing(one: &Choice, other: &Choice, rest: &Sentence) -> bool {
    let goes_on = !one.label.slots.contains(&"what")
        || one.label.name == "record_order"
        || rest.text.to_lowercase().starts_with("it ");
    // "I've nothing on that I can't move, and I'd be glad to" is one answer, and neither a no nor then a yes.
    let are_answers = [one, other].iter().all(|part| is_an_answer(part));
    one.label == other.label && goes_on || one.step == other.step || are_answers
}

fn is_an_answer(part: &Choice) -> bool {
    matches!(&part.step, Step::Call(call) if (call.tool.starts_with("respond_to") || call.tool.starts_with("confirm")) && !call.arguments.contains_key("work"))
}

/// "Bit of a faff" and "I let her sleep" are no check-ins: as one part of a sentence, that needs a feeling or a reading.
fn is_an_aside(part: &Choice, said: &Sentence) -> bool {
    let tells = said.has("feeling") || said.has("reading") || caution::has_a_red_flag(said);
    let has_a_figure = matches!(&part.step, Step::Call(call) if call.arguments.contains_key("sleep_hours"));
    part.label.name == "daily_checkin" && !tells && !has_a_figure
}
