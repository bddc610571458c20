//! Trains the built-in planner's networks from the examples, and writes them beside its source.
//!
//!     cargo run --release -p talk --example train

mod example;
mod meanings;
mod urgency;
mod voices;

use std::error::Error;
use std::{fs, io, thread};

use learn::{Case, Recipe};
use talk::built_in::reading::{LABELS, SLOTS};

const RECIPE: Recipe = Recipe {
    members: 3,
    width: 64,
    outputs: 0,
    least_seen: 10,
    most_clues: 26_000,
    rounds: 4,
    step: 0.05,
    dropout: 0.3,
};

fn main() -> Result<(), Box<dyn Error>> {
    let (examples, borderline) = (example::all("examples")?, example::all("urgency")?);
    println!("{} examples, and {} more for urgency", examples.len(), borderline.len());
    let cast = voices::cast(&examples);
    let (meanings, details) = meanings::cases(&examples, &cast);
    let (urgency, contrast) = urgency::cases(&examples, &borderline, &cast);

    let for_meanings = Recipe { outputs: LABELS.len(), ..RECIPE };
    let for_details = Recipe { outputs: SLOTS.len(), width: 24, least_seen: 6, dropout: 0.2, ..RECIPE };
    let for_urgency = Recipe { outputs: 2, width: 16, dropout: 0.4, ..RECIPE };
    let for_contrast = Recipe { members: 2, width: 32, ..for_meanings };
    thread::scope(|scope| {
        let other = scope.spawn(|| write("details", &details, for_details));
        write("meanings", &meanings, for_meanings)?;
        write("urgency", &urgency, for_urgency)?;
        write("contrast", &contrast, for_contrast)?;
        Ok(other.join().expect("training does not panic")?)
    })
}

fn write(name: &str, cases: &[Case], recipe: Recipe) -> io::Result<()> {
    let path = format!("{}/src/built_in/reading/{name}.net", env!("CARGO_MANIFEST_DIR"));
    fs::write(path, learn::halved(&learn::train(cases, recipe)))
}
