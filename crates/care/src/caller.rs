//! Who is calling, and what they count as.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::id::MemberId;
use crate::wording::{Text, say};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Member(MemberId),
    /// A device that anyone in the room can hear, by its name.
    Shared(String),
    Sensor(String),
    Timer,
    /// Whoever runs the server, setting a household up.
    Operator,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub actor: Actor,
    /// The app or assistant that carried the call.
    pub client: String,
    pub forms: Forms,
}

/// Whether the client can put a form in front of the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forms {
    Unavailable,
    Available,
    /// This call carries the answer to one.
    Answered,
    /// The client is a page of buttons, each pressed beside the words that it agrees to.
    Taps,
}

/// What an actor counts as when permission is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    CaredFor,
    Primary,
    Caregiver,
    /// A helper whose job is `carer`.
    Carer,
    Helper,
    Guest,
    Shared,
    Sensor,
    Operator,
    Timer,
}

impl Standing {
    pub const ALL: [Self; 10] = {
        use Standing::*;
        [CaredFor, Primary, Caregiver, Carer, Helper, Guest, Shared, Sensor, Operator, Timer]
    };

    pub fn is_family(self) -> bool {
        self.is(Who::FAMILY)
    }

    pub(crate) fn is(self, who: Who) -> bool {
        who.0 & Who::only(self).0 != 0
    }
}

/// A set of standings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Who(u16);

impl Who {
    pub const NOBODY: Self = Self(0);
    pub const PRIMARY: Self = Self::only(Standing::Primary);
    pub const FAMILY: Self = Self::PRIMARY.and(Standing::Caregiver);
    /// Those who arrange care: the family, and the person themselves.
    pub const ARRANGERS: Self = Self::FAMILY.and(Standing::CaredFor);
    pub const ARRANGERS_AND_DEVICES: Self = Self::ARRANGERS.and(Standing::Shared);
    /// Those who may hear the medicine list.
    pub const ARRANGERS_AND_CARERS: Self = Self::ARRANGERS.and(Standing::Carer);
    /// Those who are part of daily care, which a guest is not.
    pub const AT_HOME: Self = Self::ARRANGERS_AND_DEVICES.and(Standing::Carer).and(Standing::Helper);
    /// Those who can take on work.
    pub const DOERS: Self = Self::FAMILY.and(Standing::Carer).and(Standing::Helper).and(Standing::Guest);
    pub const MEMBERS: Self = Self::DOERS.and(Standing::CaredFor);
    pub const MEMBERS_AND_DEVICES: Self = Self::MEMBERS.and(Standing::Shared);

    pub const fn only(standing: Standing) -> Self {
        Self(1 << standing as u16)
    }

    pub const fn and(self, standing: Standing) -> Self {
        Self(self.0 | Self::only(standing).0)
    }
}

/// A member as they were known at the time, so that the record still names someone who has left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub id: MemberId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speaker {
    Member(Person),
    Device(String),
    Kinward,
}

impl Speaker {
    pub fn person(&self) -> Option<&Person> {
        if let Self::Member(person) = self { Some(person) } else { None }
    }

    pub fn id(&self) -> Option<MemberId> {
        self.person().map(|person| person.id)
    }

    /// True even if a member's name has changed in between.
    pub fn is_same(&self, other: &Self) -> bool {
        self == other || self.id().is_some_and(|id| other.id() == Some(id))
    }
}

impl From<&Speaker> for Text {
    fn from(speaker: &Speaker) -> Self {
        match speaker {
            Speaker::Member(person) => person.into(),
            Speaker::Device(device) => say!(someone_at, device),
            Speaker::Kinward => say!(kinward),
        }
    }
}

impl From<&Person> for Text {
    fn from(person: &Person) -> Self {
        person.name.as_str().into()
    }
}

/// Who said something, when, and through which client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Said {
    pub by: Speaker,
    pub at: Timestamp,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub client: String,
}
