//! Writes `crates/recall/search.net`, and shows what each level of confidence gives on households left out of it.

use anyhow::Result;
use fastrand::Rng;
use learn::{Case, Net, Recipe};
use recall::{Key, Search};

use crate::evaluate::show;
use crate::household::{Household, SIZES, WHOLE, households};
use crate::meanings::Meanings;

const RECIPE: Recipe = Recipe {
    members: 1,
    width: 48,
    outputs: 1,
    least_seen: 40,
    most_clues: 10_000,
    rounds: 5,
    step: 0.03,
    dropout: 0.2,
};
const SMALL: [usize; 6] = [1, 2, 3, 5, 10, 20];

pub fn run(meanings: &mut Meanings) -> Result<()> {
    let mut random = Rng::with_seed(1);
    let cases: Vec<Case> =
        households("training").iter().flat_map(|house| cases(house, meanings, &mut random)).collect();
    let tuning: Vec<_> = households("tuning").into_iter().map(|house| house.translating(2)).collect();
    let bytes = learn::train(&cases, RECIPE);
    for confidence in [0.0, Search::TRAINED.confidence, 0.55] {
        println!("confidence {confidence}");
        show(&tuning, &SIZES, Search { net: Net::new(&bytes), confidence }, meanings);
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../recall/search.net"), bytes)?;
    meanings.keep()
}

/// Every question with and without the model, of the whole house and of each small house that it is cut into.
/// Most of those lack the answer, so the facts that come nearest to it are seen with no better rival.
fn cases(house: &Household, meanings: &mut Meanings, random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for with_model in [false, true] {
        let facts: Vec<Key> = house.facts.iter().map(|fact| meanings.key(&fact.wordings, with_model)).collect();
        for question in &house.questions {
            let asked = meanings.key(&question.wordings, with_model);
            let sizes = [WHOLE, SMALL[random.usize(..SMALL.len())]];
            for kept in sizes.into_iter().flat_map(|size| house.cut(size, random.u64(..))) {
                let heard: Vec<&Key> = kept.iter().map(|at| &facts[*at]).collect();
                cases.extend(recall::cases(&asked, &heard, kept.iter().position(|at| Some(*at) == question.answer)));
            }
        }
    }
    cases
}
