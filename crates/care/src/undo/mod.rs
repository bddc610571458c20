//! Recent changes, kept with how things were before, so that their maker can take them back.

mod before;
pub(crate) mod screen;
mod take_back;

use std::sync::Arc;

use before::Before;
pub(crate) use before::Tracks;
use serde::{Deserialize, Serialize};

use crate::caller::{Said, Standing, Who};
use crate::catalogue::Tool;
use crate::id::{DeedId, MemberId, MessageId};
use crate::turn::Turn;
use crate::wording::Text;

const KEPT: usize = 100;

pub(crate) fn tools() -> Vec<Tool> {
    vec![Tool::of::<take_back::Undo>()]
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deeds(Vec<Arc<Deed>>);

/// One person's change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deed {
    id: DeedId,
    said: Said,
    standing: Standing,
    what: Text,
    for_good: bool,
    before: Vec<Before>,
    told: Vec<(MemberId, MessageId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum UndoEvent {
    Did(Deed),
    Undid(DeedId),
}

impl Deeds {
    pub fn apply(&mut self, event: &UndoEvent) {
        match event {
            UndoEvent::Did(deed) => {
                self.0.push(Arc::new(deed.clone()));
                self.0.drain(..self.0.len().saturating_sub(KEPT));
            }
            UndoEvent::Undid(id) => self.0.retain(|deed| deed.id != *id),
        }
    }
}

impl Turn<'_> {
    /// Names this call's change ("adding the laundry"), which makes it something that can be undone.
    pub fn did(&mut self, what: Text) {
        self.tracks.what = Some(what);
    }

    pub fn did_for_good(&mut self, what: Text) {
        self.did(what);
        self.tracks.for_good = true;
    }
}

/// Keeps what the speaker just did.
pub(crate) fn note(turn: &mut Turn) {
    let Tracks { what: Some(what), for_good, before } = std::mem::take(&mut turn.tracks) else { return };
    if turn.standing != Standing::Operator {
        let told = turn.drafts.iter().map(|message| (message.to, message.id)).collect();
        let deed =
            Deed { id: turn.new_unseen_id(), said: turn.said(), standing: turn.standing, what, for_good, before, told };
        turn.emit(UndoEvent::Did(deed));
    }
}

#[derive(Serialize)]
pub(crate) struct Activity {
    who: String,
    what: String,
    at: String,
    client: String,
}

/// Newest first. The family sees all but other people's messages and facts; anyone else sees their own.
pub(crate) fn activity(turn: &Turn) -> Vec<Activity> {
    let voice = turn.voice();
    let visible = turn.home.deeds.0.iter().rev().filter(|deed| {
        let is_mine = deed.said.by.is_same(&turn.speaker) && deed.standing == turn.standing;
        is_mine
            || (turn.standing.is(Who::FAMILY) && deed.before.iter().any(|before| !matches!(before, Before::Fact(_))))
    });
    let line = |deed: &Arc<Deed>| Activity {
        who: voice.word(&(&deed.said.by).into()),
        what: voice.word(&deed.what),
        at: turn.home.zone.stamp(deed.said.at),
        client: deed.said.client.clone(),
    };
    visible.map(line).collect()
}
