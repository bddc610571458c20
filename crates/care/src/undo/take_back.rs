use std::sync::Arc;

use jiff::SignedDuration;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Deed, UndoEvent};
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::find::{Found, which};
use crate::messages::{Draft, Kind, MessageEvent};
use crate::reply::{Done, Nothing, Result, done, refuse};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, say};

const WINDOW: SignedDuration = days(1);

/// Take back the speaker's own last change, made in the past day: "no, undo that", "I logged that by mistake". Anyone
/// who was told is told again. For a change of plan, use change_task or change_appointment. It cannot undo what
/// someone else did.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Undo {
    /// Words for which change, if it is not the last: "the drops", "the laundry".
    what: Option<String>,
}

impl Handler for Undo {
    const NAME: &str = "undo";
    const TITLE: &str = "Undo my last change";
    const WHO: Who = Who::MEMBERS_AND_DEVICES;
    const EFFECT: Effect = Effect::Removes;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let deed = self.find(turn)?;
        let what = deed.what.clone();
        if !deed.can_be_undone(turn) {
            return refuse(say!(undo_impossible, what));
        }
        let mut later = turn.home.deeds.0.iter().filter(|later| later.id > deed.id);
        let overtakes = |later: &&Arc<Deed>| {
            deed.before.iter().any(|mine| later.before.iter().any(|theirs| mine.is_overtaken_by(theirs)))
        };
        if let Some(later) = later.find(overtakes) {
            return refuse(say!(undo_overtaken, what, who = &later.said.by));
        }

        // Worded first, because the words of a fact are about to be erased.
        let what = turn.voice().word(&what);
        turn.emit(UndoEvent::Undid(deed.id));
        deed.before.iter().cloned().try_for_each(|before| before.restore(turn))?;
        correct_those_told(turn, &deed);
        let mut told: Vec<_> = turn.drafts.iter().filter_map(|message| turn.home.name_of(message.to)).collect();
        told.sort();
        told.dedup();
        let told = (!told.is_empty()).then(|| say!(undo_told, who = Text::few(told)));
        done(say!(undone, what).then(told))
    }
}

impl Undo {
    fn find(&self, turn: &Turn) -> Result<Arc<Deed>> {
        let mine: Vec<_> = recent(turn).collect();
        let Some(last) = mine.first() else { return refuse(say!(nothing_to_undo)) };
        let Some(said) = self.what.as_deref().filter(|said| !words::is_vague(said)) else {
            return Ok(Arc::clone(last));
        };
        let voices = [turn.voice(), turn.home.plain_voice(turn.now)];
        match Found::among(&mine, |deed| {
            voices.iter().filter_map(|voice| words::phrase_fit(said, &voice.word(&deed.what))).max()
        }) {
            found if found.is_sure() => Ok(Arc::clone(found.best[0])),
            _ => which(mine.iter().map(|deed| deed.what.clone()), |choices| say!(undo_unknown, choices)),
        }
    }
}

/// The speaker's own changes, newest first.
pub(super) fn recent<'a>(turn: &'a Turn) -> impl Iterator<Item = &'a Arc<Deed>> {
    let recent = turn.home.deeds.0.iter().rev().filter(|deed| turn.now - deed.said.at <= WINDOW);
    recent.filter(|deed| deed.said.by.is_same(&turn.speaker))
}

impl Deed {
    /// The standing counts, or someone who gave up a role could take it back.
    pub(super) fn can_be_undone(&self, turn: &Turn) -> bool {
        !self.for_good && self.standing == turn.standing
    }
}

/// Withdraws the news that the change sent, and tells whoever may already have seen it.
fn correct_those_told(turn: &mut Turn, deed: &Deed) {
    let post = &turn.home.post;
    let never_sent = |id| post.held.iter().any(|message| message.id == id);
    let is_being_told = |to| turn.drafts.iter().any(|message| message.to == to);
    let misled =
        deed.told.iter().filter(|(to, id)| !never_sent(*id) && !is_being_told(*to)).map(|(to, _)| *to).collect();
    let news = post.held.iter().chain(&post.waiting).filter(|message| {
        matches!(message.content.kind, Kind::Message | Kind::Notice) && deed.told.contains(&(message.to, message.id))
    });
    let news: Vec<_> = news.map(|message| message.id).collect();
    if !news.is_empty() {
        turn.emit(MessageEvent::Withdrawn(news));
    }
    let notice = say!(sent_undone, who = &turn.speaker, what = deed.what.clone());
    turn.post_to_each(misled, Draft::new(Kind::Notice, notice));
}
