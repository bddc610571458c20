use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::item::{Item, Line};
use super::schedule::{highlights, lines};
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::circle::Presence;
use crate::reply::{Done, Result, answer};
use crate::time::days;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work::{self, Work};

const MOST_NOTES: usize = 3;

/// The speaker's own day: the jobs that they hold, asks that wait for their answer, today's doses and the latest
/// hand-over notes. For "what do I need to do today?", or at the start of a shift. For everyone's day, use
/// get_schedule.
#[derive(Deserialize, JsonSchema)]
pub(super) struct GetShiftBrief {}

#[derive(Serialize, JsonSchema)]
pub(super) struct Brief {
    /// Their own jobs for today, those still open from before, and what has nobody during their shift.
    work: Vec<Item>,
    /// What waits for their yes or no.
    asks: Vec<String>,
    doses: Vec<Item>,
    /// Oldest first.
    notes: Vec<String>,
}

impl Handler for GetShiftBrief {
    const NAME: &str = "get_shift_brief";
    const TITLE: &str = "My day";
    const WHO: Who = Who::MEMBERS;
    const EFFECT: Effect = Effect::Reads;
    type Answer = Brief;

    fn run(self, turn: &mut Turn) -> Result<Done<Brief>> {
        let (home, now, me, voice) = (&*turn.home, turn.now, turn.member().id, turn.voice());
        let (from, to) = (home.zone.start_of(turn.today()), home.zone.end_of(turn.today()));
        let is_mine = |work: &Work| {
            let is_in_shift = work.state.needs_an_owner()
                && work.presence(home.circle.availability(me), &home.zone) == Presence::OnShift;
            work.state.is_held_by(me) || work.about == Some(me) || (is_in_shift && !work.state.is_asked_of(me))
        };
        let today = home.board.those(|work| {
            work.is_on_board(now) && work.due_at().is_none_or(|due| due < to) && turn.sees(work) && is_mine(work)
        });
        let mut work: Vec<_> = today.into_iter().map(Line::Work).collect();
        work.sort_by_key(|line| line.at().unwrap_or(to));
        let doses: Vec<_> = lines(turn, from, to).into_iter().filter(|line| matches!(line, Line::Dose(_))).collect();

        let (series, asked) = work::asks_of(me, turn);
        let asks: Vec<_> = series
            .iter()
            .map(|routine| routine.spoken(turn.today()))
            .chain(asked.iter().map(|work| {
                if work.state.is_held_by(me) {
                    say!(whether_still_on, what = work.spoken(home))
                } else {
                    work.in_full(home)
                }
            }))
            .collect();
        let mut notes: Vec<_> =
            turn.notes(now - days(2)).rev().take(MOST_NOTES).map(|note| note.spoken(home)).collect();
        notes.reverse();

        let open: Vec<_> = doses
            .iter()
            .filter_map(|line| if let Line::Dose(dose) = line { dose.record.is_none().then_some(dose) } else { None })
            .collect();
        let unconfirmed = doses
            .iter()
            .filter(|line| matches!(line, Line::Dose(dose) if dose.record.is_some() && dose.is_open()))
            .map(|line| line.spoken(turn));
        let speech = vec![
            if work.is_empty() { say!(brief_no_work) } else { highlights(turn, &work) },
            (!asks.is_empty()).then(|| say!(brief_asks, asks = Text::few(asks.clone()))).into(),
            (!open.is_empty())
                .then(|| say!(brief_doses, doses = crate::medicines::Dose::spoken_together(&open, home)))
                .into(),
            unconfirmed.collect::<Vec<_>>().into(),
            notes.last().cloned().into(),
        ];
        let items = |lines: &[Line]| lines.iter().map(|line| line.item(turn, &voice)).collect();
        let spoken = |texts: &[Text]| texts.iter().map(|text| voice.speak(text)).collect();
        answer(speech, Brief { work: items(&work), asks: spoken(&asks), doses: items(&doses), notes: spoken(&notes) })
    }
}
