//! Seven days of appointments and jobs, with each day's doses counted.

use askama::Template;
use care::Labels;
use jiff::SignedDuration;
use jiff::civil::Date;
use serde_json::json;

use super::Body;
use crate::web::form::Form;
use crate::web::results::{Gaps, Item, Proposal, Schedule};
use crate::web::viewer::Viewer;

const MOST_A_DAY: usize = 25;
const MOST_GUESSES: usize = 5;

#[derive(Template)]
#[template(path = "pages/week.html")]
struct Week<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    first: Date,
    days: Vec<Day>,
    guesses: Vec<Proposal>,
}

struct Day {
    date: Date,
    items: Vec<Item>,
    doses: Vec<Item>,
}

pub async fn draw(v: &Viewer) -> Body {
    let first = chosen_day(v);
    let mut days: Vec<_> =
        (0..7).map(|n| Day { date: after(first, n), items: Vec::new(), doses: Vec::new() }).collect();
    let Schedule { items } = v.read("get_schedule", json!({ "from": first, "to": after(first, 6) })).await?;
    for item in items {
        let Some(day) = days.iter_mut().find(|day| item.at.is_some_and(|at| v.day_of(&at) == day.date)) else {
            continue;
        };
        if item.kind == "dose" { day.doses.push(item) } else { day.items.push(item) }
    }
    let Gaps { proposals: mut guesses, .. } = v.read_if_allowed("get_care_gaps", json!({})).await?;
    guesses.truncate(MOST_GUESSES);
    Ok(Week { v, t: &v.t, first, days, guesses }.to_string())
}

/// The query's `day`, or else today.
pub fn chosen_day(v: &Viewer) -> Date {
    let day = v.query.get("day").and_then(|day| day.parse::<Date>().ok());
    day.filter(|day| (1970..2200).contains(&day.year())).unwrap_or(v.today())
}

pub fn after(date: Date, days: i64) -> Date {
    date + SignedDuration::from_hours(24 * days)
}

pub fn adding_an_appointment(v: &Viewer) -> Form<'_> {
    let t = &v.t;
    let form =
        v.tool("record_appointment").text("what", t.what_appointment()).hint(t.appointment_hint()).needed().for_whom();
    form.field("datetime-local", "at", t.day_and_time()).needed().text("where", t.where_is_it()).button(t.add())
}

impl Day {
    fn count(&self, state: &str) -> usize {
        self.doses.iter().filter(|dose| dose.state == state).count()
    }
}
