//! What the networks are shown of a sentence.

use care::Standing;
use learn::Clues;

use super::{Class, Label, Sentence, Word};
use crate::built_in::lists;

/// How many words apart two may be, and still be noticed as a pair.
const REACH: usize = 4;

/// For what the whole sentence means.
pub fn of_sentence(sentence: &Sentence, standing: Option<Standing>) -> Clues {
    let mut clues = Clues::default();
    let keys: Vec<&str> = ["^"].into_iter().chain(sentence.words.iter().map(key)).chain(["$"]).collect();
    // A long sentence has more clues, and is no surer for it.
    let strength = (8.0 / keys.len() as f32).sqrt().min(1.5);
    let speaker = match standing {
        Some(Standing::CaredFor) => "person",
        Some(Standing::Primary | Standing::Caregiver) => "family",
        Some(Standing::Carer | Standing::Helper | Standing::Guest) => "helper",
        _ => "anyone",
    };
    clues.note(&["speaker", speaker]);
    clues.note(&["length", ["1", "2", "4", "8", "16"][(sentence.words.len().max(1).ilog2() as usize).min(4)]]);
    clues.note_if(sentence.words.last().is_some_and(|last| last.stop == Some('?')), &["question mark"]);
    clues.note(&["begins", keys[1], keys.get(2).unwrap_or(&"")]);
    for (at, word) in sentence.words.iter().enumerate() {
        clues.weigh(&["word", key(word)], strength);
        if word.is("first_person") {
            clues.weigh(&["own", speaker, key(word)], strength);
        }
        if word.stop.is_some() {
            clues.weigh(&["after a pause", keys[at + 2]], strength);
        }
        if matches!(word.class, Class::Plain | Class::Medicine) {
            pieces(&word.text, |piece| clues.weigh(&["piece", piece], 0.4 * strength));
        }
        for other in keys[at + 2..].iter().take(REACH).skip(1) {
            clues.weigh(&["near", key(word), other], 0.5 * strength);
        }
    }
    keys.array_windows().for_each(|[one, two]| clues.weigh(&["pair", one, two], strength));
    keys.array_windows().for_each(|[one, two, three]| clues.weigh(&["triple", one, two, three], 0.5 * strength));
    sentence.gist().kinds.iter().for_each(|kind| clues.weigh(&["kind", kind], 0.6 * strength));
    clues.note_if(sentence.gist().is_emergency, &["emergency"]);
    clues.note_if(!sentence.gist().red_flags.is_empty(), &["red flag"]);
    clues.note_if(sentence.has("help"), &["help"]);
    clues
}

/// For whether it is a call for help: adds the kinds of word in `signs.txt`. They do not weaken in a long sentence, as
/// the other clues do, since a danger is no less for being told slowly.
pub fn with_signs(mut clues: Clues, sentence: &Sentence) -> Clues {
    // A recogniser gives "over dose".
    let joined =
        |at: usize| lists::group("sign", &[&*sentence.words[at].text, &sentence.words.get(at + 1)?.text].concat());
    let sign_at = |at: usize| match sentence.words[at].class {
        Class::CaredFor => Some("them"),
        Class::Medicine => Some("drug"),
        _ => joined(at).or_else(|| Some(lists::longest("sign", &sentence.words[at..])?.0)),
    };
    let mut signs: Vec<&str> = sentence.all().filter_map(sign_at).collect();
    signs.dedup();
    signs.array_windows().for_each(|[one, next]| clues.weigh(&["sign", one, "then", next], 0.7));
    signs.sort_unstable();
    signs.dedup();
    // Pairs grow as the square of the signs, and would make any long story alarming.
    let strength = (3.0 / signs.len() as f32).min(0.75);
    for (at, one) in signs.iter().enumerate() {
        clues.note(&["sign", one]);
        signs[..at].iter().for_each(|other| clues.weigh(&["sign", one, other], strength));
    }
    let is_unflagged = sentence.gist().red_flags.is_empty() && signs.contains(&"not");
    clues.note_if(is_unflagged && !words::flags_named(sentence.text).is_empty(), &["flag denied"]);
    for sign in &sentence.gist().red_flags {
        clues.note(&["flag", &format!("{:?}", sign.flag), if sign.worse { "worse" } else { "" }]);
    }
    clues
}

/// For the slot that one word is in, given the slots of the words before it.
pub fn of_word(sentence: &Sentence, label: &Label, before: &[&str]) -> Clues {
    let (mut clues, at, kind) = (Clues::default(), before.len(), label.kind());
    let word = |step: isize| sentence.words.get(at.checked_add_signed(step)?);
    let key = |step| word(step).map_or("|", key);
    let (here, last) = (&sentence.words[at], before.last().copied().unwrap_or("^"));
    let stop = |step| if word(step).is_some_and(|word| word.stop.is_some()) { "stop" } else { "" };
    clues.note(&["last", last, label.name]);
    clues.note(&["last", last, "stop", stop(-1)]);
    clues.note(&["stops", stop(0), stop(1), if here.is_capitalised { "capital" } else { "" }]);
    for (name, step) in [("-3", -3), ("-2", -2), ("-1", -1), ("0", 0), ("1", 1), ("2", 2), ("3", 3)] {
        clues.note(&[name, key(step)]);
        clues.note_if(step.abs() < 2, &[name, key(step), kind]);
    }
    for (name, step) in [("-2 -1", -2), ("-1 0", -1), ("0 1", 0), ("1 2", 1)] {
        clues.note(&[name, key(step), key(step + 1)]);
    }
    clues.note(&["0", key(0), "last", last]);
    clues.note(&["-1", key(-1), "last", last]);
    let shape: String = here.text.chars().map(|letter| if letter.is_ascii_digit() { '0' } else { letter }).collect();
    pieces(&shape, |piece| clues.weigh(&["piece", piece], 0.4));
    here.kinds().iter().for_each(|kind| clues.weigh(&["kind", kind], 0.6));
    for slot in label.slots.iter().filter(|slot| before.contains(slot)) {
        clues.note(&["had", slot, if *slot == last { "still" } else { "" }]);
    }
    clues.note_if(before.iter().all(|slot| slot.is_empty()), &["nothing yet", kind]);
    sentence.words[at + 1..].iter().take(8).for_each(|later| clues.weigh(&["later", self::key(later)], 0.3));
    clues
}

/// A name stands for any of its class, so that one household's examples serve all.
fn key(word: &Word) -> &str {
    match (word.class, word.is_possessive) {
        (Class::Plain, _) => &word.text,
        (Class::CaredFor, false) => "<person>",
        (Class::CaredFor, true) => "<person's>",
        (Class::Member, false) => "<member>",
        (Class::Member, true) => "<member's>",
        (Class::Medicine, _) => "<medicine>",
        (Class::Number, _) if word.text.ends_with(char::is_alphabetic) && word.text.starts_with(char::is_numeric) => {
            word.text.trim_start_matches(|letter: char| !letter.is_alphabetic())
        }
        (Class::Number, _) if word.text == "one" => "one",
        (Class::Number, _) => "<number>",
        (Class::Weekday, _) => "<weekday>",
        (Class::Month, _) => "<month>",
    }
}

/// Runs of four letters, which a misspelt or unseen word shares with ones that are known.
fn pieces(word: &str, mut note: impl FnMut(&str)) {
    let padded = format!("<{word}>");
    let starts: Vec<usize> = padded.char_indices().map(|(at, _)| at).chain([padded.len()]).collect();
    starts.windows(5).for_each(|run| note(&padded[run[0]..run[4]]));
}
