//! Supplies: medicines and household items in one inventory, refills, suppliers and deliveries.

mod booking;
mod inventory;
mod refill;
pub(crate) mod screen;
mod slots;
mod stock;
mod supplier;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use booking::{call_off_deliveries, follow_cancellation, follow_finish};
pub(crate) use inventory::household_items;
pub(crate) use inventory::{StockSaid, clear_count};
use jiff::Timestamp;
pub(crate) use refill::{REFILL, is_low, put_refill_on_board, restore};
use serde::{Deserialize, Serialize};
pub(crate) use supplier::Supplier;

use crate::catalogue::Tool;
use crate::id::{MedicineId, RecordId, SupplierId, SupplyId, WorkId};
use crate::medicines::Dose;

pub(crate) fn tools() -> Vec<Tool> {
    vec![
        Tool::of::<inventory::CheckInventory>(),
        Tool::of::<inventory::UpdateSupply>(),
        Tool::of::<supplier::SetSupplier>(),
        Tool::of::<slots::FindAvailableSlots>(),
        Tool::of::<booking::BookDelivery>(),
    ]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Supplies {
    pub items: BTreeMap<SupplyId, Arc<Item>>,
    pub suppliers: BTreeMap<SupplierId, Arc<Supplier>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Item {
    pub id: SupplyId,
    thing: Thing,
    unit: Option<String>,
    /// `None` until someone has counted it.
    count: Option<Count>,
    low_at: Option<f64>,
    supplier: Option<SupplierId>,
    refill: Refill,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Thing {
    Medicine(MedicineId),
    Household(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Count {
    /// The last count, with what has come since and less the filed doses that were taken.
    left: f64,
    /// Filed doses with no record, which are assumed taken when working out how long it will last.
    assumed: f64,
    at: Timestamp,
    /// Tells a dose logged just after the count from one logged just before.
    after: RecordId,
}

/// One refill job each time that something runs low.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Refill {
    NotNeeded,
    /// The person has asked to be asked first.
    Raised,
    /// The refill job, or the job of taking in its delivery.
    Job(WorkId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SupplyEvent {
    /// Added, changed, or with `None` removed.
    Item(SupplyId, Option<Arc<Item>>),
    Supplier(SupplierId, Option<Arc<Supplier>>),
}

impl Supplies {
    pub fn apply(&mut self, event: &SupplyEvent) {
        match event {
            SupplyEvent::Item(id, Some(item)) => drop(self.items.insert(*id, Arc::clone(item))),
            SupplyEvent::Item(id, None) => drop(self.items.remove(id)),
            SupplyEvent::Supplier(id, Some(supplier)) => drop(self.suppliers.insert(*id, Arc::clone(supplier))),
            SupplyEvent::Supplier(id, None) => drop(self.suppliers.remove(id)),
        }
    }

    fn of_medicine(&self, id: MedicineId) -> Option<&Arc<Item>> {
        self.items.values().find(|item| item.thing == Thing::Medicine(id))
    }

    /// Takes doses that are leaving the working state off the counts.
    pub fn file(&mut self, drawn_on: &[SupplyId], doses: &[Dose]) {
        for item in self.items.values_mut().filter(|item| drawn_on.contains(&item.id)) {
            let (Thing::Medicine(id), Some(count)) = (&item.thing, item.count) else { continue };
            let (taken, assumed) = count.used_by(doses.iter().filter(|dose| dose.medicine == *id));
            if taken + assumed > 0.0 {
                Arc::make_mut(item).count =
                    Some(Count { left: count.left - taken, assumed: count.assumed + assumed, ..count });
            }
        }
    }

    pub fn forget(&mut self, medicine: MedicineId) {
        self.items.retain(|_, item| item.thing != Thing::Medicine(medicine));
    }
}

impl From<Item> for crate::event::Event {
    fn from(item: Item) -> Self {
        SupplyEvent::Item(item.id, Some(Arc::new(item))).into()
    }
}
