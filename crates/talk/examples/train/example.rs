//! The labelled sentences in `data`, whose format `data/README.md` gives.

use std::fs;
use std::ops::Range;
use std::path::Path;

use care::Standing;
use talk::built_in::reading::{Label, Sentence};

pub struct Example {
    pub label: &'static Label,
    pub standing: Standing,
    pub text: String,
    /// By bytes of the text.
    pub spans: Vec<(&'static str, Range<usize>)>,
}

pub fn all(folder: &str) -> Result<Vec<Example>, String> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(folder)).expect("a folder");
    let mut files: Vec<_> = folder.map(|file| file.expect("a file").path()).collect();
    files.sort();
    let mut examples = Vec::new();
    for file in files {
        let mut label = None;
        for line in fs::read_to_string(&file).expect("text").lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix("## ") {
                Some(name) => label = Label::named(name),
                None => {
                    let example = label.and_then(|label| Example::parse(line, label));
                    examples.push(example.ok_or(format!("{}: cannot read {line}", file.display()))?);
                }
            }
        }
    }
    Ok(examples)
}

impl Example {
    fn parse(line: &str, label: &'static Label) -> Option<Self> {
        let (speaker, marked) = line.split_once(": ")?;
        let standing = [Standing::CaredFor, Standing::Caregiver, Standing::Helper]["PFH".find(speaker)?];
        let mut parts = marked.split('[');
        let (mut text, mut spans) = (parts.next()?.to_owned(), Vec::new());
        for part in parts {
            let (words, rest) = part.split_once("](")?;
            let (slot, rest) = rest.split_once(')')?;
            spans.push((*label.slots.iter().find(|known| **known == slot)?, text.len()..text.len() + words.len()));
            text.extend([words, rest]);
        }
        Some(Self { label, standing, text, spans })
    }

    /// The slot of each word. Names are not marked in the files: `who` is the first member outside any span.
    pub fn slots(&self, sentence: &Sentence) -> Vec<&'static str> {
        let slot =
            |start: usize| self.spans.iter().find(|(_, span)| span.contains(&start)).map_or("", |(slot, _)| *slot);
        let mut slots: Vec<_> = sentence.words.iter().map(|word| slot(word.place.start)).collect();
        let who = sentence
            .words
            .iter()
            .zip(&slots)
            .position(|(word, slot)| word.person.is_some() && word.is_someone() && slot.is_empty());
        if let Some(at) = who.filter(|_| self.label.slots.contains(&"who")) {
            slots[at] = "who";
        }
        slots
    }
}
