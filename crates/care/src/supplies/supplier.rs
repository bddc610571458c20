//! Suppliers, and when they really deliver.

use std::sync::Arc;

use jiff::civil::Time;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use words::Fit;

use super::SupplyEvent;
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::circle::{check_contact, check_name};
use crate::find::{Found, which};
use crate::id::SupplierId;
use crate::reply::{Done, Nothing, Result, ask, done};
use crate::time::{read_time_of_day, read_weekdays};
use crate::turn::Turn;
use crate::wording::{Text, say};

const MOST_SUPPLIERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Supplier {
    pub id: SupplierId,
    pub name: String,
    pub(super) windows: Vec<Window>,
    pub(super) lead_minutes: u32,
    email: Option<String>,
    pub(super) phone: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Window {
    /// From Monday as 1.
    pub days: Vec<i8>,
    pub from: Time,
    pub to: Time,
}

impl Window {
    pub fn spoken(&self) -> Text {
        say!(each_week, days = Text::and(self.days.iter().copied().map(Text::Weekday)), from = self.from, to = self.to)
    }
}

pub(super) fn find(turn: &Turn, said: &str) -> Result<Arc<Supplier>> {
    let all = || turn.home.supplies.suppliers.values().cloned();
    let fit = |supplier: &Arc<Supplier>| {
        (said == supplier.name).then_some(Fit::Whole).or_else(|| words::phrase_fit(said, &supplier.name))
    };
    let found = Found::among(all(), fit).one(|supplier| (&supplier.name).into())?;
    found.map_or_else(
        || which(all().map(|supplier| (&supplier.name).into()), |choices| say!(unknown_supplier, choices)),
        Ok,
    )
}

/// Record a pharmacy or shop that delivers, with its real delivery windows as the speaker gives them. Never invent a
/// window. The same `name` again changes it. To see the next windows, use find_available_slots.
#[derive(Deserialize, JsonSchema)]
pub(super) struct SetSupplier {
    name: String,
    /// When it delivers. Replaces the list.
    #[schemars(length(max = 50))]
    windows: Option<Vec<WindowSaid>>,
    /// How long before a window an order has to be in.
    #[schemars(range(max = 2160))]
    lead_hours: Option<f64>,
    #[schemars(length(max = 254))]
    email: Option<String>,
    #[schemars(length(max = 40))]
    phone: Option<String>,
    /// True to take it off the list.
    #[serde(default)]
    remove: bool,
}

#[derive(Deserialize, JsonSchema)]
struct WindowSaid {
    /// "mon" to "sun".
    days: Vec<String>,
    /// A time of day, such as "10:00".
    from: String,
    to: String,
}

impl Handler for SetSupplier {
    const NAME: &str = "set_supplier";
    const TITLE: &str = "Set up a supplier";
    const WHO: Who = Who::PRIMARY;
    const EFFECT: Effect = Effect::Removes;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        turn.did(say!(did_set_supplier, name = &self.name));
        if self.remove {
            let supplier = find(turn, &self.name)?;
            turn.emit(SupplyEvent::Supplier(supplier.id, None));
            return done(say!(supplier_removed, name = &supplier.name));
        }
        check_name(&self.name)?;
        check_contact(self.phone.as_deref(), self.email.as_deref())?;
        let old = turn
            .home
            .supplies
            .suppliers
            .values()
            .find(|old| words::fold(&old.name) == words::fold(&self.name))
            .cloned();
        turn.check_room(turn.home.supplies.suppliers.len() - usize::from(old.is_some()), MOST_SUPPLIERS)?;
        let mut supplier = old.map(Arc::unwrap_or_clone).unwrap_or_else(|| Supplier {
            id: turn.new_id(),
            name: self.name,
            windows: Vec::new(),
            lead_minutes: 0,
            email: None,
            phone: None,
        });
        if let Some(windows) = self.windows {
            supplier.windows = windows.iter().map(WindowSaid::read).collect::<Result<_>>()?;
        }
        if supplier.windows.is_empty() {
            return ask(say!(which_windows));
        }
        supplier.lead_minutes = self.lead_hours.map_or(supplier.lead_minutes, |hours| (hours * 60.0).round() as u32);
        (supplier.email, supplier.phone) = (self.email.or(supplier.email), self.phone.or(supplier.phone));
        let speech = say!(
            supplier_set,
            name = &supplier.name,
            windows = Text::few(supplier.windows.iter().map(Window::spoken)),
            lead = f64::from(supplier.lead_minutes) / 60.0
        );
        turn.emit(SupplyEvent::Supplier(supplier.id, Some(Arc::new(supplier))));
        done(speech)
    }
}

impl WindowSaid {
    fn read(&self) -> Result<Window> {
        let window = Window {
            days: read_weekdays(&self.days)?,
            from: read_time_of_day(&self.from)?,
            to: read_time_of_day(&self.to)?,
        };
        let ends_at_midnight = window.to == Time::midnight() && window.from != window.to;
        if window.days.is_empty() || !(window.from < window.to || ends_at_midnight) {
            ask(say!(which_windows))
        } else {
            Ok(window)
        }
    }
}
