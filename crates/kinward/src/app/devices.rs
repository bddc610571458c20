//! The browsers, assistants and shared devices that hold credentials.

use care::{Actor, Household, MemberId, Standing};
use jiff::{SignedDuration, Timestamp};
use record::{NewCredential, NewToken, Purpose};
use serde::{Deserialize, Serialize};

use super::{App, Fault};

const CODE_LIFE: SignedDuration = SignedDuration::from_mins(5);
const LONGEST_NAME: usize = 80;

/// What is known of whatever holds a credential. One that the operator made has none of this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Device {
    pub kind: Kind,
    pub label: String,
    /// Who let it in. A shared device lasts only while they are family.
    pub owner: MemberId,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Browser,
    /// An assistant that was handed a token.
    Token,
    Assistant(Grant),
}

/// What a member consented to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grant {
    pub client: String,
    pub redirect_uri: String,
    pub challenge: String,
}

/// A credential, as it is listed.
pub struct Held {
    pub id: String,
    pub actor: Actor,
    pub device: Option<Device>,
    pub created: Timestamp,
    pub is_active: bool,
}

impl Device {
    pub fn browser(label: String, owner: MemberId) -> Self {
        Self { kind: Kind::Browser, label, owner }
    }

    pub(super) fn credential(device: Option<&Self>, actor: &Actor) -> Result<NewCredential, Fault> {
        let plain = NewCredential::new(serde_json::to_string(actor)?);
        let Some(device) = device else { return Ok(plain) };
        let token = match device.kind {
            Kind::Browser => NewToken::new(Purpose::Cookie, Timestamp::MAX),
            Kind::Token => plain.token.clone(),
            Kind::Assistant(_) => NewToken::new(Purpose::Code, Timestamp::now() + CODE_LIFE),
        };
        Ok(NewCredential { token, details: Some(serde_json::to_string(device)?), ..plain })
    }
}

/// What the holder of a credential counts as. `None` once their access has ended.
pub(super) fn standing(actor: &Actor, device: Option<&Device>, home: &Household, now: Timestamp) -> Option<Standing> {
    let is_vouched_for =
        |device: &Device| home.standing(&Actor::Member(device.owner), now).is_some_and(Standing::is_family);
    home.standing(actor, now).filter(|standing| *standing != Standing::Shared || device.is_none_or(is_vouched_for))
}

/// `None` unless it is short, and on one line.
pub fn device_name(name: &str) -> Option<String> {
    let name = name.trim();
    let is_plain = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    is_plain.then(|| name.to_owned())
}

impl App {
    /// Makes a credential. `None` if that actor's access has ended.
    pub async fn admit(
        &self,
        household: &str,
        actor: &Actor,
        device: Option<&Device>,
    ) -> Result<Option<NewCredential>, Fault> {
        let mut turn = self.turn(self.0.homes.get(household)).await;
        loop {
            let mut draft = turn.draft().await?;
            if standing(actor, device, &draft.state.household, draft.now).is_none() {
                return Ok(None);
            }
            let credential = draft.admit(actor, device).await?;
            if turn.save(draft).await? {
                return Ok(Some(credential));
            }
        }
    }

    /// All of a household's credentials, oldest first.
    pub async fn held(&self, household: &str) -> Result<Vec<Held>, Fault> {
        let (state, credentials) = (self.state(household).await?, self.record().credentials(household).await?);
        let held = |credential: record::Credential| {
            let actor = serde_json::from_str(&credential.actor)?;
            let device = credential.details.as_deref().map(serde_json::from_str).transpose()?;
            let is_active = standing(&actor, device.as_ref(), &state.household, state.now()).is_some();
            Ok(Held { id: credential.id, actor, device, created: credential.created, is_active })
        };
        credentials.into_iter().map(held).collect()
    }

    /// After a lost phone: ends a member's credentials, passkeys and links, and the shared devices that they let in.
    pub async fn sign_out_everywhere(&self, household: &str, member: MemberId, but: Option<&str>) -> Result<(), Fault> {
        self.record().withdraw_invitations(household, &member.to_string()).await?;
        for passkey in self.record().passkeys(household, &member.to_string()).await? {
            self.record().remove_passkey(&passkey.id).await?;
        }
        for held in self.held(household).await?.iter().filter(|held| held.is_of(member) && Some(&*held.id) != but) {
            self.record().revoke(&held.id).await?;
        }
        Ok(())
    }
}

impl Held {
    pub fn is_of(&self, member: MemberId) -> bool {
        self.actor == Actor::Member(member) || self.device.as_ref().is_some_and(|device| device.owner == member)
    }
}
