//! The examples' household, and the other ways in which each example might have reached the planner.

use std::collections::BTreeMap;

use care::{Someone, Standing};
use fastrand::Rng;
use talk::built_in::reading::{Cast, Class, Sentence};

use crate::example::Example;

const CARED_FOR: [&str; 3] = ["Ada", "Walter", "Lakshmi"];
const MEMBERS: [&str; 8] = ["Ben", "Cleo", "Dev", "Eli", "Hana", "Musa", "Nina", "Omar"];

pub fn cast(examples: &[Example]) -> Cast {
    let person = |name: &str, is_cared_for| Someone { names: vec![name.into()], is_cared_for, is_speaker: false };
    let people = CARED_FOR.map(|name| person(name, true)).into_iter().chain(MEMBERS.map(|name| person(name, false)));
    Cast::naming(people.collect(), &medicines(examples))
}

/// Words that the examples mark as a medicine by themselves, and seldom use for anything else.
fn medicines(examples: &[Example]) -> Vec<String> {
    let nobody = Cast::default();
    let mut uses = BTreeMap::<String, (usize, usize)>::new();
    for example in examples {
        let sentence = Sentence::read(&example.text, &nobody);
        let slots = example.slots(&sentence);
        let is_alone = slots.iter().filter(|slot| **slot == "medicine").count() == 1;
        for (word, slot) in sentence.words.iter().zip(&slots) {
            let (alone, all) = uses.entry(word.text.clone()).or_default();
            (*alone, *all) = (*alone + usize::from(is_alone && *slot == "medicine"), *all + 1);
        }
    }
    uses.into_iter().filter(|(_, (alone, all))| alone * 3 >= *all).map(|(word, _)| word).collect()
}

/// Its own speaker half of the time, so that the networks do not lean on who it is.
pub fn speaker(example: &Example, random: &mut Rng) -> Option<Standing> {
    Some(example.standing).filter(|_| random.bool()).or(random.choice([None, Some(Standing::Caregiver)]).flatten())
}

/// Takes away punctuation and capitals, and makes some names ones that the household does not know.
pub fn mishear(sentence: &mut Sentence, example: &Example, random: &mut Rng) {
    // Only its question mark tells "she took it?" from "she took it".
    let is_spoken = random.f32() < 0.6 && (example.label.name != "ask_dose" || sentence.words[0].is("asking"));
    for word in &mut sentence.words {
        if is_spoken {
            (word.stop, word.is_capitalised) = (None, false);
        }
        match word.class {
            Class::Medicine if random.f32() < 0.4 => word.class = Class::Plain,
            Class::Medicine | Class::Member if random.f32() < 0.25 => {
                (word.class, word.text) = (Class::Plain, (0..6).map(|_| random.lowercase()).collect());
            }
            _ => {}
        }
    }
}
