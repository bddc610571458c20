//! One person in the circle.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::care::{Care, Status};
use crate::caller::{Person, Standing, Who};
use crate::id::MemberId;
use crate::time::{QuietHours, Zone};
use crate::wording::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    CareRecipient,
    PrimaryCaregiver,
    Caregiver,
    Helper,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Job {
    Driver,
    Carer,
    Cook,
    Babysitter,
    HouseSitter,
    Plumber,
    Electrician,
    Visitor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub role: Role,
    pub(crate) job: Option<Job>,
    pub(crate) also_called: Vec<String>,
    /// The home's, unless it is given.
    pub(crate) zone: Option<Zone>,
    pub(crate) language: Option<String>,
    pub(crate) far_away: bool,
    pub(crate) drives: bool,
    pub(crate) needs: Vec<String>,
    pub(crate) phone: Option<String>,
    pub(crate) email: Option<String>,
    /// A guest who should hear urgent alerts.
    pub(crate) urgent: bool,
    pub(crate) access_until: Option<Timestamp>,
    pub(crate) quiet_hours: QuietHours,
    /// Unless it is given, family far away get one.
    pub(crate) evening_update: Option<bool>,
    /// Whether they have ever had a credential, and so a way to answer.
    pub joined: bool,
    pub(crate) care: Care,
}

impl Member {
    pub(crate) fn new(id: MemberId, name: String, role: Role) -> Self {
        Self {
            id,
            name,
            role,
            job: None,
            also_called: Vec::new(),
            zone: None,
            language: None,
            far_away: false,
            drives: true,
            needs: Vec::new(),
            phone: None,
            email: None,
            urgent: false,
            access_until: None,
            quiet_hours: QuietHours::default(),
            evening_update: None,
            joined: false,
            care: Care::default(),
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        match self.role {
            Role::CareRecipient => Standing::CaredFor,
            Role::PrimaryCaregiver => Standing::Primary,
            Role::Caregiver => Standing::Caregiver,
            Role::Helper if self.job == Some(Job::Carer) => Standing::Carer,
            Role::Helper => Standing::Helper,
            Role::Guest => Standing::Guest,
        }
    }

    pub(crate) fn is_family(&self) -> bool {
        self.standing().is(Who::FAMILY)
    }

    pub(crate) fn language(&self) -> &str {
        self.language.as_deref().unwrap_or("en")
    }

    pub(crate) fn is_mentioned_in(&self, text: &str) -> bool {
        let text = text.replace("'s", " ").replace("’s", " ");
        self.names().any(|name| words::has_phrase(&text, name))
    }

    pub(crate) fn is_at_home(&self) -> bool {
        self.care.status == Status::Home
    }

    pub(crate) fn is_living(&self) -> bool {
        self.care.status != Status::Died
    }

    pub(crate) fn has_access(&self, at: Timestamp) -> bool {
        self.access_until.is_none_or(|until| at < until)
    }

    pub(crate) fn gets_evening_update(&self) -> bool {
        self.is_family() && self.evening_update.unwrap_or(self.far_away)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.also_called).map(String::as_str)
    }

    pub(crate) fn person(&self) -> Person {
        Person { id: self.id, name: self.name.clone() }
    }

    pub(crate) fn zone<'a>(&'a self, home: &'a Zone) -> &'a Zone {
        self.zone.as_ref().unwrap_or(home)
    }
}

impl From<Role> for Text {
    fn from(role: Role) -> Self {
        match role {
            Role::CareRecipient => say!(role_care_recipient),
            Role::PrimaryCaregiver => say!(role_primary_caregiver),
            Role::Caregiver => say!(role_caregiver),
            Role::Helper => say!(role_helper),
            Role::Guest => say!(role_guest),
        }
    }
}

impl From<Job> for Text {
    fn from(job: Job) -> Self {
        match job {
            Job::Driver => say!(job_driver),
            Job::Carer => say!(job_carer),
            Job::Cook => say!(job_cook),
            Job::Babysitter => say!(job_babysitter),
            Job::HouseSitter => say!(job_house_sitter),
            Job::Plumber => say!(job_plumber),
            Job::Electrician => say!(job_electrician),
            Job::Visitor => say!(job_visitor),
        }
    }
}
