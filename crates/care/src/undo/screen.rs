//! Undo, for a page.

use super::take_back::recent;
use crate::id::DeedId;
use crate::screen::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct Undoable {
    /// Tells two changes with the same words apart.
    id: DeedId,
    pub what: String,
}

impl Screen<'_> {
    /// The reader's last change, if it is of a kind that can be taken back.
    pub fn undoable(&self) -> Option<Undoable> {
        let last = recent(&self.0).next().filter(|deed| deed.can_be_undone(&self.0))?;
        Some(Undoable { id: last.id, what: self.0.voice().word(&last.what) })
    }
}
