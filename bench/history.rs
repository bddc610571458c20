//! Lives a life such as `life.toml` through the real call path, into a durable record that `kinward serve` can then open.
//! Usage: history DATA_FOLDER DAYS LIFE. Prints its id, each member's token and the number of events.

use anyhow::{Context, Result, ensure};
use care::{Call, Forms, Outcome};
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use kinward::app::{App, Founded, Founding};
use kinward::settings::Options;
use serde::Deserialize;
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Family {
    now: Timestamp,
    timezone: String,
    members: Vec<Map<String, Value>>,
}

#[derive(Deserialize)]
struct Life {
    first: Vec<Step>,
    daily: Vec<Step>,
    last: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    at: Time,
    who: String,
    tool: String,
    #[serde(default)]
    with: Map<String, Value>,
    every_days: Option<i32>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let options = Options { data: Some(arguments.next().context("give a data folder")?.into()), ..Options::default() };
    let days: i32 = arguments.next().context("give a number of days")?.parse()?;
    let app = App::new(options.open_record().await?, options.settings(options.listen())?);

    let Family { now, timezone, members } = serde_json::from_str(include_str!("../interop/family.json"))?;
    let life: Life = toml::from_str(&std::fs::read_to_string(arguments.next().context("give a life")?)?)?;
    let zone = TimeZone::get(&timezone)?;
    let today = zone.to_datetime(now).date();
    let start = today - days.days();
    let clock = Some(zone.to_timestamp(start.to_datetime(Time::midnight()))?);
    let founding = Founding { name: "A fictional family".into(), timezone, clock, joining: members };
    let home = Home { founded: app.found(&founding).await?, app, zone };

    home.live(start, life.first.iter()).await?;
    for ago in (1..=days).rev() {
        let due = life.daily.iter().filter(|step| (ago - 1) % step.every_days.unwrap_or(1) == 0);
        home.live(today - ago.days(), due).await?;
    }
    home.live(today, life.last.iter()).await?;

    let events = home.app.state(&home.founded.household).await?.head.sequence;
    println!(
        "{}",
        json!({ "household": home.founded.household, "tokens": Value::from_iter(home.founded.tokens), "events": events })
    );
    Ok(())
}

struct Home {
    app: App,
    founded: Founded,
    zone: TimeZone,
}

impl Home {
    async fn live(&self, day: Date, steps: impl Iterator<Item = &Step>) -> Result<()> {
        for Step { at, who, tool, with, .. } in steps {
            self.app.move_clock(&self.founded.household, self.zone.to_timestamp(day.to_datetime(*at))?).await?;
            let (_, token) = self.founded.tokens.iter().find(|(name, _)| name == who).context("no such member")?;
            let pass = self.app.sign_in(token, None).await?.context("not signed in")?;
            let call = Call::tool(tool, with.clone()).context("no such tool")?;
            let reply = self.app.call(&pass, "bench", Forms::Unavailable, call, None).await?;
            ensure!(reply.outcome == Outcome::Done, "{tool} on {day}: {}", reply.speech);
        }
        Ok(())
    }
}
