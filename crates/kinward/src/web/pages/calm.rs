//! The page of the person who is cared for: large, unhurried, and open about what is shared.

use askama::Template;
use care::Labels;
use care::screen::Known;
use serde_json::json;

use super::{Body, messages};
use crate::web::Trouble;
use crate::web::results::{Care, Dated, Gaps, Item, Message, Overview, Proposal, Schedule, Summary};
use crate::web::viewer::Viewer;

const DAYS_OF_ALERTS: u32 = 30;
const MOST_ALERTS: usize = 20;

#[derive(Template)]
#[template(path = "pages/calm.html")]
struct Calm<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    person: &'a Known,
    care: Care,
    unread: Vec<Message>,
    guesses: Vec<Proposal>,
    doses: Vec<Item>,
    /// Today's and tomorrow's appointments and jobs.
    coming: Vec<Item>,
    /// Newest first.
    alerts: Vec<Dated>,
    family: String,
}

pub async fn draw(v: &Viewer) -> Body {
    let person = v.me().ok_or(Trouble::NOT_YOURS)?;
    let overview: Overview = v.read("get_started", json!({})).await?;
    let family = overview.circle.iter().filter(|card| card.role.ends_with("caregiver")).map(|card| &*card.name);
    let family = family.collect::<Vec<_>>().join(", ");
    let care = overview.take_card(&person.name).and_then(|card| card.care).ok_or(Trouble::NOT_YOURS)?;
    let Schedule { items } = v.read("get_schedule", json!({ "to": v.today().tomorrow().ok() })).await?;
    let (mut doses, mut coming): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| item.kind == "dose");
    doses.retain(|dose| dose.at.is_some_and(|at| v.day_of(&at) == v.today()));
    coming.retain(|item| item.kind == "appointment" || item.state == "owned");
    let Gaps { proposals: guesses, .. } = v.read("get_care_gaps", json!({})).await?;
    let Summary { alerts, .. } = v.read("get_care_summary", json!({ "days": DAYS_OF_ALERTS })).await?;
    let alerts = alerts.into_iter().rev().take(MOST_ALERTS).collect();
    Ok(Calm { v, t: &v.t, person, care, unread: messages::news(v)?, guesses, doses, coming, alerts, family }
        .to_string())
}
