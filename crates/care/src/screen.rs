//! What a page shows that no tool lists, cut to the reader. Each topic adds its own part, in its `screen.rs`.

use jiff::Timestamp;

use crate::call::Past;
use crate::caller::Caller;
pub use crate::circle::screen::{Known, Spell, Weekly};
pub use crate::house::screen::{Fact, Question};
use crate::household::Household;
pub use crate::routines::screen::Routine;
pub use crate::supplies::screen::Supplier;
use crate::turn::Turn;
pub use crate::undo::screen::Undoable;
pub use crate::urgent::screen::Emergency;
use crate::wording::Labels;
pub use crate::work::screen::{Ask, Load};

pub struct Screen<'a>(pub(crate) Turn<'a>);

impl<'a> Screen<'a> {
    /// `None` if the caller no longer belongs here.
    pub fn new(household: &'a Household, caller: &'a Caller, now: Timestamp) -> Option<Self> {
        Turn::new(household, caller, now, Past::default()).map(Self)
    }

    /// Whether the reader's clock differs from the home's.
    pub fn is_abroad(&self) -> bool {
        self.0.voice().is_abroad(self.0.now)
    }

    pub fn labels(&self) -> Labels {
        Labels(self.0.voice())
    }
}
