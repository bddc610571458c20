//! The cases for what a sentence means, and for where its details are.

use fastrand::Rng;
use learn::Case;
use talk::built_in::reading::{Cast, SLOTS, Sentence, clues};

use crate::example::Example;
use crate::voices::{mishear, speaker};

/// Each example is shown as it was written, and then this many times as it might have been misheard.
const VARIANTS: usize = 2;

pub fn cases(examples: &[Example], cast: &Cast) -> (Vec<Case>, Vec<Case>) {
    let (mut meanings, mut details, mut random) = (Vec::new(), Vec::new(), Rng::with_seed(1));
    for example in examples {
        let written = Sentence::read(&example.text, cast);
        let slots = example.slots(&written);
        // Now, so that the variants share it.
        written.gist();
        for variant in 0..=VARIANTS {
            let (mut sentence, mut standing) = (written.clone(), Some(example.standing));
            if variant > 0 {
                mishear(&mut sentence, example, &mut random);
                standing = speaker(example, &mut random);
            }
            let right = example.label.place();
            meanings.push(Case { options: vec![clues::of_sentence(&sentence, standing)], right });
            for at in sentence.all().filter(|_| variant < VARIANTS && !example.label.slots.is_empty()) {
                let right = SLOTS.iter().position(|slot| *slot == slots[at]).expect("a slot");
                details.push(Case { options: vec![clues::of_word(&sentence, example.label, &slots[..at])], right });
            }
        }
    }
    (meanings, details)
}
