//! What waits for someone's yes or no.

use std::sync::Arc;

use super::Work;
use crate::id::MemberId;
use crate::routines::Routine;
use crate::turn::Turn;

/// Whole routines, and single jobs: those that they have been asked to take, and those that they hold and have been
/// asked about.
pub(crate) fn asks_of<'a>(member: MemberId, turn: &'a Turn) -> (Vec<&'a Routine>, Vec<Arc<Work>>) {
    let series: Vec<_> = turn.home.routines.all().filter(|routine| routine.is_asked_of(member)).collect();
    let jobs = turn.home.board.those(|work| {
        let is_checked =
            work.state.is_held_by(member) && work.state.promise().is_some_and(|promise| promise.open_query().is_some());
        let is_in_series = series.iter().any(|routine| work.slot_in(routine.id).is_some());
        work.is_on_board(turn.now) && (work.state.is_asked_of(member) || is_checked) && !is_in_series
    });
    (series, jobs)
}
