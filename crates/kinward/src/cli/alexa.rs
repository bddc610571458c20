use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde_json::json;

use super::Output;
use crate::alexa;
use crate::settings::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the add-on package for Amazon's `alexa-ai` command
    Manifest {
        #[arg(long, value_name = "DIR", default_value = "addon-package")]
        out: PathBuf,
    },
}

pub fn run(Command::Manifest { out }: Command, options: &Options, output: Output) -> anyhow::Result<()> {
    let (settings, file) = (options.settings(options.listen())?, out.join("addon.json"));
    ensure!(settings.is_https(), "Alexa+ needs an HTTPS address: give the server's --domain or --public-url");
    let write =
        || fs::create_dir_all(&out).and_then(|()| fs::write(&file, format!("{:#}\n", alexa::manifest(&settings))));
    write().with_context(|| format!("cannot write {}", file.display()))?;
    let words = format!(
        "Wrote {}.\n\nFor account linking, make Alexa a client, with each redirect URI that `alexa-ai` prints:\n\n  \
         kinward client add Alexa+ --redirect-uri URI --redirect-uri URI",
        file.display()
    );
    Ok(output.show(&json!({ "file": file }), &words)?)
}
