//! A run of days, one at a time, for a chart.

use schemars::JsonSchema;
use serde::Serialize;

use super::account::{Counts, Period, Trend};
use super::{Note, reading};
use crate::medicines::Dose;
use crate::time::{Zone, dates};
use crate::turn::Turn;

const MOST_DAYS: usize = 92;

#[derive(Serialize, JsonSchema)]
pub(super) struct Day {
    date: String,
    doses: Counts,
    /// The day's average.
    mood: Option<f64>,
    sleep_hours: Option<f64>,
    readings: Vec<Measured>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Measured {
    at: String,
    kind: reading::Kind,
    /// Blood pressure has two, the upper first.
    values: Vec<f64>,
    unit: String,
}

pub(super) fn days(period: &Period, doses: &[Dose], notes: &[&Note], turn: &Turn) -> Vec<Day> {
    if !(2..=MOST_DAYS).contains(&period.days) {
        return Vec::new();
    }
    let zone = &turn.home.zone;
    let day = |date: jiff::civil::Date| {
        let hours = zone.start_of(date)..zone.end_of(date);
        let notes: Vec<_> = notes.iter().copied().filter(|note| hours.contains(&note.said.at)).collect();
        Day {
            date: date.to_string(),
            doses: Counts::of(doses.iter().filter(|dose| hours.contains(&dose.at)), turn.now),
            mood: Trend::of_mood(&notes).map(|trend| trend.average),
            sleep_hours: Trend::of_sleep(&notes).map(|trend| trend.average),
            readings: readings(&notes, zone),
        }
    };
    dates(zone.date(period.from), turn.today()).map(day).collect()
}

pub(super) fn readings(notes: &[&Note], zone: &Zone) -> Vec<Measured> {
    let each = notes.iter().flat_map(|note| note.readings.iter().map(|reading| (note.said.at, reading)));
    each.map(|(at, reading)| Measured {
        at: zone.stamp(at),
        kind: reading.kind,
        values: reading.values.clone(),
        unit: reading.unit.clone(),
    })
    .collect()
}
