//! Doses, mood, sleep and readings over some weeks, and the forms that add to them.

use std::collections::BTreeMap;

use askama::Template;
use care::Labels;
use care::screen::Known;
use serde_json::json;

use super::Body;
use super::plot::Chart;
use crate::web::Trouble;
use crate::web::form::{Form, options, or_none};
use crate::web::results::{Day, Reading, Summary};
use crate::web::viewer::Viewer;

const SPANS: [usize; 2] = [7, 30];
const MOST_READINGS: usize = 45;
pub const MOODS: [usize; 5] = [5, 4, 3, 2, 1];
pub const READINGS: &str = "blood_pressure glucose weight temperature oxygen pulse";

#[derive(Template)]
#[template(path = "pages/charts.html")]
struct Charts<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    about: &'a Known,
    span: usize,
    days: Vec<Day>,
}

pub async fn draw(v: &Viewer) -> Body {
    let about = v.about().ok_or(Trouble::NOT_YOURS)?;
    let span = SPANS.into_iter().find(|span| Some(&*span.to_string()) == v.query.get("days")).unwrap_or(SPANS[0]);
    let Summary { daily: days, .. } =
        v.read("get_care_summary", json!({ "about": about.id.to_string(), "days": span })).await?;
    Ok(Charts { v, t: &v.t, about, span, days }.to_string())
}

impl Charts<'_> {
    fn charts(&self) -> Vec<Chart> {
        [self.doses(), self.mood(), self.sleep()].into_iter().chain(self.readings()).collect()
    }

    fn rows(&self, words: impl Fn(&Day) -> Option<String>) -> Vec<(String, String)> {
        self.days.iter().rev().filter_map(|day| Some((self.t.show(day.date), words(day)?))).collect()
    }

    fn doses(&self) -> Chart {
        let counts = |Day { doses, .. }: &Day| {
            [("taken", doses.taken), ("skipped", doses.skipped), ("no_record", doses.no_record)]
        };
        let stacks: Vec<_> =
            self.days.iter().map(|day| counts(day).map(|(state, count)| (state, count as f64)).into()).collect();
        let rows = self.rows(|day| {
            let each = counts(day).into_iter().filter(|(_, count)| *count > 0);
            let each: Vec<_> = each.map(|(state, count)| format!("{}: {count}", self.t.state(state))).collect();
            (!each.is_empty()).then(|| each.join(" · "))
        });
        Chart { rows, ..Chart::stacked(self.t.doses(), &stacks) }
    }

    fn mood(&self) -> Chart {
        let line = (0..).zip(&self.days).filter_map(|(n, day)| Some((f64::from(n) + 0.5, day.mood?))).collect();
        let rows = self.rows(|day| day.mood.map(|mood| mood.to_string()));
        Chart { rows, ..Chart::dotted(self.t.mood_scale(), self.days.len(), &[line], Some(1.0..5.0)) }
    }

    fn sleep(&self) -> Chart {
        let stacks: Vec<_> = self.days.iter().map(|day| vec![("sleep", day.sleep_hours.unwrap_or_default())]).collect();
        let rows = self.rows(|day| day.sleep_hours.map(|hours| hours.to_string()));
        Chart { rows, ..Chart::stacked(self.t.hours_of_sleep(), &stacks) }
    }

    /// One for each kind and unit, since kilograms and pounds cannot share a scale.
    fn readings(&self) -> Vec<Chart> {
        let mut kinds = BTreeMap::<_, Vec<(f64, &Reading)>>::new();
        for (n, day) in (0..).zip(&self.days) {
            for (place, reading) in (1..).zip(&day.readings) {
                let x = f64::from(n) + f64::from(place) / (day.readings.len() + 1) as f64;
                kinds.entry((&reading.kind, &reading.unit)).or_default().push((x, reading));
            }
        }
        let chart = |((kind, unit), all): ((&String, &String), Vec<(f64, &Reading)>)| {
            let newest = &all[all.len().saturating_sub(MOST_READINGS)..];
            let line =
                |n: usize| newest.iter().filter_map(|(x, reading)| Some((*x, *reading.values.get(n)?))).collect();
            let rows = newest.iter().rev().map(|(_, reading)| (self.t.show(reading.at), reading.figure())).collect();
            let title = self.t.with_unit(self.t.reading_kind(kind), unit);
            Chart { rows, ..Chart::dotted(title, self.days.len(), &[line(0), line(1)], None) }
        };
        kinds.into_iter().map(chart).collect()
    }

    fn adding_a_reading(&self) -> Form<'_> {
        let (t, form) = (self.t, self.v.tool("daily_checkin").with("about", self.about.id));
        let form =
            form.pick("select", "readings.kind", t.what_was_measured(), options(READINGS, |kind| t.reading_kind(kind)));
        let form = form.text("readings.value", t.the_reading()).hint(t.reading_hint()).needed();
        form.text("readings.unit", t.unit()).hint(t.reading_unit_hint()).button(t.add()).folded(t.add_a_reading())
    }
}

pub fn checking_in(v: &Viewer) -> Form<'_> {
    let (t, moods) = (&v.t, MOODS.map(|mood| (mood.to_string(), v.t.mood_of(mood))).into());
    let form = v.tool("daily_checkin").for_whom().pick("select", "mood", t.mood(), or_none(t.not_said(), moods));
    let form = form.field("number", "sleep_hours", t.hours_of_sleep()).field("textarea", "words", t.in_their_words());
    form.button(t.save()).folded(t.check_in())
}

pub fn noting(v: &Viewer) -> Form<'_> {
    let t = &v.t;
    let form = v.tool("add_note").field("textarea", "note", t.the_note()).needed().for_whom();
    let form =
        form.pick("select", "audience", t.who_may_read_it(), options("carers family everyone", |who| t.audience(who)));
    form.field("checkbox", "for_doctor", t.ask_the_doctor()).button(t.save()).folded(t.add_a_note())
}
