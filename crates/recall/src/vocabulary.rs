//! The senses that all languages share, and each language's words for them. `languages/README.md` has the format.

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, de::value::StrDeserializer};

use crate::{Topic, sound};

/// English is first: it defines the senses, and every other language borrows its words.
const FILES: [(&str, &str); 4] = [
    ("en", include_str!("../languages/en.txt")),
    ("hi", include_str!("../languages/hi.txt")),
    ("mr", include_str!("../languages/mr.txt")),
    ("es", include_str!("../languages/es.txt")),
];

static SENSES: LazyLock<HashMap<&str, Sense>> = LazyLock::new(senses);
pub(crate) static LANGUAGES: LazyLock<[Language; FILES.len()]> = LazyLock::new(|| FILES.map(Language::parse));

/// The part that a word plays in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// Says nothing about the subject: "the", "behind", "not".
    Grammar,
    /// The sort of answer that is wanted: "where", "how much".
    Ask,
    /// Easily left out of a paraphrase: "use", "house".
    Light,
    /// What is done, or how something is: "pay", "broken".
    Act,
    /// Tells two of a thing apart: "upstairs", "Monday".
    Which,
    /// What is wanted of a thing: its "code", its "dose".
    Detail,
    Thing,
    Name,
    Number,
    /// Not in the vocabulary.
    Unknown,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["grammar", "ask", "light", "act", "which", "detail", "thing", "name", "number", "unknown"][self as usize]
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Sense {
    pub name: &'static str,
    pub role: Role,
    pub topic: Option<Topic>,
    /// What it is a sort of, narrowest first.
    pub kinds: Vec<&'static str>,
    /// Senses that a fact may use when a question uses this one.
    pub near: Vec<&'static str>,
}

impl Sense {
    pub fn named(name: &str) -> Option<&'static Sense> {
        SENSES.get(name)
    }

    pub fn is(&self, kind: &str) -> bool {
        self.name == kind || self.kinds.contains(&kind)
    }
}

/// What a word or phrase says: one or more parts ("bedtime" is sleep and when), each in any of several senses.
pub(crate) type Entry = Vec<Vec<&'static Sense>>;

#[derive(Default)]
pub(crate) struct Language {
    pub code: &'static str,
    file: &'static str,
    entries: HashMap<String, Entry>,
    /// The length of the longest phrase that each word begins.
    phrase_lengths: HashMap<String, usize>,
    /// Words by how they sound, for finding them from another script. Few texts need them.
    sounds: OnceLock<HashMap<String, String>>,
    /// Sorted, for correcting spelling.
    long_words: Vec<String>,
    figures: HashMap<String, &'static str>,
    cases: Vec<String>,
    locatives: Vec<String>,
    endings: Vec<(String, String)>,
}

impl Language {
    fn parse((code, file): (&'static str, &'static str)) -> Language {
        let mut language = Language { code, file, ..Language::default() };
        for (section, left, right) in lines(file) {
            let senses: Vec<_> = left.split('+').filter_map(|name| Sense::named(name.trim())).collect();
            for item in items(right) {
                match (section, left) {
                    ("near", _) => {}
                    ("numbers", _) => {
                        let (word, figure) = item.split_once('/').unwrap_or_default();
                        language.figures.insert(words::fold(word), figure);
                    }
                    ("inflection", "cases") => language.cases.push(words::fold(item)),
                    ("inflection", "locatives") => language.locatives.push(words::fold(item)),
                    ("inflection", _) => {
                        let (ending, replacement) = item.split_once('/').unwrap_or((item, ""));
                        language.endings.push((words::fold(ending), words::fold(replacement)));
                    }
                    _ => language.add(item, &senses),
                }
            }
        }
        language.long_words =
            language.entries.keys().filter(|word| word.len() > 6 && !word.contains(' ')).cloned().collect();
        language.long_words.sort_unstable();
        language
    }

    fn add(&mut self, phrase: &str, senses: &[&'static Sense]) {
        let words = words::tokens(phrase);
        if let [first, _, ..] = &words[..] {
            let longest = self.phrase_lengths.entry(first.clone()).or_default();
            *longest = words.len().max(*longest);
        }
        let entry = self.entries.entry(words.join(" ")).or_insert_with(|| Vec::with_capacity(senses.len()));
        for (at, sense) in senses.iter().enumerate() {
            match entry.get_mut(at) {
                Some(part) => part.push(sense),
                None => entry.push(vec![sense]),
            }
        }
    }

    fn sounds(&self) -> &HashMap<String, String> {
        self.sounds.get_or_init(|| {
            let entries = lines(self.file).filter(|line| !matches!(line.0, "near" | "numbers" | "inflection"));
            let mut sounds = HashMap::new();
            for phrase in entries.flat_map(|(.., right)| items(right)) {
                let Ok([word]) = <[String; 1]>::try_from(words::tokens(phrase)) else { continue };
                let sound = if word.is_ascii() { sound::outline(&sound::of(&word)) } else { Some(sound::of(&word)) };
                sound.map(|sound| sounds.entry(sound).or_insert(word));
            }
            sounds
        })
    }

    pub fn entry(&self, phrase: &str) -> Option<&Entry> {
        self.entries.get(phrase)
    }

    /// "8" for "eight".
    pub fn figure(&self, word: &str) -> Option<&'static str> {
        self.figures.get(word).copied()
    }

    pub fn longest_phrase_from(&self, word: &str) -> usize {
        self.phrase_lengths.get(word).copied().unwrap_or(0)
    }

    /// The word that this spells in Latin letters: "pani" is "पानी".
    pub fn romanised(&self, word: &str) -> Option<&str> {
        let known = (self.code != "en").then(|| self.sounds().get(&sound::of(word)))??;
        (!known.is_ascii()).then_some(known)
    }

    /// The word that another script has borrowed: "बॉयलर" is "boiler".
    pub fn lent(&self, word: &str) -> Option<&str> {
        self.sounds().get(&sound::outline(&sound::of(word))?).map(String::as_str)
    }

    /// Whether its ending means "in" or "on".
    pub fn is_locative(&self, word: &str) -> bool {
        self.entry(word).is_none() && self.locatives.iter().any(|ending| word.ends_with(ending.as_str()))
    }

    /// The word that a long one may be a misspelling of. Short words are too often one slip from another real word.
    pub fn corrected(&self, word: &str) -> Option<&str> {
        let slips = match word.len() {
            ..7 => return None,
            7..10 => 1,
            _ => 2,
        };
        let start = word.get(..if word.len() < 9 { 2 } else { 1 })?;
        let first = self.long_words.partition_point(|known| known.as_str() < start);
        let alike = self.long_words[first..].iter().take_while(|known| known.starts_with(start));
        let distances = alike.map(|known| (strsim::osa_distance(word, known), known.as_str()));
        // A letter is more often dropped than changed.
        let closest = distances.min_by_key(|(distance, known)| (*distance, Reverse(known.len())));
        closest.filter(|(distance, _)| *distance <= slips).map(|(_, known)| known)
    }

    /// The word, and what it would be without a case ending such as "'s".
    pub fn without_case<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let bare = self.cases.iter().filter_map(|case| word.strip_suffix(case.as_str()));
        [word].into_iter().chain(bare.filter(|bare| bare.chars().count() > 1))
    }

    /// The word, then every dictionary form that it might be an inflection of.
    pub fn forms(&self, word: &str) -> Vec<String> {
        let mut forms: Vec<String> = self.without_case(word).map(str::to_owned).collect();
        for bare in self.without_case(word) {
            for (ending, replacement) in &self.endings {
                // Counted in bytes, which asks for three Latin letters but only one of Devanagari.
                if let Some(stem) = bare.strip_suffix(ending.as_str()).filter(|s| s.len() + replacement.len() > 2) {
                    forms.push([stem, replacement].concat());
                }
            }
        }
        forms
    }
}

/// Each `left = right` line, with the heading above it.
fn lines(file: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let mut section = "";
    file.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        if let Some(heading) = line.strip_prefix('[') {
            section = heading.trim_end_matches(']');
        }
        line.split_once('=').map(|(left, right)| (section, left.trim(), right))
    })
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn senses() -> HashMap<&'static str, Sense> {
    let mut senses: HashMap<&str, Sense> = HashMap::new();
    for (section, name, right) in lines(FILES[0].1) {
        let mut heading = section.split('|').map(str::trim);
        if let Some(role) = heading.next().and_then(variant).filter(|_| !name.contains('+')) {
            let topic = heading.next().and_then(variant);
            let kinds = heading.flat_map(str::split_whitespace).collect();
            senses.entry(name).or_insert(Sense { name, role, topic, kinds, near: Vec::new() });
        } else if section == "near" {
            for name in name.split(',') {
                if let Some(sense) = senses.get_mut(name.trim()) {
                    sense.near.extend(right.split(',').map(str::trim));
                }
            }
        }
    }
    senses
}

fn variant<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sense_in_every_file_is_defined() {
        let mut undefined = Vec::new();
        for (code, file) in FILES {
            for (section, left, right) in lines(file).filter(|line| !matches!(line.0, "inflection" | "numbers")) {
                let names = left.split(['+', ',']).filter(|name| Sense::named(name.trim()).is_none());
                let is_kind = |name: &str| SENSES.values().any(|sense| sense.is(name.trim()));
                let near = right.split(',').filter(|name| section == "near" && !is_kind(name));
                undefined.extend(names.chain(near).map(|name| (code, name)));
            }
        }
        assert_eq!(undefined, []);
    }
}
