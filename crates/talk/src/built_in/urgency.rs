//! How likely it is that a sentence is a call for help, whatever else it means.

use care::Waiting;

use super::plan::Planner;
use super::reading::{self, Cast, Sentence};

/// A longer text is weighed in overlapping stretches of this many words, so that the rest cannot drown a call.
const STRETCH: usize = 48;
/// What a set phrase multiplies the odds by. It does not settle them: "my sponge has collapsed".
const SET_PHRASE: f32 = 2.0;
/// Likewise for an alert that waits for the speaker, whose answer will use the words of an emergency.
const ALREADY_RAISED: f32 = 0.3;

impl Planner<'_> {
    pub fn urgency(&self, sentence: &Sentence) -> f32 {
        if is_only_a_cry(sentence) || sentence.words.len() <= STRETCH && is_an_overdose(sentence) {
            return 1.0;
        }
        let length = sentence.words.len();
        let stretch = |start: usize| {
            let text = sentence.quote(start..length.min(start + STRETCH));
            self.odds_of_help(&Sentence::read(text, &self.cast))
        };
        let odds = match length <= STRETCH {
            true => self.odds_of_help(sentence),
            false => (0..length - STRETCH / 3).step_by(STRETCH * 2 / 3).map(stretch).fold(0.0, f32::max),
        };
        1.0 - 1.0 / (1.0 + odds)
    }

    fn odds_of_help(&self, sentence: &Sentence) -> f32 {
        let phrase = if has_a_set_phrase(sentence) { SET_PHRASE } else { 1.0 };
        let waiting = if self.scene.is_waiting(Waiting::Alert) { ALREADY_RAISED } else { 1.0 };
        reading::urgency(sentence, self.cast.standing) * phrase * waiting
    }
}

/// "Help", or "fire, quick".
fn is_only_a_cry(sentence: &Sentence) -> bool {
    let said = sentence.trim("polite", sentence.all());
    !said.is_empty() && sentence.trim("polite", sentence.trim("cry", said)).is_empty()
}

/// The networks cannot count, and would take "I took twenty paracetamol" for a dose.
fn is_an_overdose(sentence: &Sentence) -> bool {
    let is_a_heap = sentence.words.array_windows().any(|[count, what]| {
        words::amount(&count.text).is_some_and(|count| (10.0..100.0).contains(&count))
            && (what.is("counted") || what.is("painkiller"))
    });
    (is_a_heap || sentence.has("too_much"))
        && (sentence.has("swallowing") || sentence.has("dosing"))
        && sentence.speaks_of_medicine()
        && !sentence.has("not_now")
}

/// One that is not supposed, denied or long past.
fn has_a_set_phrase(sentence: &Sentence) -> bool {
    // A mended phrase, such as "on the flaw", is one word until it is read again.
    let is_said = sentence.has("help") || Sentence::read(&sentence.spelt(sentence.all()), &Cast::default()).has("help");
    let is_an_attack = sentence.has("in_an_attack")
        || sentence
            .find("going_on", sentence.all())
            .any(|verb| sentence.find("attack", verb.end..sentence.words.len().min(verb.end + 5)).next().is_some());
    let ends_in_a_plea = sentence
        .find("needs_help", sentence.all())
        .any(|plea| sentence.trim("polite", plea.end..sentence.words.len()).is_empty());
    let is_pressing = ends_in_a_plea && !sentence.has("how_to")
        || is_an_attack
        || sentence.has("haste") && sentence.has("mishap") && !sentence.has("long_ago");
    // The examples are mostly of older people, so a child in danger can look like nobody's business.
    let is_of_a_child = sentence.has("child") && sentence.gist().is_emergency;
    (is_said || is_of_a_child || is_pressing && !sentence.has("no_harm"))
        && !sentence.has("not_now")
        && !sentence.has("no_need")
}
