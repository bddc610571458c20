//! The first minutes: for whoever did the setup, and for someone who has just joined.

use askama::Template;
use care::Labels;
use serde_json::json;

use super::Body;
use super::week::after;
use crate::web::results::{Gaps, Item, Overview, Proposal, Schedule};
use crate::web::viewer::Viewer;

const A_YEAR: i64 = 366;

#[derive(Template)]
#[template(path = "pages/start.html")]
struct Start<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    step: Step,
}

enum Step {
    Key(String),
    Appointment(Option<Box<Item>>, Vec<Proposal>),
    Invite,
}

#[derive(Template)]
#[template(path = "pages/welcome.html")]
struct Welcome<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    has_passkey: bool,
    zone: String,
}

pub async fn draw(v: &Viewer) -> Body {
    let step = match (v.query.get("step"), v.app.key_copy(&v.pass).await?) {
        (None, Some(key)) => Step::Key(key),
        (Some("appointment"), _) if !v.in_care().is_empty() => {
            let Schedule { items } = v.read("get_schedule", json!({ "to": after(v.today(), A_YEAR) })).await?;
            let Gaps { proposals, .. } = v.read("get_care_gaps", json!({})).await?;
            Step::Appointment(items.into_iter().find(|item| item.kind == "appointment").map(Box::new), proposals)
        }
        _ => Step::Invite,
    };
    Ok(Start { v, t: &v.t, step }.to_string())
}

pub async fn welcome(v: &Viewer) -> Body {
    let me = v.pass.member().map(|me| me.to_string()).unwrap_or_default();
    let has_passkey = !v.app.record().passkeys(v.pass.household_id(), &me).await?.is_empty();
    let circle = v.read::<Overview>("get_started", json!({})).await?.circle;
    let zone = circle.into_iter().find(|card| v.is_me(&card.name)).map(|card| card.timezone).unwrap_or_default();
    Ok(Welcome { v, t: &v.t, has_passkey, zone }.to_string())
}
