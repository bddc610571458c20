//! Who changed what, and through which app.

use askama::Template;
use care::Labels;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Body;
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 50;
const MOST_APPROVALS: usize = 20;

#[derive(Template)]
#[template(path = "pages/activity.html")]
struct Page<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    list: Paged<Change>,
    approvals: Vec<Approval>,
}

#[derive(Default, Deserialize)]
struct Activity {
    activity: Vec<Change>,
}

#[derive(Deserialize)]
struct Change {
    who: String,
    what: String,
    at: Timestamp,
    client: String,
}

#[derive(Deserialize)]
struct Approvals {
    approvals: Vec<Approval>,
}

#[derive(Deserialize)]
struct Approval {
    offered: Timestamp,
    who: Option<String>,
    result: String,
    client: Option<String>,
    approved: Vec<String>,
    not_approved: Vec<String>,
}

pub async fn draw(v: &Viewer) -> Body {
    let Activity { activity } = v.resource("kinward://activity")?;
    let Approvals { mut approvals } = v.read("get_approvals", json!({})).await?;
    approvals.truncate(MOST_APPROVALS);
    Ok(Page { v, t: &v.t, list: v.paged(activity, ROWS), approvals }.to_string())
}
