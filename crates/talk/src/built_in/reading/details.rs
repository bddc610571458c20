//! Which words of a sentence fill the slots of a meaning.

use std::ops::Range;

use learn::{Net, chances};

use super::{Label, SLOTS, Sentence, clues};

const DETAILS: Net = Net::new(include_bytes!("details.net"));
/// How many ways of dividing the words so far are kept.
const BEAM: usize = 3;
/// Beyond this many words, only a message or a note can still be going on.
const MOST_WORDS: usize = 60;
/// A way with this share of the best one's chance is its rival.
const RIVAL: f32 = 0.3;

pub type Span = (&'static str, Range<usize>);

/// The slot of each word so far, and the logarithm of their chance.
type Way = (Vec<&'static str>, f32);

pub struct Details {
    /// The runs of words that fill the slots, in order.
    pub spans: Vec<Span>,
    /// Other runs that are nearly as likely.
    pub rival: Option<Vec<Span>>,
}

impl Details {
    pub fn of(sentence: &Sentence, label: &Label) -> Self {
        let ways = ways(sentence, label);
        let (best, score) = &ways[0];
        // It hardly matters whether an "at" or a "her" is inside, or where someone's own words begin.
        let differs = |other: &&Way| {
            let mut pairs = best.iter().zip(&other.0).zip(&sentence.words);
            pairs.any(|((one, other), word)| one != other && ![*one, *other].contains(&"text") && !word.is("idle"))
        };
        let rival = ways.iter().find(differs).filter(|(_, other)| (other - score).exp() >= RIVAL);
        Self { spans: spans(best), rival: rival.map(|(slots, _)| spans(slots)) }
    }
}

fn spans(slots: &[&'static str]) -> Vec<Span> {
    let mut start = 0;
    let runs = slots.chunk_by(|a, b| a == b).map(|run| {
        start += run.len();
        (run[0], start - run.len()..start)
    });
    runs.filter(|(slot, _)| !slot.is_empty()).collect()
}

/// Likeliest first.
fn ways(sentence: &Sentence, label: &Label) -> Vec<Way> {
    let length = if label.slots.is_empty() { 0 } else { sentence.words.len().min(MOST_WORDS) };
    let mut ways: Vec<Way> = vec![(Vec::new(), 0.0)];
    for _ in 0..length {
        let mut longer = Vec::new();
        for (slots, score) in &ways {
            let next = SLOTS.iter().zip(chances(DETAILS.scores(&clues::of_word(sentence, label, slots))));
            let allowed = next.filter(|(slot, _)| slot.is_empty() || label.slots.contains(slot));
            longer.extend(allowed.map(|(slot, chance)| ([slots.as_slice(), &[*slot]].concat(), score + chance.ln())));
        }
        longer.sort_by(|a, b| b.1.total_cmp(&a.1));
        longer.truncate(BEAM);
        ways = longer;
    }
    ways
}
