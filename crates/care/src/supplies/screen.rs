//! Suppliers, for a page.

use super::supplier::Window;
use crate::caller::Who;
use crate::screen::Screen;
use crate::wording::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Supplier {
    pub name: String,
    pub windows: String,
    pub phone: Option<String>,
}

impl Screen<'_> {
    pub fn suppliers(&self) -> Vec<Supplier> {
        let all = self.0.home.supplies.suppliers.values().filter(|_| self.0.standing.is(Who::ARRANGERS));
        all.map(|supplier| Supplier {
            name: supplier.name.clone(),
            windows: self.0.voice().speak(&Text::and(supplier.windows.iter().map(Window::spoken))),
            phone: supplier.phone.clone(),
        })
        .collect()
    }
}
