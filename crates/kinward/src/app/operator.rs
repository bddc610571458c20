//! What whoever runs the server can do without a credential.

use care::{Actor, Call, Household, MemberId};
use jiff::Timestamp;
use record::{Head, NewCredential};
use serde_json::{Map, Value};

use super::draft::Draft;
use super::{App, Fault, State, device_name};

#[derive(Clone, Default)]
pub struct Founding {
    pub name: String,
    pub timezone: String,
    /// Gives the household a clock of its own, standing at this time.
    pub clock: Option<Timestamp>,
    /// The `add_member` arguments of its members.
    pub joining: Vec<Map<String, Value>>,
}

pub struct Founded {
    pub household: String,
    /// Each name with its token.
    pub tokens: Vec<(String, String)>,
    /// Each name with its link to the app.
    pub links: Vec<(String, String)>,
}

/// Who a credential is for, by name.
pub enum Holder {
    Member(String),
    Shared(String),
    Sensor(String),
}

impl App {
    /// Makes a household with its members and their tokens and links, in one commit.
    pub async fn found(&self, founding: &Founding) -> Result<Founded, Fault> {
        let mut draft = self.draft_household(&founding.name, &founding.timezone, founding.clock).await?;
        let mut founded = Founded { household: draft.state.id.clone(), tokens: Vec::new(), links: Vec::new() };
        for arguments in &founding.joining {
            let (member, name) = add_member(&mut draft, arguments).await?;
            founded.tokens.push((name.clone(), draft.admit(&Actor::Member(member), None).await?.token.secret));
            founded.links.push((name, draft.invite(member, &Actor::Operator)));
        }
        self.0.homes.get(&founded.household).keep(draft.save().await?);
        Ok(founded)
    }

    pub(super) async fn draft_household(
        &self,
        name: &str,
        zone: &str,
        clock: Option<Timestamp>,
    ) -> Result<Draft, Fault> {
        let head = Head { clock, ..Head::default() };
        let mut draft = Draft::new(self, State { id: record::new_id(), head, ..State::default() });
        let seed = getrandom::u64().expect("the operating system gives random bytes");
        draft.decide_as(Actor::Operator, &Call::found(name, zone, seed)).await?;
        Ok(draft)
    }

    pub async fn create_token(&self, household: &str, holder: &Holder) -> Result<NewCredential, Fault> {
        let actor = holder.actor(&self.state(household).await?.household)?;
        let ended = || Fault::Refused("Their access has run out. The primary caregiver can extend it.".into());
        self.admit(household, &actor, None).await?.ok_or_else(ended)
    }

    /// A new link for the member with this name. If they have `lost` a device, all of theirs are signed out first.
    pub async fn invite(&self, household: &str, name: &str, lost: bool) -> Result<String, Fault> {
        let member = member_called(&self.state(household).await?.household, name)?;
        if lost {
            self.sign_out_everywhere(household, member, None).await?;
        }
        let mut turn = self.turn(self.0.homes.get(household)).await;
        loop {
            let mut draft = turn.draft().await?;
            draft.decide_as(Actor::Operator, &Call::invite(member)).await?;
            let link = draft.invite(member, &Actor::Operator);
            if turn.save(draft).await? {
                return Ok(link);
            }
        }
    }
}

pub(super) async fn add_member(draft: &mut Draft, arguments: &Map<String, Value>) -> Result<(MemberId, String), Fault> {
    let call = Call::tool("add_member", arguments.clone()).ok_or(Fault::Bug)?;
    let invited = draft.decide_as(Actor::Operator, &call).await?.invited;
    let member = draft.state.household.members().find(|member| Some(member.id) == invited).ok_or(Fault::Bug)?;
    Ok((member.id, member.name.to_string()))
}

impl Holder {
    fn actor(&self, household: &Household) -> Result<Actor, Fault> {
        let unfit = || Fault::Refused("Give the device a name of up to 80 letters, on one line.".into());
        match self {
            Self::Member(name) => member_called(household, name).map(Actor::Member),
            Self::Shared(name) => device_name(name).map(Actor::Shared).ok_or_else(unfit),
            Self::Sensor(name) => device_name(name).map(Actor::Sensor).ok_or_else(unfit),
        }
    }
}

fn member_called(household: &Household, name: &str) -> Result<MemberId, Fault> {
    household.member_called(name).map(|member| member.id).ok_or_else(|| {
        let names: Vec<_> = household.members().map(|member| member.name.to_string()).collect();
        Fault::Refused(format!("Nobody here is called {name}. The members are: {}.", names.join(", ")))
    })
}
