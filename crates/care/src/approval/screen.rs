//! Approval, for a page.

use crate::reply::Approval;
use crate::screen::Screen;

impl Screen<'_> {
    /// Those that wait for the reader's yes. `by` is the supported person who asked, if one did.
    pub fn approvals(&self) -> Vec<Approval> {
        let (turn, home) = (&self.0, &self.0.home);
        let theirs = home.offers.0.iter().filter(|offer| offer.is_for(turn) && offer.stands(turn.now));
        let live = theirs.filter(|offer| offer.could_still_run(turn));
        live.map(|offer| Approval { by: home.name_of(offer.asked_by), ..offer.approval() }).collect()
    }
}
