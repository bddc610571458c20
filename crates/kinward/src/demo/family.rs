//! The fictional demo family. Its history is made by playing the calls in `family.toml` as its members.

use anyhow::{Context, ensure};
use care::{Call, Forms, Outcome};
use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::app::{App, Fault, Founded, Founding};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Family {
    name: String,
    timezone: String,
    /// The time today at which the story stops.
    until: Time,
    members: Vec<Map<String, Value>>,
    calls: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    days_ago: Vec<i32>,
    at: Time,
    who: String,
    tool: String,
    with: Map<String, Value>,
}

pub async fn copy(app: &App) -> Result<Founded, Fault> {
    play(app).await.map_err(|error| Fault::Unreadable(format!("the demo family: {error:#}")))
}

async fn play(app: &App) -> anyhow::Result<Founded> {
    let Family { name, timezone, until, members, calls } = toml::from_str(include_str!("family.toml"))?;
    let zone = TimeZone::get(&timezone)?;
    let today = zone.to_datetime(Timestamp::now()).date();
    let moment = |days_ago: i32, at: Time| zone.to_timestamp((today - days_ago.days()).to_datetime(at));
    let mut steps = Vec::new();
    for step in &calls {
        for &days_ago in &step.days_ago {
            steps.push((moment(days_ago, step.at)?, step));
        }
    }
    steps.sort_by_key(|(at, _)| *at);

    let clock = steps.first().map(|(at, _)| *at);
    let founded = app.found(&Founding { name, timezone, clock, joining: members }).await?;
    for (at, step) in steps {
        app.move_clock(&founded.household, at).await?;
        make_call(app, &founded, step).await.with_context(|| format!("{} by {} at {at}", step.tool, step.who))?;
    }
    app.move_clock(&founded.household, moment(0, until)?).await?;
    Ok(founded)
}

async fn make_call(app: &App, founded: &Founded, step: &Step) -> anyhow::Result<()> {
    let (_, token) = founded.tokens.iter().find(|(name, _)| *name == step.who).context("no such member")?;
    let pass = app.sign_in(token, None).await?.context("not signed in")?;
    let call = Call::tool(&step.tool, step.with.clone()).context("no such tool")?;
    let reply = app.call(&pass, "demo", Forms::Unavailable, call, None).await?;
    ensure!(reply.outcome == Outcome::Done, "{}", reply.speech);
    Ok(())
}
