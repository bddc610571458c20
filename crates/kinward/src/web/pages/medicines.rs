//! A day's doses, and the medicine list.

use askama::Template;
use care::Labels;
use care::screen::Known;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::Body;
use super::week::{after, chosen_day};
use crate::web::Trouble;
use crate::web::form::{Form, weekdays};
use crate::web::results::{Item, Medicine, Medicines, Schedule};
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 36;
/// A dose has no buttons until this long before it is due, so that a slip cannot fill tonight's.
const EARLIEST: SignedDuration = SignedDuration::from_hours(2);
/// After this, "taken" does not say when.
const ON_TIME: SignedDuration = SignedDuration::from_hours(1);
/// After this, a dose that is taken now is not that one.
const LATEST: SignedDuration = SignedDuration::from_hours(12);
/// Older doses can no longer be logged.
const OLDEST: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Template)]
#[template(path = "pages/medicines.html")]
struct Page<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    day: Date,
    list: Paged<Item>,
    medicines: Vec<Medicine>,
}

#[derive(Template)]
#[template(path = "pages/medicine.html")]
struct Changing<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    medicine: &'a Medicine,
}

pub async fn draw(v: &Viewer) -> Body {
    let (about, day) = (v.about().ok_or(Trouble::NOT_YOURS)?, chosen_day(v));
    let whose = about.id.to_string();
    let Medicines { medications: medicines } = v.read_if_allowed("get_medications", json!({ "about": whose })).await?;
    if let Some(medicine) = medicines.iter().find(|medicine| Some(&*medicine.id) == v.query.get("change")) {
        return Ok(Changing { v, t: &v.t, about, medicine }.to_string());
    }
    let Schedule { mut items } = v.read("get_schedule", json!({ "from": day, "about": whose })).await?;
    items.retain(|item| item.kind == "dose");
    Ok(Page { v, t: &v.t, about, day, list: v.paged(items, ROWS), medicines }.to_string())
}

/// The buttons for a dose with no record.
pub fn logging<'a>(v: &'a Viewer, id: &str, name: &str, due: &Timestamp) -> Form<'a> {
    let (t, late) = (&v.t, v.pass.now().duration_since(*due));
    let form =
        v.tool("log_medication").only_if((-EARLIEST..OLDEST).contains(&late)).with("medication", id).with("dose", due);
    let form = match late <= ON_TIME {
        true => form.button(t.taken()),
        false => {
            form.button(t.taken_on_time()).sending("at", due).when(late < LATEST, |form| form.quiet(t.taken_just_now()))
        }
    };
    form.styled("link", t.skipped()).sending("skipped", true).about(t.date_and_time(name, v.clock(due)))
}

/// "Due" could be read as "now".
pub fn state_of<'a>(v: &Viewer, item: &'a Item) -> &'a str {
    let is_ahead = item.at.is_some_and(|at| v.pass.now() < at);
    if item.state == "upcoming" && is_ahead { "later" } else { &item.state }
}

/// An empty box for each time of day.
fn times<'a>(form: Form<'a>, t: &Labels) -> Form<'a> {
    (1..=4_usize).fold(form, |form, number| form.field("time", "times", t.dose_number(number)))
}

impl<'a> Page<'a> {
    fn has_paused(&self) -> bool {
        self.medicines.iter().any(|medicine| medicine.paused)
    }

    fn named(&self) -> Form<'a> {
        let t = self.t;
        let form = self.v.tool("add_medication").with("about", self.about.id);
        let form = form.text("name", t.medicine_name()).hint(t.as_on_the_label()).needed();
        form.text("strength", t.strength()).hint(t.strength_hint()).text("amount", t.how_many()).hint(t.how_many_hint())
    }

    fn finished(&self, form: Form<'a>) -> Form<'a> {
        let t = self.t;
        let form = form.text("unit", t.unit()).hint(t.unit_hint()).text("purpose", t.purpose());
        let form = form.text("instructions", t.instructions()).field("date", "until", t.last_day());
        form.field("number", "stock", t.how_many_in_the_house()).button(t.add())
    }

    fn adding(&self) -> Form<'a> {
        let form = times(self.named(), self.t).more();
        let form =
            form.pick("checkboxes", "days", self.t.on_which_days(), weekdays(self.v)).hint(self.t.none_for_every_day());
        self.finished(form).folded(self.t.add_a_medicine())
    }

    fn adding_as_needed(&self) -> Form<'a> {
        let form = self.named().with("as_needed", "{}").field("number", "as_needed.min_gap_hours", self.t.least_gap());
        self.finished(form.field("number", "as_needed.max_per_day", self.t.most_a_day()).more())
            .folded(self.t.add_as_needed())
    }
}

impl<'a> Changing<'a> {
    fn change(&self) -> Form<'a> {
        self.v.tool("change_medication").with("medication", &self.medicine.id)
    }

    fn details(&self) -> Form<'a> {
        let (t, Medicine { strength, purpose, instructions, .. }) = (self.t, self.medicine);
        let now = |text: &Option<String>| text.clone().unwrap_or_default();
        let form = self
            .change()
            .text("strength", t.strength())
            .was(now(strength))
            .text("amount", t.how_many())
            .hint(t.empty_to_keep());
        let form = form
            .text("purpose", t.purpose())
            .was(now(purpose))
            .text("instructions", t.instructions())
            .was(now(instructions));
        form.button(t.save())
    }

    fn timing(&self) -> Form<'a> {
        times(self.change(), self.t).button(self.t.save()).folded(self.t.change_the_times())
    }
}
