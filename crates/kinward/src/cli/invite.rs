use serde_json::json;

use super::{Output, household};
use crate::app::App;

#[derive(clap::Args)]
pub struct Arguments {
    /// The household's id; not needed if there is only one
    #[arg(long, value_name = "ID")]
    household: Option<String>,
    /// Whom it is for
    #[arg(long, value_name = "NAME")]
    member: String,
    /// Also sign out all of their devices and assistants, and remove their passkeys
    #[arg(long)]
    lost: bool,
}

pub async fn run(Arguments { household, member, lost }: Arguments, app: &App, output: Output) -> anyhow::Result<()> {
    let link = app.invite(&household::the_one(app, household).await?, &member, lost).await?;
    let words = format!("This link signs in as {member}. It works once, within a week:\n\n{link}");
    Ok(output.show(&json!({ "link": link }), &words)?)
}
