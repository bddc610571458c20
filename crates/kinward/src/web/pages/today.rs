//! What waits for the reader, how the person cared for is, and the day.

use askama::Template;
use care::Labels;
use care::screen::Known;
use serde::Deserialize;
use serde_json::json;

use super::{Body, calm, messages};
use crate::web::results::{Gap, Gaps, Item, Message, Promise, Promises, Proposal, Schedule, Summary};
use crate::web::viewer::Viewer;

const MOST_GAPS: usize = 3;
const MOST_GUESSES: usize = 5;
const MOST_OWN: usize = 5;
const MOST_ITEMS: usize = 40;

#[derive(Template)]
#[template(path = "pages/today.html")]
struct Today<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    summaries: Vec<(&'a Known, Summary)>,
    guesses: Vec<Proposal>,
    unread: Vec<Message>,
    /// The most pressing jobs, and how many there are in all.
    gaps: Vec<Gap>,
    gap_count: usize,
    /// Theirs, and not in today's list.
    own: Vec<Promise>,
    items: Vec<Item>,
    is_cut_short: bool,
    notes: Vec<String>,
}

#[derive(Default, Deserialize)]
struct Brief {
    notes: Vec<String>,
}

pub async fn draw(v: &Viewer) -> Body {
    if v.is_cared_for() {
        return calm::draw(v).await;
    }
    let mut summaries = Vec::new();
    for person in v.in_care().into_iter().filter(|_| v.can("get_care_summary")) {
        summaries.push((person, v.read("get_care_summary", json!({ "about": person.id.to_string() })).await?));
    }
    let Gaps { mut gaps, proposals: mut guesses } = v.read_if_allowed("get_care_gaps", json!({})).await?;
    let Schedule { mut items } = v.read("get_schedule", json!({})).await?;
    let Promises { promises: mut own } = v.read("get_promises", json!({})).await?;
    let Brief { notes } = v.read_if_allowed("get_shift_brief", json!({})).await?;
    // Today's doses are in the day's list.
    gaps.retain(|gap| gap.kind != "no_record" || gap.due.is_some_and(|due| v.day_of(&due) != v.today()));
    // And what is asked of the reader has a card of its own.
    gaps.retain(|gap| gap.asked.as_ref().is_none_or(|asked| !v.is_me(asked)));
    let is_listed = |promise: &Promise| items.iter().any(|item| item.id.as_ref() == Some(&promise.id));
    own.retain(|promise| v.is_me(&promise.who) && !["asked", "done"].contains(&&*promise.stage) && !is_listed(promise));
    let (gap_count, is_cut_short) = (gaps.len(), items.len() > MOST_ITEMS);
    gaps.truncate(MOST_GAPS);
    guesses.truncate(MOST_GUESSES);
    own.truncate(MOST_OWN);
    items.truncate(MOST_ITEMS);
    let unread = messages::news(v)?;
    Ok(Today { v, t: &v.t, summaries, guesses, unread, gaps, gap_count, own, items, is_cut_short, notes }.to_string())
}
