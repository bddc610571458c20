//! The first household, made at the one-time link.

use care::{Actor, Call};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Map, Value};

use super::operator::add_member;
use super::{App, Device, Fault, Pass};

const SETUP: &str = "setup";
const KEY_COPY: &str = "key";
const A_DAY: SignedDuration = SignedDuration::from_hours(24);

pub struct Setup {
    pub name: String,
    pub timezone: String,
    /// The `add_member` arguments of whoever is setting it up, and of the person cared for.
    pub founder: Map<String, Value>,
    pub cared_for: Option<Map<String, Value>>,
    /// Those of `change_household`.
    pub place: Option<Map<String, Value>>,
    pub browser: String,
}

impl App {
    /// `None` once there is a household.
    pub async fn setup_link(&self) -> Result<Option<String>, Fault> {
        if self.record().has_households().await? {
            return Ok(None);
        }
        let secret = record::new_secret();
        self.record().issue(self.record().ticket(SETUP, &secret), "", Timestamp::now() + A_DAY * 7).await?;
        Ok(Some(format!("{}/setup/{secret}", self.settings().public_url)))
    }

    pub async fn may_set_up(&self, secret: &str) -> Result<bool, Fault> {
        let is_ours = self.record().inspect(&self.record().ticket(SETUP, secret), Timestamp::now()).await?.is_some();
        Ok(is_ours && !self.record().has_households().await?)
    }

    /// Makes the household in one commit, which spends the link, and gives the founder's cookie.
    pub async fn set_up(&self, secret: &str, setup: Setup) -> Result<Option<String>, Fault> {
        let mut draft = self.draft_household(&setup.name, &setup.timezone, None).await?;
        let (founder, _) = add_member(&mut draft, &setup.founder).await?;
        if let Some(cared_for) = &setup.cared_for {
            add_member(&mut draft, cared_for).await?;
        }
        if let Some(call) = setup.place.and_then(|place| Call::tool("change_household", place)) {
            draft.decide_as(Actor::Member(founder), &call).await?;
        }
        let credential = draft.admit(&Actor::Member(founder), Some(&Device::browser(setup.browser, founder))).await?;
        draft.commit.spent_ticket = Some(self.record().ticket(SETUP, secret));
        match draft.save().await {
            Err(Fault::Record(record::Error::Conflict)) => return Ok(None),
            saved => drop(saved?),
        }
        self.record().issue(self.record().ticket(KEY_COPY, &credential.id), "", Timestamp::now() + A_DAY).await?;
        Ok(Some(credential.token.secret))
    }

    /// The key serves every household here, so only the browser that did the setup sees it, and only for a day.
    pub async fn key_copy(&self, pass: &Pass) -> Result<Option<String>, Fault> {
        let ticket = self.record().ticket(KEY_COPY, pass.credential());
        Ok(self.record().inspect(&ticket, Timestamp::now()).await?.map(|_| self.record().key().reveal()))
    }
}
