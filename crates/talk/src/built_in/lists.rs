//! The planner's word lists. A list named `role.helper` is also part of `role`, and gives it a value.

use std::collections::HashMap;
use std::sync::LazyLock;

use words::Lexicon;

use super::reading::{Word, plain_words};

const FILES: [Lexicon; 2] = [Lexicon(include_str!("words.txt")), Lexicon(include_str!("reading/signs.txt"))];

struct Phrase {
    list: &'static str,
    value: &'static str,
    words: Vec<String>,
}

/// By their first word, the longest first.
static PHRASES: LazyLock<HashMap<String, Vec<Phrase>>> = LazyLock::new(|| {
    let mut all = HashMap::<String, Vec<Phrase>>::new();
    for (name, phrase) in FILES.into_iter().flat_map(Lexicon::entries) {
        let ((list, value), words) = (name.split_once('.').unwrap_or((name, "")), plain_words(phrase));
        all.entry(words[0].clone()).or_default().push(Phrase { list, value, words });
    }
    all.values_mut().for_each(|alike| alike.sort_by_key(|phrase| std::cmp::Reverse(phrase.words.len())));
    all
});

pub(crate) fn is(list: &str, word: &str) -> bool {
    group(list, word).is_some()
}

/// The value that the list gives this one word.
pub(crate) fn group(list: &str, word: &str) -> Option<&'static str> {
    Some(PHRASES.get(word)?.iter().find(|phrase| phrase.list == list && phrase.words.len() == 1)?.value)
}

/// The value and length of the list's longest phrase that these words begin with.
pub(crate) fn longest(list: &str, words: &[Word]) -> Option<(&'static str, usize)> {
    let begins = |phrase: &&Phrase| {
        phrase.words.len() <= words.len() && phrase.words.iter().zip(words).all(|(wanted, word)| *wanted == word.text)
    };
    let found = PHRASES.get(&words.first()?.text)?.iter().filter(|phrase| phrase.list == list).find(begins)?;
    Some((found.value, found.words.len()))
}

/// The value of the first of the list's phrases among these words.
pub(crate) fn value(list: &str, words: &[Word]) -> Option<&'static str> {
    (0..words.len()).find_map(|at| Some(longest(list, &words[at..])?.0))
}

/// Whether these very words are a phrase of the list with this value, among any others that they have.
pub(crate) fn gives(list: &str, value: &str, words: &[Word]) -> bool {
    let is_it = |phrase: &Phrase| {
        (phrase.list, phrase.value) == (list, value) && phrase.words.iter().eq(words.iter().map(|word| &word.text))
    };
    words.first().and_then(|first| PHRASES.get(&first.text)).is_some_and(|alike| alike.iter().any(is_it))
}
