//! A small network that scores named clues: one hidden layer, trained from a seed and read in place from its bytes.
//!
//! It knows nothing of what the clues mean.

mod clues;
mod net;
mod training;

pub use clues::Clues;
pub use net::{Net, halved};
pub use training::{Case, Recipe, train};

/// Scores as probabilities that add up to one.
pub fn chances(mut scores: Vec<f32>) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let all: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= all);
    scores
}

/// Summed in lanes, because the compiler may not reorder one long sum to use vector instructions.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        lanes = std::array::from_fn(|at| lanes[at] + a[at] * b[at]);
    }
    lanes.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}
