use std::sync::Arc;

use care::{Actor, Household, MemberId, Standing};
use jiff::Timestamp;
use record::Bearer;

use super::homes::Home;
use super::{Device, Fault, State, devices, guarded};

/// One request's proof of who is calling, with their household as it was then.
#[derive(Clone)]
pub struct Pass(pub(super) Arc<Proof>);

pub(super) struct Proof {
    pub bearer: Bearer,
    pub home: Arc<Home>,
    pub state: Arc<State>,
    actor: Actor,
    device: Option<Device>,
    standing: Standing,
    now: Timestamp,
}

impl Pass {
    /// `None` if the bearer has been removed, or their access has run out.
    pub(super) fn new(bearer: Bearer, home: Arc<Home>, state: Arc<State>) -> Result<Option<Self>, Fault> {
        let (actor, now) = (serde_json::from_str(&bearer.actor)?, state.now());
        let device = bearer.details.as_deref().map(serde_json::from_str).transpose()?;
        let standing = guarded(|| devices::standing(&actor, device.as_ref(), &state.household, now))?;
        Ok(standing.map(|standing| Self(Arc::new(Proof { bearer, home, state, actor, device, standing, now }))))
    }

    pub fn credential(&self) -> &str {
        &self.0.bearer.credential
    }

    pub fn household_id(&self) -> &str {
        &self.0.bearer.household
    }

    /// Grows with each change to the household.
    pub fn version(&self) -> i64 {
        self.0.state.head.version
    }

    pub fn actor(&self) -> &Actor {
        &self.0.actor
    }

    /// `None` for a device that the household shares.
    pub fn member(&self) -> Option<MemberId> {
        if let Actor::Member(member) = self.0.actor { Some(member) } else { None }
    }

    pub fn device(&self) -> Option<&Device> {
        self.0.device.as_ref()
    }

    pub fn standing(&self) -> Standing {
        self.0.standing
    }

    pub fn household(&self) -> &Household {
        &self.0.state.household
    }

    /// By the household's clock.
    pub fn now(&self) -> Timestamp {
        self.0.now
    }

    /// The stored details of the MCP session that the request named.
    pub fn session(&self) -> Option<&str> {
        self.0.bearer.session.as_deref()
    }
}
