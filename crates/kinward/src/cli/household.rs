use anyhow::{Context, ensure};
use serde_json::{Map, json};

use super::Output;
use super::output::ask;
use crate::app::{App, Fault, Founded, Founding};
use crate::client_setup;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a household with its primary caregiver
    Create {
        /// What to call the household
        #[arg(long)]
        name: String,
        /// The home's time zone, such as Africa/Lagos
        #[arg(long, value_name = "TZ")]
        timezone: String,
        /// The primary caregiver's name
        #[arg(long, value_name = "NAME")]
        owner: String,
    },
    /// Show every household, with its id
    List,
    /// Erase a household and all its history, for good
    Erase {
        id: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

pub async fn run(command: Command, app: &App, output: Output) -> anyhow::Result<()> {
    match command {
        Command::Create { name, timezone, owner } => create(app, name, timezone, &owner, output).await,
        Command::List => list(app, output).await,
        Command::Erase { id, yes } => erase(app, &id, yes, output).await,
    }
}

/// The household that was named, or else the only one.
pub async fn the_one(app: &App, named: Option<String>) -> anyhow::Result<String> {
    if let Some(household) = named {
        return Ok(household);
    }
    let mut all = app.record().households().await?;
    ensure!(all.len() < 2, "choose a household with --household: `kinward household list` shows them");
    all.pop().context("there are no households yet: `kinward household create` makes one")
}

async fn create(app: &App, name: String, timezone: String, owner: &str, output: Output) -> anyhow::Result<()> {
    let joining = vec![Map::from_iter([("name".into(), owner.into()), ("role".into(), "primary_caregiver".into())])];
    let Founded { household, tokens, links } =
        app.found(&Founding { name: name.clone(), timezone, clock: None, joining }).await?;
    let ((_, token), (_, link)) = (&tokens[0], &links[0]);
    let words = format!(
        "{name} is set up. Its id is {household}.\n\n{owner}, open this link to sign in. It works once, within a week:\n\n\
         {link}\n\nOr copy one of these into your assistant. It is shown only once; keep it private.\n\n{}",
        client_setup::text(&app.settings().public_url, token)
    );
    Ok(output.show(&json!({ "household": household, "token": token, "link": link }), &words)?)
}

async fn list(app: &App, output: Output) -> anyhow::Result<()> {
    let (mut households, mut lines) = (Vec::new(), Vec::new());
    for id in app.record().households().await? {
        match app.state(&id).await {
            Ok(state) => {
                let (name, zone) = (state.household.name(), state.household.zone().iana_name().unwrap_or_default());
                let members: Vec<_> = state.household.members().map(|member| member.name.to_string()).collect();
                lines.push(format!("{id}  {name} ({zone}): {}", members.join(", ")));
                households.push(json!({ "id": id, "name": name, "timezone": zone, "members": members }));
            }
            // One that cannot be read hides no other.
            Err(fault) => {
                lines.push(format!("{id}  {fault}"));
                households.push(json!({ "id": id, "error": fault.to_string() }));
            }
        }
    }
    let words = if lines.is_empty() { "There are no households yet.".into() } else { lines.join("\n") };
    Ok(output.show(&json!({ "households": households }), &words)?)
}

async fn erase(app: &App, id: &str, yes: bool, output: Output) -> anyhow::Result<()> {
    app.record().head(id).await?.ok_or(Fault::NoHousehold)?;
    if !yes {
        ensure!(output.can_ask(), "erasing cannot be undone: add --yes if you mean it");
        let name = app.state(id).await.map_or(id.to_owned(), |state| state.household.name().to_owned());
        let answer = ask(&format!("Erase {name} and all its history? This cannot be undone. Type yes to go on:"))?;
        ensure!(answer.eq_ignore_ascii_case("yes"), "nothing was erased");
    }
    app.record().delete(id).await?;
    app.record().scrub().await.context("the household is deleted, but traces of it may remain in the files")?;
    Ok(output.show(&json!({ "erased": id }), "The household is erased.")?)
}
