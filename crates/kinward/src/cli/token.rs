use anyhow::{Context, ensure};
use care::Actor;
use serde_json::json;

use super::Output;
use super::household::the_one;
use crate::app::{App, Holder};
use crate::client_setup;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a token for a member or a device
    Create {
        /// The household's id; not needed if there is only one
        #[arg(long, value_name = "ID")]
        household: Option<String>,
        #[command(flatten)]
        holder: HolderFlags,
    },
    /// Show who holds tokens. The tokens themselves are not kept
    List {
        /// Only this household's
        #[arg(long, value_name = "ID")]
        household: Option<String>,
    },
    /// End a token at once
    Revoke {
        /// Its id, from `token list`
        id: String,
    },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct HolderFlags {
    /// For this member
    #[arg(long, value_name = "NAME")]
    member: Option<String>,
    /// For a device that the household shares, such as "kitchen speaker"
    #[arg(long, value_name = "NAME")]
    shared: Option<String>,
    /// For a sensor
    #[arg(long, value_name = "NAME")]
    sensor: Option<String>,
}

pub async fn run(command: Command, app: &App, output: Output) -> anyhow::Result<()> {
    match command {
        Command::Create { household, holder } => create(app, &the_one(app, household).await?, holder, output).await,
        Command::List { household } => list(app, &chosen(app, household).await?, output).await,
        Command::Revoke { id } => {
            ensure!(app.record().revoke(&id).await?, "no token has that id: `kinward token list` shows them");
            Ok(output.show(&json!({ "revoked": id }), "The token no longer works.")?)
        }
    }
}

/// The household that was named, or else all of them.
async fn chosen(app: &App, household: Option<String>) -> record::Result<Vec<String>> {
    match household {
        Some(household) => Ok(vec![household]),
        None => app.record().households().await,
    }
}

async fn create(app: &App, household: &str, flags: HolderFlags, output: Output) -> anyhow::Result<()> {
    let HolderFlags { member, shared, sensor } = flags;
    let holder = member.map(Holder::Member).or(shared.map(Holder::Shared)).or(sensor.map(Holder::Sensor));
    let credential = app.create_token(household, &holder.context("say who the token is for")?).await?;
    let setup = client_setup::text(&app.settings().public_url, &credential.token.secret);
    let words = format!("Made the token with id {}. It is shown only once; keep it private.\n\n{setup}", credential.id);
    Ok(output.show(&json!({ "id": credential.id, "token": credential.token.secret }), &words)?)
}

async fn list(app: &App, households: &[String], output: Output) -> anyhow::Result<()> {
    let (mut tokens, mut lines) = (Vec::new(), Vec::new());
    for id in households {
        let state = app.state(id).await?;
        let household = &state.household;
        for credential in app.held(id).await? {
            let (active, device) = (credential.is_active, credential.device.map(|device| device.label));
            let (kind, name) = match credential.actor {
                Actor::Shared(name) => ("shared", name),
                Actor::Sensor(name) => ("sensor", name),
                actor => {
                    let member = household.members().find(|member| actor == Actor::Member(member.id));
                    ("member", member.map_or("a former member".into(), |member| member.name.to_string()))
                }
            };
            let made = household.zone().to_datetime(credential.created).date();
            let ended = if active { "" } else { ", access ended" };
            let on = device.as_ref().map(|label| format!(", {label}")).unwrap_or_default();
            lines.push(format!("{}  {name} ({kind} in {}{on}, made {made}{ended})", credential.id, household.name()));
            tokens.push(json!({
                "id": credential.id, "household": id, "kind": kind, "name": name, "device": device,
                "created": credential.created, "active": active,
            }));
        }
    }
    let words = if lines.is_empty() { "There are no tokens.".into() } else { lines.join("\n") };
    Ok(output.show(&json!({ "tokens": tokens }), &words)?)
}
