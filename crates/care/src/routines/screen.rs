//! Routines, for a page.

use crate::caller::Who;
use crate::screen::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    /// With `about`, how `set_routine` names it.
    pub what: String,
    pub about: String,
    pub when: String,
    pub keeper: Option<String>,
}

impl Screen<'_> {
    pub fn routines(&self) -> Vec<Routine> {
        let (turn, voice) = (&self.0, self.0.voice());
        let seen =
            turn.home.routines.all().filter(|one| turn.standing.is(Who::ARRANGERS) && turn.hears_about(one.about));
        seen.map(|routine| Routine {
            what: routine.what.clone(),
            about: turn.as_argument(routine.about),
            when: voice.speak(&routine.recurrence.spoken(turn.today())),
            keeper: routine.keeper.as_ref().map(|promise| promise.who.name.clone()),
        })
        .collect()
    }
}
