//! Scores the search on the held-out households. Each look at them wears them out a little.

use anyhow::Result;
use recall::Search;

use crate::household::{Household, SIZES, Score, Share, WHOLE, households};
use crate::meanings::Meanings;

pub fn run(meanings: &mut Meanings) -> Result<()> {
    for folder in ["held-out/everyday", "held-out/roundabout"] {
        for (nth, translated, sizes) in [(1, "all", &[WHOLE][..]), (2, "half", &SIZES)] {
            println!("{folder}, {translated} translated");
            let houses: Vec<_> = households(folder).into_iter().map(|house| house.translating(nth)).collect();
            show(&houses, sizes, Search::TRAINED, meanings);
        }
        let houses = households(folder);
        let total = |count: fn(&Household) -> Share| houses.iter().map(count).sum::<Share>();
        println!("  topic right {}", total(Household::topics_right));
        println!("  secrets recognised {}", total(|house| house.look_secret(true)));
        println!("  others taken for secrets {}", total(|house| house.look_secret(false)));
    }
    meanings.keep()
}

pub fn show(houses: &[Household], sizes: &[usize], search: Search, meanings: &mut Meanings) {
    for (mode, with_model) in [("words", false), ("model", true)] {
        for &size in sizes {
            let score = |house: &Household| house.score(search, size, |wordings| meanings.key(wordings, with_model));
            let facts = if size == WHOLE { "all".into() } else { size.to_string() };
            println!("  {mode}, {facts:>3} facts: {}", houses.iter().map(score).sum::<Score>());
        }
    }
}
