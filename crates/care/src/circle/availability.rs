//! When someone is away, and when they are on shift.

use jiff::Timestamp;
use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::time::{INSTANT, Zone, dates, days};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Availability {
    /// Particular times. A later one overrides an earlier one, and any overrides the weekly pattern.
    pub spells: Vec<Spell>,
    pub weekly: Vec<Weekly>,
    /// They come only for shifts, even once the last of those has been taken away.
    #[serde(default)]
    pub works_shifts: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub from: Timestamp,
    pub to: Timestamp,
    pub available: bool,
}

/// In the home's time. It runs past midnight if `to` is not after `from`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weekly {
    /// From Monday as 1.
    pub day: i8,
    pub from: Time,
    pub to: Time,
    pub available: bool,
}

/// From the least to the most likely to be able to help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Presence {
    Away,
    /// They have usual hours, and this is outside them.
    OffShift,
    Unsaid,
    OnShift,
}

impl Availability {
    pub const UNSAID: Self = Self { spells: Vec::new(), weekly: Vec::new(), works_shifts: false };

    /// Away if they are away for any of the time; on shift if they are when it starts.
    pub fn during(&self, from: Timestamp, to: Timestamp, zone: &Zone) -> Presence {
        let to = to.max(from + INSTANT);
        let verdict = |spell: &Spell| match spell.available {
            true => (spell.from..spell.to).contains(&from).then_some(Presence::OnShift),
            false => (spell.from < to && from < spell.to).then_some(Presence::Away),
        };
        if let Some(presence) = self.spells.iter().rev().find_map(verdict) {
            return presence;
        }
        if self.weekly.is_empty() {
            return Presence::Unsaid;
        }
        let pattern = dates(zone.date(from) - days(1), zone.date(to)).flat_map(|date| {
            self.weekly.iter().filter(move |weekly| weekly.day == date.weekday().to_monday_one_offset()).map(
                move |weekly| {
                    let (from, to) = zone.stretch(date, weekly.from, weekly.to);
                    Spell { from, to, available: weekly.available }
                },
            )
        });
        let otherwise = if self.has_shifts() { Presence::OffShift } else { Presence::Unsaid };
        pattern.filter_map(|spell| verdict(&spell)).min().unwrap_or(otherwise)
    }

    pub fn has_shifts(&self) -> bool {
        self.works_shifts || self.weekly.iter().any(|weekly| weekly.available)
    }

    pub fn add_spell(&mut self, new: Spell, now: Timestamp) {
        self.spells.retain(|old| old.to > now && !(new.from <= old.from && old.to <= new.to));
        self.spells.push(new);
    }

    /// New hours replace those like them that they overlap, and the opposite that they cover.
    pub fn add_weekly(&mut self, new: Weekly) {
        let (start, end) = new.minutes();
        self.weekly.retain(|old| {
            let (from, to) = old.minutes();
            let replaced =
                if old.available == new.available { from < end && start < to } else { start <= from && to <= end };
            old.day != new.day || !replaced
        });
        self.weekly.push(new);
    }
}

impl Weekly {
    fn minutes(&self) -> (i64, i64) {
        let [from, to] = [self.from, self.to].map(|time| time.duration_since(Time::midnight()).as_mins());
        (from, if to > from { to } else { to + days(1).as_mins() })
    }
}
