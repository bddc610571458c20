//! Labelled households, and how well the search does on them. The tests, the training and the evaluation share this file.

#[path = "score.rs"]
mod score;

use std::{fs, path::Path};

use recall::{Key, Search, Topic};
use serde::{Deserialize, de::value};

pub use score::{Score, Share};

/// As many facts as a household has.
pub const WHOLE: usize = usize::MAX;
/// Every house starts small, and a guest hears only a little of a large one.
pub const SIZES: [usize; 5] = [1, 3, 10, 25, WHOLE];

#[derive(Default)]
pub struct Household {
    pub facts: Vec<Fact>,
    pub questions: Vec<Question>,
}

pub struct Fact {
    /// As it was taught, and then its translations.
    pub wordings: Vec<String>,
    pub topic: Topic,
    pub secret: bool,
}

pub struct Question {
    /// As it was asked, and then any translation into English.
    pub wordings: Vec<String>,
    pub answer: Option<usize>,
}

/// Those in one folder beside this file, in the order of their names.
pub fn households(folder: &str) -> Vec<Household> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../recall/evaluation").join(folder);
    let mut files: Vec<_> = fs::read_dir(folder).expect("a folder").map(|file| file.expect("a file").path()).collect();
    files.sort();
    files.iter().map(|file| Household::parse(&fs::read_to_string(file).expect("text"))).collect()
}

impl Household {
    fn parse(text: &str) -> Self {
        let mut house = Self::default();
        for (tag, rest) in text.lines().filter_map(|line| line.split_once(' ')).filter(|(tag, _)| *tag != "#") {
            let mut parts: Vec<String> = rest.split('|').map(|part| part.trim().to_owned()).collect();
            match tag {
                "F" => {
                    let labels = parts.remove(0);
                    let topic = value::StrDeserializer::<value::Error>::new(labels.trim_end_matches(" secret"));
                    let topic = Topic::deserialize(topic).expect("a fact begins with its topic");
                    house.facts.push(Fact { wordings: parts, topic, secret: labels.ends_with(" secret") });
                }
                "T" => house.facts.last_mut().expect("a fact comes first").wordings.extend(parts.pop()),
                "Q" => house.questions.push(Question { wordings: parts, answer: house.facts.len().checked_sub(1) }),
                "N" => house.questions.push(Question { wordings: parts, answer: None }),
                _ => panic!("no line begins with {tag}"),
            }
        }
        house
    }

    /// As a host would ask if it translated every `nth` question that needs it.
    pub fn translating(mut self, nth: usize) -> Self {
        let translated = self.questions.iter_mut().filter(|question| question.wordings.len() > 1);
        translated.enumerate().filter(|(at, _)| at % nth != 0).for_each(|(_, question)| question.wordings.truncate(1));
        self
    }

    /// Its facts dealt into houses of this size, the same way for the same seed. Any left over are dropped.
    pub fn cut(&self, size: usize, seed: u64) -> Vec<Vec<usize>> {
        let mut facts: Vec<usize> = (0..self.facts.len()).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut facts);
        let mut houses: Vec<_> = facts.chunks_exact(size.min(facts.len())).map(<[usize]>::to_vec).collect();
        houses.iter_mut().for_each(|house| house.sort_unstable());
        houses
    }

    /// Every question is put to each of the houses of this size that it is cut into.
    pub fn score(&self, search: Search, size: usize, mut key: impl FnMut(&[String]) -> Key) -> Score {
        let keys: Vec<Key> = self.facts.iter().map(|fact| key(&fact.wordings)).collect();
        let houses = self.cut(size, 0);
        let mut score = Score::default();
        for question in &self.questions {
            let asked = key(&question.wordings);
            let mut is_misled = false;
            for house in &houses {
                let facts: Vec<&Key> = house.iter().map(|at| &keys[*at]).collect();
                let given = search.answers(&asked, &facts).first().map(|at| house[*at]);
                score = score + Score::of(given, question.answer.filter(|answer| house.contains(answer)));
                is_misled |= given.is_some();
            }
            if question.answer.is_none() {
                score.misled = score.misled + Share::of(is_misled);
            }
        }
        score
    }

    pub fn topics_right(&self) -> Share {
        self.facts.iter().map(|fact| Share::of(recall::topic(&fact.wordings[0]) == fact.topic)).sum()
    }

    /// Of the facts with this label.
    pub fn look_secret(&self, label: bool) -> Share {
        let labelled = self.facts.iter().filter(|fact| fact.secret == label);
        labelled.map(|fact| Share::of(recall::looks_secret(&fact.wordings[0]))).sum()
    }
}
