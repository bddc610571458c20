//! Work, for a page.

use super::candidates::{Reason, loads};
use super::{State, waiting};
use crate::caller::Who;
use crate::screen::Screen;
use crate::wording::Text;

/// Something that waits for the reader's yes or no.
#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    /// As `respond_to_request` takes it.
    pub id: String,
    pub what: String,
    pub asker: Option<String>,
    pub because: Option<String>,
    /// They hold it already, and are asked whether they still can.
    pub is_theirs: bool,
}

/// What someone carries, counted as it is when Kinward chooses whom to ask.
#[derive(Clone, Debug, PartialEq)]
pub struct Load {
    pub name: String,
    pub held: usize,
    /// In the last week.
    pub done: usize,
}

impl Screen<'_> {
    pub fn asks(&self) -> Vec<Ask> {
        let (turn, voice) = (&self.0, self.0.voice());
        let Some(me) = turn.me() else { return Vec::new() };
        let (series, jobs) = waiting::asks_of(me, turn);
        let plain =
            |id: String, what: Text| Ask { id, what: voice.speak(&what), asker: None, because: None, is_theirs: false };
        let series = series.iter().map(|routine| plain(routine.id.to_string(), routine.spoken(turn.today())));
        let jobs = jobs.iter().map(|work| {
            let ask = if let State::Asked(ask) = &work.state { Some(ask) } else { None };
            Ask {
                asker: ask.and(work.search.asker.as_ref()).map(|asker| asker.name.clone()),
                because: ask
                    .filter(|ask| ask.because != Reason::Named)
                    .map(|ask| voice.word(&ask.because.spoken(&ask.who, work))),
                is_theirs: work.state.is_held_by(me),
                ..plain(work.id.to_string(), work.in_full(&turn.home))
            }
        });
        series.chain(jobs).collect()
    }

    /// For the family: each of them, and anyone else who carries something.
    pub fn loads(&self) -> Vec<Load> {
        let (home, all) = (&self.0.home, loads(&self.0.home, self.0.now));
        let each = home.members().filter(|_| self.0.standing.is(Who::FAMILY)).filter_map(|member| {
            let (held, done) = all.get(&member.id).map_or((0, 0), |load| (load.held, load.done));
            (member.is_family() || held + done > 0).then(|| Load { name: member.name.clone(), held, done })
        });
        each.collect()
    }
}
