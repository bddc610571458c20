//! The `/demo` routes: households made on request, each with a clock that stands still until it is moved.

pub mod family;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::app::{App, Fault, Founded, Founding};
use crate::http::request::{bearer, parse};
use crate::http::{Problem, Routes};

const MOST_HOUSEHOLDS: usize = 200;
const MOST_MEMBERS: usize = 50;
/// Well inside what the record can hold.
const YEARS: std::ops::RangeInclusive<i16> = 1970..=2200;

pub fn routes() -> Routes {
    vec![("/demo/households", post(households)), ("/demo/clock", post(clock))]
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewHousehold {
    now: Option<String>,
    timezone: Option<String>,
    members: Option<Vec<Map<String, Value>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    to: String,
}

async fn households(State(app): State<App>, body: Bytes) -> Result<Json<Value>, Problem> {
    let founded = match parse(&body)? {
        NewHousehold { now: None, timezone: None, members: None } => family::copy(&app).await?,
        NewHousehold { now: Some(now), timezone: Some(timezone), members: Some(members) } => {
            app.found(&founding(&now, timezone, members)?).await?
        }
        _ => return Err(bad("Give now, timezone and members, or {} for a copy of the demo family.")),
    };
    drop_oldest(&app).await?;
    Ok(Json(describe(&founded)))
}

pub fn describe(founded: &Founded) -> Value {
    let by_name = |all: &[(String, String)]| Value::from_iter(all.iter().cloned());
    json!({ "household": founded.household, "tokens": by_name(&founded.tokens), "links": by_name(&founded.links) })
}

fn founding(now: &str, timezone: String, joining: Vec<Map<String, Value>>) -> Result<Founding, Problem> {
    let zone = TimeZone::get(&timezone).map_err(|_| bad("Give a timezone by its name, such as Europe/London."))?;
    if !(1..=MOST_MEMBERS).contains(&joining.len()) {
        return Err(bad(format!("A demo household has 1 to {MOST_MEMBERS} members.")));
    }
    let clock = Some(instant(now, &zone)?);
    Ok(Founding { name: "Demo household".into(), timezone, clock, joining })
}

async fn drop_oldest(app: &App) -> Result<(), Fault> {
    for household in app.record().households().await?.iter().rev().skip(MOST_HOUSEHOLDS) {
        app.record().delete(household).await?;
    }
    Ok(())
}

async fn clock(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<Json<Value>, Problem> {
    let pass = app.sign_in(bearer(&headers).unwrap_or_default(), None).await?;
    let pass = pass
        .filter(|pass| pass.member().is_some())
        .ok_or_else(|| Problem::new(StatusCode::UNAUTHORIZED, "This needs the bearer token of a member."))?;
    if !app.within_rate(&pass) {
        return Err(Problem::new(StatusCode::TOO_MANY_REQUESTS, "Too many requests. Please wait a moment."));
    }
    let zone = pass.household().zone();
    let to = instant(&parse::<Move>(&body)?.to, zone)?;
    app.move_clock(pass.household_id(), to).await?;
    Ok(Json(json!({ "now": to.display_with_offset(zone.to_offset(to)).to_string() })))
}

/// ISO 8601. Without an offset it is the home's time.
fn instant(text: &str, zone: &TimeZone) -> Result<Timestamp, Problem> {
    let local = || zone.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    let instant = text.parse().ok().or_else(local).filter(|instant| YEARS.contains(&zone.to_datetime(*instant).year()));
    instant.ok_or_else(|| bad(format!("Give a time like 2027-03-08T09:00, from {} to {}.", YEARS.start(), YEARS.end())))
}

fn bad(sentence: impl Into<String>) -> Problem {
    Problem::new(StatusCode::BAD_REQUEST, sentence)
}
