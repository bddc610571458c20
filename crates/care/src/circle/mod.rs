//! The circle: who belongs to the household, and when each can be called on.

mod availability;
mod care;
mod care_details;
mod change_member;
mod country;
mod details;
mod life;
mod lookup;
mod member;
mod membership;
mod overview;
pub(crate) mod screen;
mod set_availability;

use std::collections::BTreeMap;

pub(crate) use availability::{Availability, Presence};
pub(crate) use care::{Contact, Share, Sharing, Status};
pub(crate) use country::Place;
pub use country::{Country, countries};
pub(crate) use details::{check_contact, check_name, read_language};
pub(crate) use member::Job;
pub use member::{Member, Role};
pub(crate) use membership::{END_ACCESS, dismiss, invite_again, save};
pub(crate) use overview::{card, my_card, overview};
use serde::{Deserialize, Serialize};

use crate::caller::Who;
use crate::catalogue::Tool;
use crate::id::MemberId;

pub(crate) fn tools() -> Vec<Tool> {
    vec![
        Tool::of::<overview::GetStarted>(),
        Tool::of::<membership::AddMember>(),
        Tool::of::<change_member::ChangeMember>(),
        Tool::of::<membership::RemoveMember>(),
        Tool::of::<set_availability::SetAvailability>(),
        Tool::of::<country::ChangeHousehold>(),
    ]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Circle {
    members: BTreeMap<MemberId, Member>,
    availability: BTreeMap<MemberId, Availability>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CircleEvent {
    /// Added, or changed.
    Set(Box<Member>),
    Joined(MemberId),
    /// They were given a new link to sign in with.
    Invited(MemberId),
    Left(MemberId),
    Availability(MemberId, Availability),
}

impl CircleEvent {
    pub fn member(&self) -> MemberId {
        match self {
            Self::Set(member) => member.id,
            Self::Joined(id) | Self::Invited(id) | Self::Left(id) | Self::Availability(id, _) => *id,
        }
    }
}

impl Circle {
    pub fn apply(&mut self, event: &CircleEvent) {
        match event {
            CircleEvent::Set(member) => {
                self.members.insert(member.id, *member.clone());
            }
            CircleEvent::Joined(id) => {
                self.members.entry(*id).and_modify(|member| member.joined = true);
            }
            CircleEvent::Invited(_) => {}
            CircleEvent::Left(id) => {
                self.members.remove(id);
                self.availability.remove(id);
            }
            CircleEvent::Availability(id, availability) => {
                self.availability.insert(*id, availability.clone());
            }
        }
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    pub fn primaries(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| member.role == Role::PrimaryCaregiver)
    }

    pub fn cared_for(&self) -> impl Iterator<Item = &Member> {
        self.members().filter(|member| member.role == Role::CareRecipient)
    }

    /// The house itself always is.
    pub fn is_at_home(&self, about: Option<MemberId>) -> bool {
        about.and_then(|id| self.get(id)).is_none_or(Member::is_at_home)
    }

    pub fn can_work(&self, id: MemberId) -> bool {
        self.get(id).is_some_and(|member| member.standing().is(Who::DOERS))
    }

    pub fn availability(&self, id: MemberId) -> &Availability {
        static UNSAID: Availability = Availability::UNSAID;
        self.availability.get(&id).unwrap_or(&UNSAID)
    }
}
