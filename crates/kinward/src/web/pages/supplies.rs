//! What is left, and getting more.

use askama::Template;
use care::Labels;
use care::screen::Supplier;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::Body;
use crate::web::Trouble;
use crate::web::form::{Form, weekdays};
use crate::web::results::Medicines;
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 25;
const MOST_SLOTS: usize = 14;

#[derive(Template)]
#[template(path = "pages/supplies.html")]
struct Supplies<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    list: Paged<Item>,
    /// Each medicine's id and name, and then each household item's name twice.
    choices: Vec<(String, String)>,
    medicine_count: usize,
    suppliers: Vec<Supplier>,
    slots: Option<Slots>,
}

#[derive(Deserialize)]
struct Inventory {
    items: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    name: String,
    about: Option<String>,
    count: Option<f64>,
    unit: Option<String>,
    days_left: Option<f64>,
    low: bool,
}

#[derive(Deserialize)]
struct Slots {
    speech: String,
    supplier: String,
    slots: Vec<Slot>,
}

#[derive(Deserialize)]
struct Slot {
    from: Timestamp,
    to: Timestamp,
}

pub async fn draw(v: &Viewer) -> Body {
    let Inventory { mut items } = v.read("check_inventory", json!({ "item": "everything" })).await?;
    items.sort_by_key(|item| !item.low);
    let (mut choices, suppliers) = (medicines(v).await?, v.screen().suppliers());
    let medicine_count = choices.len();
    choices.extend(items.iter().filter(|item| item.about.is_none()).map(|item| (item.name.clone(), item.name.clone())));
    let slots = match v.query.get("from").and_then(|place| suppliers.get(place.parse::<usize>().ok()?)) {
        Some(supplier) => Some(v.read("find_available_slots", json!({ "supplier": supplier.name })).await?),
        None => None,
    };
    Ok(Supplies { v, t: &v.t, list: v.paged(items, ROWS), choices, medicine_count, suppliers, slots }.to_string())
}

async fn medicines(v: &Viewer) -> Result<Vec<(String, String)>, Trouble> {
    let mut all = Vec::new();
    for person in v.in_care() {
        let Medicines { medications } =
            v.read_if_allowed("get_medications", json!({ "about": person.id.to_string() })).await?;
        for medicine in medications {
            let whose = (v.in_care().len() > 1).then(|| v.t.for_person(&person.name));
            let name: Vec<_> = [Some(medicine.name), medicine.strength, whose].into_iter().flatten().collect();
            all.push((medicine.id, name.join(" ")));
        }
    }
    Ok(all)
}

impl<'a> Supplies<'a> {
    fn counting(&self, item: &Item) -> Form<'a> {
        let (t, form) = (self.t, self.v.tool("update_supply").with("item", &item.name));
        let form = form.with("about", item.about.as_deref().unwrap_or_default());
        let form = form.field("number", "count", t.how_many_now()).field("number", "add", t.or_just_arrived());
        form.button(t.save()).about(&item.name).folded(t.update_the_count())
    }

    fn counting_a_medicine(&self) -> Form<'a> {
        let (t, medicines) = (self.t, self.choices[..self.medicine_count].to_vec());
        let form = self.v.tool("update_supply").only_if(!medicines.is_empty()).pick(
            "select",
            "item",
            t.medicine_name(),
            medicines,
        );
        let form = form.field("number", "count", t.how_many_now()).needed().text("unit", t.unit()).hint(t.unit_hint());
        form.button(t.save()).folded(t.count_a_medicine())
    }

    fn adding(&self) -> Form<'a> {
        let (t, form) = (self.t, self.v.tool("update_supply").with("new", true));
        let form = form
            .text("item", t.what_item())
            .hint(t.item_hint())
            .needed()
            .field("number", "count", t.how_many_now())
            .needed();
        form.field("number", "low_at", t.low_at()).button(t.add()).folded(t.add_an_item())
    }

    fn adding_a_supplier(&self) -> Form<'a> {
        let t = self.t;
        let form =
            self.v.tool("set_supplier").text("name", t.supplier_name()).needed().field("tel", "phone", t.phone());
        let form = form.pick("checkboxes", "windows.days", t.delivery_days(), weekdays(self.v));
        let form =
            form.field("time", "windows.from", t.from()).needed().field("time", "windows.to", t.until()).needed();
        form.field("number", "lead_hours", t.notice_needed()).button(t.save()).folded(t.add_a_supplier())
    }

    fn booking(&self, Slots { supplier, slots, .. }: &Slots) -> Form<'a> {
        let (v, t) = (self.v, self.t);
        let times = slots
            .iter()
            .take(MOST_SLOTS)
            .map(|slot| (slot.from.to_string(), t.from_to(t.show(slot.from), v.clock(&slot.to))));
        let form =
            v.tool("book_delivery").only_if(!slots.is_empty() && !self.choices.is_empty()).with("supplier", supplier);
        let form =
            form.pick("select", "item", t.what_item(), self.choices.clone()).field("number", "quantity", t.quantity());
        form.pick("radios", "slot", t.day_and_time(), times.collect()).needed().button(t.book())
    }
}
