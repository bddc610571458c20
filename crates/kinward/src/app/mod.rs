//! The one call path: who is it, what does `care` decide, and one commit.

mod clock;
mod desk;
mod devices;
mod draft;
mod fault;
mod homes;
mod invitations;
mod meanings;
mod operator;
mod pass;
mod reader;
mod say;
mod setup;
mod state;
mod turn;
mod vault;

use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use care::{Call, Caller, Forms, Reply};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use jiff::Timestamp;
use record::{Bearer, Purpose, Record};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

pub use clock::MOST_DEMO_EVENTS;
pub use devices::{Device, Grant, Held, Kind, device_name};
pub use draft::FORM_RETRY_WINDOW;
pub use fault::Fault;
use fault::guarded;
use homes::Homes;
pub use invitations::Invitee;
use meanings::Meanings;
pub use operator::{Founded, Founding, Holder};
pub use pass::Pass;
use reader::Reader;
pub use say::Response;
pub use setup::Setup;
pub use state::State;

use crate::settings::Settings;

#[derive(Clone)]
pub struct App(Arc<Shared>);

struct Shared {
    record: Record,
    settings: Settings,
    homes: Homes,
    reader: Reader,
    /// Households that may have facts without meanings.
    to_fill: watch::Sender<BTreeSet<String>>,
    limiter: Option<DefaultKeyedRateLimiter<String>>,
    stopping: CancellationToken,
}

impl App {
    pub fn new(record: Record, settings: Settings) -> Self {
        let limiter = NonZeroU32::new(settings.rate_limit).map(|rate| RateLimiter::keyed(Quota::per_second(rate)));
        let (reader, to_fill, stopping) = Default::default();
        Self(Arc::new(Shared { record, settings, homes: Homes::new(), reader, to_fill, limiter, stopping }))
    }

    pub fn record(&self) -> &Record {
        &self.0.record
    }

    pub fn settings(&self) -> &Settings {
        &self.0.settings
    }

    /// Cancelled at shutdown, so that streams end. Cancelling it shuts the server down.
    pub fn stopping(&self) -> CancellationToken {
        self.0.stopping.clone()
    }

    /// Checks the credential, the household's version and the session in one query. `None` is not signed in.
    pub async fn sign_in(&self, token: &str, session: Option<&str>) -> Result<Option<Pass>, Fault> {
        self.sign_in_by(Purpose::Bearer, token, session).await
    }

    pub async fn sign_in_by(
        &self,
        purpose: Purpose,
        token: &str,
        session: Option<&str>,
    ) -> Result<Option<Pass>, Fault> {
        let bearer = self.record().bearer(purpose, token, session, Timestamp::now()).await?;
        let Some(bearer) = bearer else { return Ok(None) };
        self.pass(bearer).await
    }

    /// The same check, later in a request that makes several calls.
    pub async fn renew(&self, pass: &Pass) -> Result<Option<Pass>, Fault> {
        let Some(version) = self.record().version_for(pass.credential()).await? else { return Ok(None) };
        self.pass(Bearer { version, ..pass.0.bearer.clone() }).await
    }

    async fn pass(&self, bearer: Bearer) -> Result<Option<Pass>, Fault> {
        let home = self.0.homes.get(&bearer.household);
        match home.at_version(self.record(), bearer.version).await {
            Err(Fault::NoHousehold) => Ok(None),
            state => Pass::new(bearer, home, state?),
        }
    }

    pub fn within_rate(&self, pass: &Pass) -> bool {
        self.within_rate_as(&pass.0.bearer.credential)
    }

    pub fn within_rate_as(&self, holder: &String) -> bool {
        self.0.limiter.as_ref().is_none_or(|limiter| limiter.check_key(holder).is_ok())
    }

    /// Makes a call, and replies once what it wrote is durable. The same `retry_key` from the same credential gets
    /// the first result of a write: for a minute, or from a page's form for a day.
    pub async fn call(
        &self,
        pass: &Pass,
        client: &str,
        forms: Forms,
        call: Call,
        retry_key: Option<&[u8]>,
    ) -> Result<Reply, Fault> {
        // An assistant goes by the name that its member consented to, whatever it calls itself now.
        let consented = pass.device().filter(|device| matches!(device.kind, Kind::Assistant(_)));
        let client = consented.map_or(client, |device| &device.label).to_owned();
        let caller = Caller { actor: pass.actor().clone(), client, forms };
        let (home, state) = (&pass.0.home, &pass.0.state);
        let meanings = self.meanings(pass, &caller, &call).await?;
        if call.is_read_only() && !state.is_due(pass.now()) {
            return Ok(state.decide(self.record(), &caller, &call, &meanings, pass.now()).await?.reply);
        }
        let retry_key = retry_key.map(|key| self.record().retry_key(pass.credential(), key));
        match self.turn(home.clone()).await.call(&caller, &call, &meanings, retry_key).await {
            Err(Fault::Refused(speech)) => Ok(Reply::refused(speech)),
            reply => reply,
        }
    }

    /// Grows whenever this member is sent something, by any instance.
    pub async fn last_message(&self, pass: &Pass) -> Result<i64, Fault> {
        let Some(member) = pass.member() else { return Ok(0) };
        Ok(self.record().last_message(pass.household_id(), &member.to_string()).await?)
    }

    /// Resolves on the next change to this household that this process sees, or else after a second.
    pub async fn changed(&self, pass: &Pass) {
        let _ = tokio::time::timeout(Duration::from_secs(1), self.0.homes.get(pass.household_id()).changed()).await;
    }

    /// A household as it is now.
    pub async fn state(&self, household: &str) -> Result<Arc<State>, Fault> {
        self.0.homes.get(household).latest(self.record()).await
    }

    /// Does a household's due work, unless another worker has taken it.
    pub async fn wake(&self, household: &str) -> Result<(), Fault> {
        if !self.record().lease_wake(household, Timestamp::now()).await? {
            return Ok(());
        }
        let mut turn = self.turn(self.0.homes.get(household)).await;
        if !turn.wake_if_due().await? {
            let state = self.state(household).await?;
            self.record().reschedule(household, state.head.version, state.wake).await?;
        }
        Ok(())
    }

    /// Forgets what has expired, and finishes any erasure that was held up.
    pub async fn prune(&self) -> Result<(), Fault> {
        self.0.limiter.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        self.record().prune(Timestamp::now()).await?;
        Ok(self.record().finish_erasing().await?)
    }
}
