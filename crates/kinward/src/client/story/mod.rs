//! `kinward story`: plays `week.toml` against a throwaway server, with an MCP client for each member of the family.

mod assistant;

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rmcp::model::JsonObject;
use serde::Deserialize;
use serde_json::json;

use super::Remote;
use crate::app::Founding;
use crate::cli::Output;
use crate::server::Server;
use crate::settings::Options;
use assistant::{Assistant, Exchange};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    introduction: String,
    timezone: String,
    members: Vec<JsonObject>,
    scene: Vec<Scene>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    at: DateTime,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    who: String,
    says: String,
    tool: String,
    #[serde(default)]
    arguments: JsonObject,
    /// What the rest of the story counts on, if that is not `done`.
    outcome: Option<String>,
}

pub async fn run(output: Output) -> Result<()> {
    let script: Script = toml::from_str(include_str!("week.toml"))?;
    let zone = TimeZone::get(&script.timezone)?;

    let options = Options { listen: Some((Ipv4Addr::LOCALHOST, 0).into()), rate_limit: Some(0), ..Options::default() };
    let server = Server::demo(&options).await?;
    let app = server.app().clone();
    let _stop = app.stopping().drop_guard();
    tokio::spawn(server.run());

    let clock = script.scene.first().map(|scene| zone.to_timestamp(scene.at)).transpose()?;
    let (name, timezone, joining) = ("A fictional family".into(), script.timezone, script.members);
    let founded = app.found(&Founding { name, timezone, clock, joining }).await?;
    let mut assistants = BTreeMap::new();
    for (name, token) in founded.tokens {
        let remote = Remote { url: app.settings().public_url.parse()?, token };
        assistants.insert(name, Assistant::connect(&remote).await?);
    }

    let (mut turns, mut paragraphs) = (Vec::new(), vec![script.introduction.clone()]);
    for Scene { at, steps } in script.scene {
        app.move_clock(&founded.household, zone.to_timestamp(at)?).await?;
        paragraphs.push(format!("== {} ==", at.strftime("%A %-d %B, %-I:%M %p")));
        for Step { who, says, tool, arguments, outcome } in steps {
            let assistant = assistants.get(&who).with_context(|| format!("{who} is not in the family"))?;
            let Exchange { forms, reply } = assistant.call(&tool, arguments.clone()).await?;
            let speech = reply["speech"].as_str().unwrap_or_default();
            ensure!(
                reply["outcome"] == outcome.as_deref().unwrap_or("done"),
                "the story broke off at {says:?}: {speech}"
            );

            let ticked: String = forms.iter().map(|form| format!("  A form: {form} ({who} ticks it.)\n")).collect();
            paragraphs.push(format!("{who}: {says}  [{tool}]\n{ticked}  Kinward: {speech}"));
            turns.push(json!({
                "at": at, "who": who, "says": says, "tool": tool, "arguments": arguments, "forms": forms, "reply": reply,
            }));
        }
    }
    Ok(output.show(&json!({ "introduction": script.introduction, "turns": turns }), &paragraphs.join("\n\n"))?)
}
