//! Rules that hold whatever the network makes of a sentence.

use super::lists;
use super::reading::Sentence;

/// "Can you log that she's had it?" is an instruction, though it has a question mark.
pub fn asks(sentence: &Sentence) -> bool {
    let (words, said) = (&sentence.words, sentence.trim("polite", sentence.all()));
    let has_a_tag = sentence.find("tag_question", sentence.all()).any(|tag| tag.start > 0 && tag.end == words.len());
    let is_marked = sentence.text.contains(['?', '¿']) && !sentence.has("request_to_log");
    // "Did Mum take it" asks, and "did the shopping" tells.
    let opens = sentence.find("asking", said.clone()).next().filter(|found| found.start == said.start);
    let is_inverted = opens.is_some_and(|found| {
        found.len() > 1
            || words.get(found.end).is_some_and(|next| {
                next.is_someone()
                    || !["did", "has"].contains(&&*words[found.start].text)
                    || ["she", "he", "they"].contains(&&*next.text)
            })
    });
    let is_leading = words.first().is_some_and(|first| first.text == "so") && sentence.has("again");
    has_a_tag || is_leading || is_marked || is_inverted || sentence.has("doubt")
}

pub fn denies_or_plans(sentence: &Sentence) -> bool {
    // "But not the aspirin" denies only what it leaves out.
    let said = 0..sentence.exception().map_or(sentence.words.len(), |words| words.start);
    ["denial", "plan"].iter().any(|list| sentence.find(list, said.clone()).next().is_some())
}

/// "Don't stop the metformin": a denial just before one of the words for doing this kind of thing.
pub fn forbids(sentence: &Sentence, kind: &str) -> bool {
    let first = sentence
        .find("doing", sentence.all())
        .find(|found| lists::gives("doing", kind, &sentence.words[found.clone()]));
    first.is_some_and(|found| {
        sentence.words[..found.start]
            .iter()
            .rev()
            .take(2)
            .take_while(|word| word.stop.is_none())
            .any(|word| word.is("denial"))
    })
}

/// "No chest pain".
pub fn denies_every_flag(sentence: &Sentence) -> bool {
    !has_a_red_flag(sentence)
        && !words::flags_named(sentence.text).is_empty()
        && sentence.words.len() < 8
        && (sentence.has("denial") || sentence.has("no"))
}

pub fn has_a_red_flag(sentence: &Sentence) -> bool {
    !sentence.gist().red_flags.is_empty()
}

/// "I've given her the drops", with nothing to put it in doubt.
pub fn is_a_plain_report(sentence: &Sentence) -> bool {
    sentence.find("own_report", sentence.all()).any(|found| found.start == 0)
        && !asks(sentence)
        && !denies_or_plans(sentence)
}
