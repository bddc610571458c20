//! A day's doses, and the medicine list.

use askama::Template;
use care::Labels;
use care::screen::Known;
use jiff::civil::Date;
use serde_json::json;

use super::Body;
use super::week::{after, chosen_day};
use crate::web::Trouble;
use crate::web::form::{Form, weekdays};
use crate::web::results::{Item, Medicine, Medicines, Schedule};
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 36;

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

/// An empty box for each time of day.
fn times<'a>(form: Form<'a>, t: &Labels) -> Form<'a> {
    (1..=4_usize).fold(form, |form, number| form.field("time", "times", t.dose_number(number)))
}

impl<'a> Page<'a> {
    fn named(&self) -> Form<'a> {
        let t = self.t;
        let form = self.v.tool("add_medication").with("about", self.about.id);
        let form = form.text("name", t.medicine_name()).hint(t.as_on_the_label()).needed();
        form.text("strength", t.strength())
            .hint(t.strength_hint())
            .text("amount", t.how_many())
            .hint(t.how_many_hint())
            .text("unit", t.unit())
            .hint(t.unit_hint())
    }

    fn finished(&self, form: Form<'a>) -> Form<'a> {
        let t = self.t;
        let form = form.text("purpose", t.purpose());
        let form = form.text("instructions", t.instructions()).field("date", "until", t.last_day());
        form.field("number", "stock", t.how_many_in_the_house()).button(t.add())
    }

    fn adding(&self) -> Form<'a> {
        let form = times(self.named(), self.t).more();
        let form =
            form.pick("checkboxes", "days", self.t.on_which_days(), weekdays(self.v)).hint(self.t.none_for_every_day());
        self.finished(form.field("number", "critical_minutes", self.t.critical())).folded(self.t.add_a_medicine())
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
        form.field("number", "critical_minutes", t.critical()).hint(t.empty_to_keep()).button(t.save())
    }

    fn timing(&self) -> Form<'a> {
        times(self.change(), self.t).button(self.t.save()).folded(self.t.change_the_times())
    }
}
