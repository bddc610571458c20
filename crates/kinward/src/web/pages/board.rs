//! The board, who has promised what, and one item with its story.

use askama::Template;
use care::Labels;
use care::screen::Load;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Body;
use crate::web::Trouble;
use crate::web::form::{Form, options, or_none, weekdays};
use crate::web::results::{Gap, Gaps, Promise, Promises, Proposal};
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 20;
const MOST_GUESSES: usize = 10;
/// As far ahead as the tool looks.
const ALL_DAYS: u32 = 3660;

#[derive(Template)]
#[template(path = "pages/board.html")]
struct Board<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    list: Paged<Gap>,
    guesses: Vec<Proposal>,
    own: Vec<Promise>,
}

#[derive(Template)]
#[template(path = "pages/promises.html")]
struct Promised<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    list: Paged<Promise>,
    loads: Vec<Load>,
}

#[derive(Template)]
#[template(path = "pages/item.html")]
struct Item<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    id: &'a str,
    story: Story,
    gap: Option<Gap>,
    promise: Option<Promise>,
    guesses: Vec<Proposal>,
}

#[derive(Deserialize)]
struct Story {
    what: String,
    trail: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    at: Timestamp,
    client: Option<String>,
    what: String,
}

pub async fn draw(v: &Viewer) -> Body {
    let Gaps { gaps, proposals: mut guesses } = v.read("get_care_gaps", json!({ "within_days": ALL_DAYS })).await?;
    let Promises { promises } = v.read("get_promises", json!({})).await?;
    let own = promises
        .into_iter()
        .filter(|promise| v.is_me(&promise.who) && promise.stage != "asked")
        .take(ROWS / 2)
        .collect();
    guesses.truncate(MOST_GUESSES);
    Ok(Board { v, t: &v.t, list: v.paged(gaps, ROWS), guesses, own }.to_string())
}

pub async fn promises(v: &Viewer) -> Body {
    let Promises { promises } = v.read("get_promises", json!({})).await?;
    Ok(Promised { v, t: &v.t, list: v.paged(promises, 2 * ROWS), loads: v.screen().loads() }.to_string())
}

pub async fn item(v: &Viewer) -> Body {
    let id = v.query.get("id").ok_or(Trouble::NOWHERE)?;
    let story = v.read("get_provenance", json!({ "subject": id })).await?;
    let Gaps { gaps, proposals: mut guesses } = v.read("get_care_gaps", json!({ "within_days": ALL_DAYS })).await?;
    let Promises { promises } = v.read("get_promises", json!({})).await?;
    let gap = gaps.into_iter().find(|gap| gap.id == id && gap.kind != "no_record");
    let promise = promises.into_iter().find(|promise| promise.id == id && promise.stage != "done");
    guesses.retain(|guess| guess.id == id);
    Ok(Item { v, t: &v.t, id, story, gap, promise, guesses }.to_string())
}

impl<'a> Board<'a> {
    fn adding_a_job(&self) -> Form<'a> {
        let t = self.t;
        let form = self.v.tool("add_task").text("what", t.what_needs_doing()).needed().for_whom();
        let form = form.text("due", t.by_when()).hint(t.when_hint());
        self.weighing(form).button(t.add()).folded(t.add_a_job())
    }

    fn adding_a_routine(&self) -> Form<'a> {
        let t = self.t;
        let form = self.v.tool("set_routine").text("what", t.what_needs_doing()).needed().for_whom();
        let form = form.field("time", "times", t.at_what_time()).needed();
        let form = form.pick("checkboxes", "days", t.on_which_days(), weekdays(self.v)).hint(t.none_for_every_day());
        let form = form.when(self.v.can("claim_obligation"), |form| form.field("checkbox", "mine", t.i_will_do_it()));
        self.weighing(form).button(t.add()).folded(t.add_a_routine())
    }

    fn weighing(&self, form: Form<'a>) -> Form<'a> {
        let areas = options("logistical medical social", |area| self.t.area(area));
        form.pick("select", "area", self.t.kind_of_job(), areas)
    }
}

impl Promised<'_> {
    /// As a percentage of the heaviest load.
    fn share(&self, jobs: &usize) -> usize {
        jobs * 100 / self.loads.iter().map(|load| load.held + load.done).max().unwrap_or_default().max(1)
    }
}

impl<'a> Item<'a> {
    fn is_open(&self) -> bool {
        self.gap.is_some() || self.promise.is_some()
    }

    fn due(&self) -> Option<String> {
        let of_gap = self.gap.as_ref().map(|gap| (gap.due, gap.day_only));
        let (due, day_only) = of_gap.or(self.promise.as_ref().map(|promise| (promise.due, promise.day_only)))?;
        Some(self.v.due(&due?, &day_only))
    }

    fn has_nobody(&self) -> bool {
        self.is_open() && self.promise.as_ref().is_none_or(|promise| promise.stage == "asked")
    }

    fn asking(&self) -> Form<'a> {
        let others = self.v.people.iter().filter(|person| person.can_work && !person.is_reader);
        let others: Vec<_> = others.map(|person| (person.id.to_string(), person.name.clone())).collect();
        let is_offered = !others.is_empty() && (self.has_nobody() || self.v.is_primary());
        let form = self.v.tool("assign_obligation").only_if(is_offered).with("work", self.id);
        form.pick("select", "who", self.t.ask_by_name(), or_none(String::new(), others))
            .needed()
            .quiet(self.t.ask_them())
    }
}
