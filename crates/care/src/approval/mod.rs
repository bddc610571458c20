//! Approval. A tool asks for it in the middle of its work. The call is kept with the exact words, and a yes runs it
//! again, so that permission and the words are both checked against how things are by then.

mod audit;
mod confirm;
mod screen;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::caller::Forms;
use crate::catalogue::Tool;
use crate::circle::Member;
use crate::id::{MemberId, OfferId};
use crate::messages::{Draft, Kind, Matter};
use crate::reply::{Approval, Part, Result, Stop, refuse};
use crate::time::{days, minutes};
use crate::turn::Turn;
use crate::wording::{Text, say};

const LIFETIME: SignedDuration = minutes(10);
/// An offer that is made by message waits this long to be heard.
const WAITS_UNHEARD: SignedDuration = days(7);

pub(crate) fn tools() -> Vec<Tool> {
    vec![Tool::of::<confirm::ConfirmAction>(), Tool::of::<audit::GetApprovals>()]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offers(Vec<Offer>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    id: OfferId,
    to: MemberId,
    /// A supported person, whose call this is. Any primary caregiver can then answer it.
    asked_by: Option<MemberId>,
    at: Timestamp,
    /// When its words were last put to the person. `None` while they wait in a message.
    heard: Option<Timestamp>,
    tool: String,
    arguments: Map<String, Value>,
    parts: Vec<Part>,
    digest: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ApprovalEvent {
    Offered(Offer),
    Heard(OfferId),
    /// With no parts, it was a no.
    Answered {
        id: OfferId,
        digest: String,
        approved: Vec<String>,
        how: Given,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Given {
    Form,
    Tap,
    Spoken,
}

/// A yes, on its way back to the tool that asked for it.
pub(crate) struct Granted {
    offered_at: Timestamp,
    digest: String,
    parts: Vec<String>,
}

impl ApprovalEvent {
    pub fn offer(&self) -> OfferId {
        match self {
            Self::Offered(Offer { id, .. }) | Self::Heard(id) | Self::Answered { id, .. } => *id,
        }
    }
}

impl Offers {
    pub fn apply(&mut self, event: &ApprovalEvent, at: Timestamp) {
        if let ApprovalEvent::Heard(id) = event {
            return self.0.iter_mut().filter(|offer| offer.id == *id).for_each(|offer| offer.heard = Some(at));
        }
        self.0.retain(|old| old.stands(at) && old.id != event.offer());
        if let ApprovalEvent::Offered(offer) = event {
            // The same words, or the same call made again, replace the earlier offer.
            self.0.retain(|old| {
                old.to != offer.to
                    || (old.digest != offer.digest && (&old.tool, &old.arguments) != (&offer.tool, &offer.arguments))
            });
            self.0.push(offer.clone());
        }
    }

    pub fn wait_for(&self, turn: &Turn) -> bool {
        self.0.iter().any(|offer| offer.is_for(turn) && offer.is_open(turn.now))
    }

    pub fn stands(&self, id: OfferId, now: Timestamp) -> bool {
        self.0.iter().any(|offer| offer.id == id && offer.stands(now))
    }
}

impl Offer {
    /// Whether a yes would count now.
    fn is_open(&self, now: Timestamp) -> bool {
        now <= self.heard.unwrap_or(self.at) + LIFETIME
    }

    fn stands(&self, now: Timestamp) -> bool {
        self.is_open(now) || (self.heard.is_none() && now <= self.at + WAITS_UNHEARD)
    }

    fn approval(&self) -> Approval {
        Approval { id: self.id.to_string(), parts: self.parts.clone(), by: None }
    }
}

impl Turn<'_> {
    /// Goes on only with the speaker's yes to these words.
    pub fn get_approval(&mut self, part: &str, words: Text) -> Result<()> {
        self.get_approval_of_parts(&[(part, words)]).map(drop)
    }

    /// Goes on only with the speaker's yes to some of these parts, and says which.
    pub fn get_approval_of_parts(&mut self, parts: &[(impl AsRef<str>, Text)]) -> Result<Vec<String>> {
        self.get_yes(self.me(), parts, Stop::NeedsApproval)
    }

    /// For a supported person, goes on only with the primary caregiver's yes.
    pub fn get_consent(&mut self, words: Text) -> Result<()> {
        if self.me().and_then(|id| self.home.circle.get(id)).is_some_and(|member| member.care.supported) {
            self.get_yes(None, &[("change", words)], Stop::NeedsConsent)?;
        }
        Ok(())
    }

    /// Where the client has forms, a model's word that the person agreed is not enough.
    pub fn confirm_on_a_form(&mut self, part: &str, words: Text) -> Result<()> {
        if matches!(self.caller.forms, Forms::Unavailable | Forms::Taps) && self.granted.is_none() {
            return Ok(());
        }
        self.get_approval(part, words)
    }

    /// Makes the offer that `to` would get by calling this tool now, beside whatever this call does.
    pub fn also_offer(
        &mut self,
        to: MemberId,
        tool: &str,
        arguments: Map<String, Value>,
        parts: &[(String, Text)],
    ) -> Matter {
        let approval = self.offer(to, None, tool, arguments, self.worded(Some(to), self.now, parts));
        self.offered = self.offered.take().or((self.me() == Some(to)).then_some(approval));
        Matter::Offer(self.ids.into())
    }

    fn get_yes(
        &mut self,
        listener: Option<MemberId>,
        parts: &[(impl AsRef<str>, Text)],
        stop: fn(Vec<Part>) -> Stop,
    ) -> Result<Vec<String>> {
        let granted = self.granted.take();
        // Worded as of the offer, so that "tomorrow" has not become "today".
        let parts = self.worded(listener, granted.as_ref().map_or(self.now, |granted| granted.offered_at), parts);
        match granted {
            None => Err(stop(parts)),
            Some(granted) if granted.digest == digest(&parts) => Ok(granted.parts),
            Some(_) => refuse(say!(approval_out_of_date)),
        }
    }

    fn worded(&self, listener: Option<MemberId>, at: Timestamp, parts: &[(impl AsRef<str>, Text)]) -> Vec<Part> {
        let voice = self.home.voice(listener, at);
        parts.iter().map(|(id, words)| Part { id: id.as_ref().into(), text: voice.speak(words) }).collect()
    }

    pub fn offer(
        &mut self,
        to: MemberId,
        asked_by: Option<MemberId>,
        tool: &str,
        arguments: Map<String, Value>,
        parts: Vec<Part>,
    ) -> Approval {
        let offer = Offer {
            id: self.new_id(),
            to,
            asked_by,
            at: self.now,
            heard: (self.me() == Some(to)).then_some(self.now),
            tool: tool.into(),
            arguments,
            digest: digest(&parts),
            parts,
        };
        let approval = offer.approval();
        self.emit(ApprovalEvent::Offered(offer));
        approval
    }

    /// Puts a supported person's change to the primary caregiver.
    pub fn seek_consent(&mut self, tool: &str, arguments: Map<String, Value>, parts: Vec<Part>) -> Approval {
        let primary =
            self.home.circle.primaries().next().map(Member::person).expect("a household has a primary caregiver");
        let text = say!(sent_consent, who = &self.speaker, when = self.now, parts = Part::spoken(&parts));
        let approval = self.offer(primary.id, self.me(), tool, arguments, parts);
        self.post_to_primaries(Draft::new(Kind::Question, text).about(Matter::Offer(self.ids.into())));
        Approval { by: Some(primary.name), ..approval }
    }
}

fn digest(parts: &[Part]) -> String {
    let words = serde_json::to_vec(parts).expect("parts are plain text");
    Sha256::digest(words).iter().map(|byte| format!("{byte:02x}")).collect()
}
