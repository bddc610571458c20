//! Word lists that the rules look for, kept as data beside the topic that uses them.

use crate::{fold, phrases::has_any_phrase};

/// Lines of `name = phrase, phrase`. A name may have several lines, and `#` starts a comment.
#[derive(Clone, Copy)]
pub struct Lexicon(pub &'static str);

impl Lexicon {
    /// Every phrase, after the name of its list.
    pub fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = self.0.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
        lines.flat_map(|(name, phrases)| phrases.split(", ").map(move |phrase| (name, phrase)))
    }

    pub fn list(self, name: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.0.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(" = "));
        lines.flat_map(|phrases| phrases.split(", "))
    }

    /// The phrases on the line of this list that has `text` on it.
    pub fn line_with(self, name: &str, text: &str) -> impl Iterator<Item = &'static str> + use<> {
        let (text, mut lines) =
            (fold(text), self.0.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(" = ")));
        lines.find(|line| line.split(", ").any(|phrase| phrase == text)).into_iter().flat_map(|line| line.split(", "))
    }

    pub fn first_with(self, name: &str, text: &str) -> Option<&'static str> {
        self.line_with(name, text).next()
    }

    /// Whether the text is one of this list's phrases.
    pub fn has(self, name: &str, text: &str) -> bool {
        let text = fold(text);
        // Folding allocates, and most phrases need none.
        self.list(name).any(|it| if it.is_ascii() { it.eq_ignore_ascii_case(&text) } else { fold(it) == text })
    }

    /// Whether the text has any phrase of this list, as whole words.
    pub fn finds(self, name: &str, text: &str) -> bool {
        has_any_phrase(text, self.list(name))
    }
}
