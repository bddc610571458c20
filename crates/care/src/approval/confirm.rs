use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{ApprovalEvent, Given, Granted, Offer};
use crate::call::Past;
use crate::caller::{Forms, Who};
use crate::catalogue::{self, Effect, Handler};
use crate::messages::{Draft, Kind};
use crate::reply::{Done, Part, Result, Stop, answer, ask_which, refuse};
use crate::turn::Turn;
use crate::wording::{Text, say};

/// Give the speaker's yes or no to something that came back as `needs_approval`. Call it only after reading out the
/// exact words and hearing their answer; never approve for them. For a yes or no to an ask ("can you drive Mum?") use
/// respond_to_request, and for a guess ("is a ride needed?") use confirm_proposal.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ConfirmAction {
    approve: bool,
    /// The approval's id. Leave it out for the one that is waiting.
    id: Option<String>,
    /// The ids of the parts that they said yes to. All of them, if left out.
    parts: Option<Vec<String>>,
}

impl Handler for ConfirmAction {
    const NAME: &str = "confirm_action";
    const TITLE: &str = "Approve or decline";
    const WHO: Who = Who::MEMBERS;
    const EFFECT: Effect = Effect::Removes;
    type Answer = Map<String, Value>;

    fn run(self, turn: &mut Turn) -> Result<Done<Self::Answer>> {
        let offer = self.offer(turn)?;
        let offered = offer.parts.iter().map(|part| part.id.clone());
        let approved = if self.approve { self.parts.unwrap_or_else(|| offered.collect()) } else { Vec::new() };
        if !approved.iter().all(|id| offer.parts.iter().any(|part| part.id == *id)) {
            return refuse(say!(approval_unknown_part));
        }
        if !approved.is_empty() && turn.caller.forms == Forms::Available {
            return Err(Stop::NeedsForm(offer.approval()));
        }
        let how = match turn.caller.forms {
            Forms::Answered => Given::Form,
            Forms::Taps => Given::Tap,
            Forms::Available | Forms::Unavailable => Given::Spoken,
        };
        turn.emit(ApprovalEvent::Answered {
            id: offer.id,
            digest: offer.digest.clone(),
            approved: approved.clone(),
            how,
        });
        let asker = offer.asked_by.and_then(|id| turn.home.circle.get(id)).cloned();
        if let Some(asker) = &asker {
            let text = say!(
                sent_consent_answered,
                who = &turn.speaker,
                yes = !approved.is_empty(),
                parts = Part::spoken(&offer.parts)
            );
            turn.post(asker.id, Draft::new(Kind::Notice, text));
        }
        if approved.is_empty() {
            return answer(say!(approval_declined), Map::new());
        }

        turn.granted = Some(Granted { offered_at: offer.at, digest: offer.digest, parts: approved });
        let run = |turn: &mut Turn| catalogue::tool(&offer.tool).map(|tool| tool.run(turn, &offer.arguments));
        let result = match offer.asked_by {
            Some(_) => asker.and_then(|asker| turn.as_member(&asker, run)),
            None => run(turn),
        };
        // The reply tells the speaker.
        let me = turn.me();
        turn.drafts.retain(|message| Some(message.to) != me);
        match result {
            Some(Ok(done)) if turn.granted.is_none() => Ok(done),
            Some(Err(refusal @ Stop::Refused(_))) => Err(refusal),
            // It took another path this time, and so was not what they approved.
            _ => refuse(say!(approval_out_of_date)),
        }
    }
}

impl ConfirmAction {
    fn offer(&self, turn: &Turn) -> Result<Offer> {
        // A page shows the words of an offer that still waits in a message, so a tap on it has heard them.
        let is_open =
            |offer: &Offer| offer.is_open(turn.now) || (turn.caller.forms == Forms::Taps && offer.stands(turn.now));
        let mine = turn.home.offers.0.iter().filter(|offer| offer.is_for(turn) && is_open(offer));
        let meant: Vec<_> = mine.filter(|offer| self.id.as_ref().is_none_or(|id| offer.is_called(id))).collect();
        let live: Vec<_> =
            meant.iter().copied().filter(|offer| meant.len() == 1 || offer.could_still_run(turn)).collect();
        match live.as_slice() {
            [] => refuse(say!(nothing_to_approve)),
            [only] => Ok(Offer::clone(only)),
            several => {
                let options: Vec<Text> = several.iter().map(|offer| offer.parts[0].text.as_str().into()).collect();
                ask_which(say!(approval_which, offers = options.clone()), options)
            }
        }
    }
}

impl Offer {
    /// One whose call would now end some other way is no longer a choice.
    pub(super) fn could_still_run(&self, turn: &Turn) -> bool {
        let trial = Turn::new(&turn.home, turn.caller, turn.now, Past::default()).zip(catalogue::tool(&self.tool));
        self.asked_by.is_some()
            || trial.is_some_and(|(mut trial, tool)| {
                matches!(tool.run(&mut trial, &self.arguments), Ok(_) | Err(Stop::NeedsApproval(_)))
            })
    }

    pub(super) fn is_for(&self, turn: &Turn) -> bool {
        if self.asked_by.is_some() { turn.standing.is(Who::PRIMARY) } else { turn.me() == Some(self.to) }
    }

    /// By its id, or by the words that were given as an option.
    fn is_called(&self, said: &str) -> bool {
        self.id.to_string() == said || self.parts[0].text == said
    }
}
