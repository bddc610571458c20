use words::Lean;

use super::things::Sought;
use super::times::{first_figure, iso};
use super::{Heard, schedule};
use crate::ToolCall;

pub(super) fn call(heard: &Heard) -> Option<ToolCall> {
    let call = heard.bare();
    Some(match heard.label.kind() {
        "check_inventory" => {
            call.with("item", heard.item().or(heard.sentence.has("everything").then(|| "everything".into())))
        }
        "update_supply" => {
            let figure = |slot| first_figure(heard.sentence, heard.spans(slot).next()?);
            let unit = ["count", "add"]
                .into_iter()
                .find_map(figure)
                .map(|(_, unit)| unit.into())
                .filter(|unit: &String| !unit.is_empty());
            let is_out =
                ["count", "add", "low_at"].iter().all(|slot| figure(slot).is_none()) && heard.sentence.has("none_left");
            let (count, has_come) = (
                heard.figure("count"),
                heard.sentence.has("has_come") && !heard.sentence.has("in_all") && heard.span("add").is_none(),
            );
            // "Warn me when they drop to ten" counts nothing.
            let is_a_level = heard.sentence.has("warn_me") && heard.span("low_at").is_none();
            let (count, low_at) = if is_a_level { (None, count) } else { (count, heard.figure("low_at")) };
            // "We're down to six" is a count, whichever slot the figure was put in.
            if heard.sentence.has("down_to") && !heard.sentence.has("warn_me") {
                let count = count.or(low_at).or(heard.figure("add"));
                return Some(
                    call.with("item", heard.item()).with("count", count).with("unit", heard.said("unit").or(unit)),
                );
            }
            call.with("item", heard.item())
                .with("count", count.filter(|_| !has_come).or(is_out.then_some(0.0)))
                .with("add", heard.figure("add").or(count.filter(|_| has_come)))
                .with("low_at", low_at)
                .with("unit", heard.said("unit").or(unit))
        }
        "set_supplier" => {
            let window = schedule::weekly(heard.sentence, &heard.outside_all_but("schedule"));
            let lead = heard.span("lead").and_then(|words| schedule::count_of("hours", heard.sentence, words));
            call.with("name", heard.supplier("name"))
                .with("phone", heard.digits())
                .with("lead_hours", lead.or(heard.span("lead").and(heard.days()).map(|days| f64::from(24 * days))))
                .with("windows", window.map(|one| vec![one]))
        }
        "find_available_slots" => call
            .with("item", heard.item())
            .with("supplier", heard.supplier("from"))
            .with("date", heard.readable("when", Lean::Future).map(|(words, _)| words)),
        "book_delivery" => {
            let slot = heard.time("when", Lean::Future).filter(|_| heard.readable("when", Lean::Future).is_some());
            let window = heard.span("when").and_then(|words| {
                words::hours(&heard.sentence.spelt(words).replace("the ", ""), &heard.scene.now(), Lean::Future)
            });
            let slot = window
                .map(|(start, _)| iso(start, &heard.scene.now()))
                .or(slot)
                .or_else(|| Some(iso(heard.when(Lean::Future)?, &heard.scene.now())));
            // Today is no slot, so the tool offers the real ones.
            call.with("item", heard.item())
                .set("slot", slot.unwrap_or("today".into()))
                .with("supplier", heard.supplier("from"))
                .with("quantity", heard.figure("count"))
        }
        _ => return None,
    })
}

impl Heard<'_> {
    fn item(&self) -> Option<String> {
        let words = self.span("what")?;
        Some(self.sought().one_of(self.scene.supplies()).unwrap_or(self.sentence.spelt(words)))
    }

    /// A supplier that is known, by any telling word of its name; or else as it was said.
    fn supplier(&self, slot: &str) -> Option<String> {
        let is_new = |name: &String| {
            self.span(slot).is_some_and(|words| !Sought::new(self.sentence, words, self.scene).is_all_in(name))
        };
        self.scene
            .suppliers()
            .into_iter()
            .find(|name| self.sentence.names_a_shop(name) && !is_new(name))
            .or(self.said(slot))
    }

    pub fn names_a_supply(&self) -> bool {
        self.item().is_some_and(|item| self.scene.supplies().contains(&item) || !self.medicines_named(&item).is_empty())
    }
}
