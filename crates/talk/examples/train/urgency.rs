//! The cases for whether a sentence is a call for help.

use fastrand::Rng;
use learn::Case;
use talk::built_in::reading::{Cast, Sentence, clues};

use crate::example::Example;
use crate::voices::{mishear, speaker};

/// Calls for help and near misses are few among the examples, so each is shown this many times.
const SHOWINGS: usize = 8;
/// People bury a call for help in other talk, so this share of cases is joined to some.
const JOINED: f32 = 0.25;

/// As a yes or a no, and the same ones as a choice among all the meanings.
pub fn cases(examples: &[Example], borderline: &[Example], cast: &Cast) -> (Vec<Case>, Vec<Case>) {
    let is_urgent = |example: &Example| example.label.name == "raise_urgent";
    // "False alarm" would take back the call that it was joined to.
    let chatter: Vec<_> =
        examples.iter().filter(|example| !is_urgent(example) && example.label.kind() != "respond_to_alert").collect();
    let showings = examples.iter().map(|example| (example, if is_urgent(example) { SHOWINGS } else { 1 }));
    let (mut alone, mut among, mut random) = (Vec::new(), Vec::new(), Rng::with_seed(1));
    for (example, times) in showings.chain(borderline.iter().map(|example| (example, SHOWINGS))) {
        for _ in 0..times {
            let other = &chatter[random.usize(..chatter.len())].text;
            let text = match (random.f32() < JOINED, random.bool()) {
                (false, _) => example.text.clone(),
                (true, true) => format!("{other}. {}", example.text),
                (true, false) => format!("{}. {other}", example.text),
            };
            let mut sentence = Sentence::read(&text, cast);
            mishear(&mut sentence, example, &mut random);
            let clues = clues::with_signs(clues::of_sentence(&sentence, speaker(example, &mut random)), &sentence);
            alone.push(Case { options: vec![clues.clone()], right: usize::from(is_urgent(example)) });
            among.push(Case { options: vec![clues], right: example.label.place() });
        }
    }
    (alone, among)
}
