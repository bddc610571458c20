//! Chooses the facts that answer a question, or none.

use learn::{Case, Net, chances};

use crate::{
    Key,
    shortlist::{Shortlist, shortlists},
};

const MOST_ANSWERS: usize = 3;
/// Facts that have all of the question's words answer it equally unless one is this many times as likely.
const TIE: f32 = 20.0;
/// Each fact is another chance of a stray match, so the odds that an answer needs grow as this power of their number.
const CAUTION: f32 = 0.2;

/// The facts that answer the question, best first: usually one, and up to three that answer equally.
/// Empty unless confident.
pub fn answers(question: &Key, facts: &[&Key]) -> Vec<usize> {
    Search::TRAINED.answers(question, facts)
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub net: Net<'a>,
    /// How likely the only fact in a house must be before it is given.
    pub confidence: f32,
}

#[derive(Clone, Copy)]
struct Likely {
    at: usize,
    chance: f32,
    is_complete: bool,
}

impl Search<'_> {
    pub const TRAINED: Self = Self { net: Net::new(include_bytes!("../search.net")), confidence: 0.5 };

    pub fn answers(&self, question: &Key, facts: &[&Key]) -> Vec<usize> {
        let (chosen, chance) = self.likeliest(question, facts);
        let odds = self.confidence / (1.0 - self.confidence) * (facts.len() as f32).powf(CAUTION);
        if chance >= odds / (1.0 + odds) { chosen } else { Vec::new() }
    }

    /// The best fact with any that answer equally, and the chance that one of them is right.
    fn likeliest(&self, question: &Key, facts: &[&Key]) -> (Vec<usize>, f32) {
        let ranked = self.rank(shortlists(question, facts));
        let Some(best) = ranked.first() else { return (Vec::new(), 0.0) };
        let is_tied = |other: &&Likely| best.is_complete && other.is_complete && best.chance < TIE * other.chance;
        let chosen = &ranked[..=ranked[1..].iter().take_while(is_tied).count()];
        // Facts that answer equally are no rivals, so the best is judged without them.
        let chance = if chosen.len() > 1 { self.likeliest(question, &[facts[best.at]]).1 } else { best.chance };
        (chosen.iter().take(MOST_ANSWERS).map(|one| one.at).collect(), chance)
    }

    /// Each fact's chance is the mean over the wordings that found anything.
    fn rank(&self, mut shortlists: Vec<Shortlist>) -> Vec<Likely> {
        shortlists.retain(|shortlist| !shortlist.candidates.is_empty());
        let mut ranked: Vec<Likely> = Vec::new();
        for Shortlist { candidates, none } in &shortlists {
            let options = candidates.iter().map(|candidate| &candidate.clues).chain([none]);
            for (candidate, chance) in
                candidates.iter().zip(chances(options.flat_map(|it| self.net.scores(it)).collect()))
            {
                let (at, chance, is_complete) = (candidate.at, chance / shortlists.len() as f32, candidate.is_complete);
                match ranked.iter_mut().find(|earlier| earlier.at == at) {
                    Some(earlier) => {
                        *earlier = Likely {
                            at,
                            chance: earlier.chance + chance,
                            is_complete: is_complete || earlier.is_complete,
                        }
                    }
                    None => ranked.push(Likely { at, chance, is_complete }),
                }
            }
        }
        ranked.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        ranked
    }
}

/// What a labelled question teaches: one case for each wording.
pub fn cases(question: &Key, facts: &[&Key], answer: Option<usize>) -> Vec<Case> {
    let case = |Shortlist { candidates, none }| {
        let right = candidates.iter().position(|one| Some(one.at) == answer).unwrap_or(candidates.len());
        Case { right, options: candidates.into_iter().map(|one| one.clues).chain([none]).collect() }
    };
    shortlists(question, facts).into_iter().filter(|shortlist| !shortlist.candidates.is_empty()).map(case).collect()
}
