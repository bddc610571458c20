//! Gradient descent on the log loss, with a step for each row that shrinks as its slopes add up.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::{Clues, chances, dot, net};

/// One choice. Its options' scores are laid end to end, and the one at `right` should win.
#[derive(Clone)]
pub struct Case {
    pub options: Vec<Clues>,
    pub right: usize,
}

#[derive(Clone, Copy)]
pub struct Recipe {
    /// Networks that are trained apart and then set side by side, so that their scores are averaged.
    pub members: u64,
    /// Hidden units in each.
    pub width: usize,
    /// Scores for each option.
    pub outputs: usize,
    /// A clue that is seen less often is left out.
    pub least_seen: usize,
    /// Beyond this many, those that learned least are left out too.
    pub most_clues: usize,
    pub rounds: usize,
    pub step: f32,
    /// The share of clues, and of hidden units, that each step does without, so that none is leaned on.
    pub dropout: f32,
}

/// The bytes of a [`Net`](crate::Net). The same cases give the same bytes.
pub fn train(cases: &[Case], recipe: Recipe) -> Vec<u8> {
    let hashes = clues_worth_keeping(cases, recipe);
    let members: Vec<Trainer> = (1..=recipe.members).map(|seed| Trainer::fit(cases, &hashes, recipe, seed)).collect();
    let side_by_side = |rows, layer: fn(&Trainer) -> &Layer| -> Vec<f32> {
        (0..rows).flat_map(|row| members.iter().flat_map(move |member| layer(member).row(row))).copied().collect()
    };
    let mut outputs = side_by_side(recipe.outputs, |member| &member.second);
    outputs.iter_mut().for_each(|weight| *weight /= members.len() as f32);
    net::bytes(recipe.width * members.len(), &outputs, &hashes, &side_by_side(hashes.len(), |member| &member.first))
}

/// Their hashes, in order. If there are too many, a trial shows which have most to teach.
fn clues_worth_keeping(cases: &[Case], recipe: Recipe) -> Vec<u32> {
    let mut seen = BTreeMap::<u32, usize>::new();
    for (hash, _) in cases.iter().flat_map(|case| &case.options).flat_map(|clues| &clues.0) {
        *seen.entry(*hash).or_default() += 1;
    }
    let hashes: Vec<u32> =
        seen.into_iter().filter(|(_, count)| *count >= recipe.least_seen).map(|(it, _)| it).collect();
    if hashes.len() <= recipe.most_clues {
        return hashes;
    }
    let trial = Trainer::fit(cases, &hashes, recipe, 0).first;
    let mut ranked: Vec<_> = trial.weights.chunks(recipe.width).map(|row| dot(row, row)).zip(hashes).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut kept: Vec<u32> = ranked.into_iter().take(recipe.most_clues).map(|(_, hash)| hash).collect();
    kept.sort_unstable();
    kept
}

/// Places in the first layer, with their strengths.
type Rows = Vec<(usize, f32)>;

struct Trainer {
    first: Layer,
    second: Layer,
    dropout: f32,
    random: Rng,
}

impl Trainer {
    fn fit(cases: &[Case], hashes: &[u32], recipe: Recipe, seed: u64) -> Self {
        let rows = |clues: &Clues| -> Rows {
            clues.0.iter().filter_map(|(hash, strength)| Some((hashes.binary_search(hash).ok()?, *strength))).collect()
        };
        let mut cases: Vec<(Vec<Rows>, usize)> =
            cases.iter().map(|case| (case.options.iter().map(rows).collect(), case.right)).collect();
        let mut random = Rng::with_seed(seed);
        let first = Layer::new(hashes.len(), recipe.width, 0.02, &mut random);
        let second = Layer::new(recipe.outputs, recipe.width, 0.3, &mut random);
        let mut trainer = Self { first, second, dropout: recipe.dropout, random };
        for round in 0..recipe.rounds {
            trainer.random.shuffle(&mut cases);
            let step = recipe.step * (1.0 - round as f32 / recipe.rounds as f32);
            cases.iter().for_each(|(options, right)| trainer.learn(options, *right, step));
        }
        trainer
    }

    fn learn(&mut self, options: &[Rows], right: usize, step: f32) {
        let (width, outputs, boost) = (self.first.width, self.second.squares.len(), 1.0 / (1.0 - self.dropout));
        let mut keep = || if self.random.f32() < self.dropout { 0.0 } else { boost };
        let units: Vec<f32> = (0..width).map(|_| keep()).collect();
        // The options of one case do without the same clues, or chance would decide between them.
        let salt = self.random.u32(..);
        let is_kept = |row: usize| Rng::with_seed(u64::from(salt) << 32 | row as u64).f32() >= self.dropout;
        let thinned = |rows: &Rows| -> Rows {
            rows.iter().filter(|(row, _)| is_kept(*row)).map(|(row, strength)| (*row, strength * boost)).collect()
        };
        let options: Vec<Rows> = options.iter().map(thinned).collect();
        let hidden: Vec<Vec<f32>> = options.iter().map(|rows| self.hidden(rows, &units)).collect();
        let scores = hidden.iter().flat_map(|hidden| self.second.weights.chunks(width).map(|row| dot(row, hidden)));
        let mut errors = chances(scores.collect());
        errors[right] -= 1.0;

        for ((rows, hidden), errors) in options.iter().zip(&hidden).zip(errors.chunks(outputs)) {
            let mut slopes = vec![0.0; width];
            for (output, error) in errors.iter().enumerate().filter(|(_, error)| error.abs() > 1e-4) {
                add(&mut slopes, self.second.row(output), *error);
                self.second.descend(output, hidden, *error, step);
            }
            for ((slope, unit), kept) in slopes.iter_mut().zip(hidden).zip(&units) {
                *slope *= if *unit > 0.0 { *kept } else { 0.0 };
            }
            rows.iter().for_each(|(row, strength)| self.first.descend(*row, &slopes, *strength, step));
        }
    }

    fn hidden(&self, rows: &Rows, units: &[f32]) -> Vec<f32> {
        let mut hidden = vec![0.0; units.len()];
        rows.iter().for_each(|(row, strength)| add(&mut hidden, self.first.row(*row), *strength));
        hidden.iter().zip(units).map(|(unit, kept)| unit.max(0.0) * kept).collect()
    }
}

struct Layer {
    width: usize,
    weights: Vec<f32>,
    /// For each row, the sum of its squared slopes so far.
    squares: Vec<f32>,
}

impl Layer {
    fn new(rows: usize, width: usize, spread: f32, random: &mut Rng) -> Self {
        let weights = (0..rows * width).map(|_| spread * (2.0 * random.f32() - 1.0)).collect();
        Self { width, weights, squares: vec![0.1; rows] }
    }

    fn row(&self, row: usize) -> &[f32] {
        &self.weights[row * self.width..][..self.width]
    }

    fn descend(&mut self, row: usize, slopes: &[f32], scale: f32, step: f32) {
        self.squares[row] += scale * scale * dot(slopes, slopes) / self.width as f32;
        add(&mut self.weights[row * self.width..][..self.width], slopes, -step * scale / self.squares[row].sqrt());
    }
}

fn add(sum: &mut [f32], more: &[f32], scale: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += scale * more);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Net;

    const RECIPE: Recipe = Recipe {
        members: 2,
        width: 16,
        outputs: 2,
        least_seen: 1,
        most_clues: 9,
        rounds: 300,
        step: 0.2,
        dropout: 0.0,
    };

    fn clues(names: [&str; 2]) -> Clues {
        let mut clues = Clues::default();
        names.iter().for_each(|name| clues.note(&[name]));
        clues
    }

    #[test]
    fn it_learns_what_no_sum_of_clues_could_and_the_same_way_each_time() {
        let table = [(["a", "x"], 0), (["a", "y"], 1), (["b", "x"], 1), (["b", "y"], 0)];
        let cases = table.map(|(names, right)| Case { options: vec![clues(names)], right });
        let bytes = train(&cases, RECIPE);
        for (names, right) in table {
            for bytes in [&bytes, &crate::halved(&bytes)] {
                assert!(chances(Net::new(bytes).scores(&clues(names)))[right] > 0.9, "{names:?}");
            }
        }
        assert_eq!(bytes, train(&cases, RECIPE));
    }

    #[test]
    fn it_ranks_options_and_ignores_clues_that_it_never_saw() {
        let cases = [Case { options: vec![clues(["a", "x"]), clues(["b", "x"])], right: 1 }];
        let bytes = train(&cases, Recipe { outputs: 1, ..RECIPE });
        let score = |names| Net::new(&bytes).scores(&clues(names))[0];
        assert!(score(["b", "x"]) > score(["a", "x"]) + 2.0);
        assert_eq!(score(["b", "new"]), score(["b", "other"]));
    }
}
