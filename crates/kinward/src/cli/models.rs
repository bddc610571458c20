use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::Output;
use crate::models::{self, Source};
use crate::settings::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Download the model (480 MB) that finds a fact from other words and languages
    Install {
        /// Copy its files from this folder instead
        #[arg(long, value_name = "FOLDER")]
        from: Option<PathBuf>,
    },
}

pub async fn run(Command::Install { from }: Command, options: &Options, output: Output) -> anyhow::Result<()> {
    if options.models.is_none() {
        options.make_folder("")?;
    }
    let (models, bytes) = (options.models_folder()?, meaning::FILES.iter().map(|file| file.bytes).sum());
    let progress = if output.json { ProgressBar::hidden() } else { ProgressBar::new(bytes) };
    progress
        .set_style(ProgressStyle::with_template("{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left")?);
    let installed = models::install(&from.map_or(Source::Hub, Source::Folder), &models, &progress).await;
    progress.finish_and_clear();

    let (folder, installed) = (models::folder(&models).display().to_string(), installed?);
    let words = match installed {
        true => format!("The model is in {folder}. Kinward will use it from its next start."),
        false => format!("The model is already in {folder}."),
    };
    Ok(output.show(&json!({ "model": meaning::NAME, "folder": folder, "changed": installed }), &words)?)
}
