//! What a sentence means, where its details are and whether it is a call for help, by small networks that
//! `examples/train` writes.

mod cast;
pub mod clues;
mod details;
mod gist;
mod hearing;
mod labels;
mod sentence;

use care::Standing;
pub use cast::Cast;
pub use details::{Details, Span};
pub use labels::{LABELS, Label, SLOTS};
use learn::{Net, chances};
pub use sentence::{Class, Sentence, Word};
pub(crate) use sentence::{is_like_a_drug, plain_words};

const MEANINGS: Net = Net::new(include_bytes!("meanings.net"));
const URGENCY: Net = Net::new(include_bytes!("urgency.net"));
const CONTRAST: Net = Net::new(include_bytes!("contrast.net"));

/// Every label with its chance, likeliest first.
pub fn meanings(sentence: &Sentence, standing: Option<Standing>) -> Vec<(&'static Label, f32)> {
    let scores = MEANINGS.scores(&clues::of_sentence(sentence, standing));
    let mut ranked: Vec<_> = LABELS.iter().zip(chances(scores)).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// The odds that it is a call for help: the geometric mean of three networks', which seldom err on the same sentence.
/// One says only yes or no. The others weigh it against every other meaning, with the signs of danger and without.
pub fn urgency(sentence: &Sentence, standing: Option<Standing>) -> f32 {
    let plain = clues::of_sentence(sentence, standing);
    let signed = clues::with_signs(plain.clone(), sentence);
    let place = Label::named("raise_urgent").expect("a line of labels.txt").place();
    let votes = [(URGENCY.scores(&signed), 1), (CONTRAST.scores(&signed), place), (MEANINGS.scores(&plain), place)];
    // None may be so sure that it silences the others.
    let chances = votes.map(|(scores, place)| chances(scores)[place].clamp(1e-6, 1.0 - 1e-6));
    chances.iter().map(|chance| (chance / (1.0 - chance)).cbrt()).product()
}
