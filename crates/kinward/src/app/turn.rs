use std::sync::Arc;
use std::time::Duration;

use care::{Actor, Call, Caller, Reply};
use jiff::{SignedDuration, Timestamp};
use record::RetryKey;
use tokio::sync::OwnedMutexGuard;

use super::draft::{Answer, Draft};
use super::homes::Home;
use super::{App, Fault, Meanings, State};

const MOST_CONFLICTS: u32 = 50;
const RESERVATION: SignedDuration = SignedDuration::from_millis(500);
const RESERVATION_POLL: Duration = Duration::from_millis(3);

/// The head of a household's queue in this process. Other processes are met by the version check: every write is a
/// loop of `draft`, decide and `save`, until `save` says yes.
pub struct Turn {
    app: App,
    home: Arc<Home>,
    /// Since the last commit.
    conflicts: u32,
    reservation: Option<Timestamp>,
    _place: OwnedMutexGuard<()>,
}

impl App {
    pub(super) async fn turn(&self, home: Arc<Home>) -> Turn {
        let _place = home.queue.clone().lock_owned().await;
        Turn { app: self.clone(), home, conflicts: 0, reservation: None, _place }
    }
}

impl Turn {
    pub async fn draft(&mut self) -> Result<Draft, Fault> {
        if self.conflicts >= 2 {
            self.reserve().await?;
        }
        let state = self.home.latest(self.app.record()).await?;
        Ok(Draft::new(&self.app, State::clone(&state)))
    }

    /// False if someone else wrote first, and it must be decided again.
    pub async fn save(&mut self, mut draft: Draft) -> Result<bool, Fault> {
        if !draft.has_changes() {
            return Ok(true);
        }
        draft.commit.reservation = self.reservation.take();
        match draft.save().await {
            Err(Fault::Record(record::Error::Conflict)) if self.conflicts < MOST_CONFLICTS => self.conflicts += 1,
            saved => {
                self.home.keep(saved?);
                self.conflicts = 0;
            }
        }
        Ok(self.conflicts == 0)
    }

    /// Asks for the next commit, since a process that keeps losing to a busier one would otherwise never win.
    /// It waits out another's reservation; if it still gets none, it tries its luck without.
    async fn reserve(&mut self) -> Result<(), Fault> {
        let give_up = Timestamp::now() + RESERVATION;
        while self.reservation.is_none() && Timestamp::now() <= give_up {
            let now = Timestamp::now();
            if self.app.record().reserve(&self.home.id, now, now + RESERVATION).await? {
                self.reservation = Some(now + RESERVATION);
            } else {
                tokio::time::sleep(RESERVATION_POLL).await;
            }
        }
        Ok(())
    }

    pub async fn call(
        &mut self,
        caller: &Caller,
        call: &Call,
        meanings: &Meanings,
        retry_key: Option<RetryKey>,
    ) -> Result<Reply, Fault> {
        let mut woken = false;
        loop {
            let mut draft = self.draft().await?;
            if !woken && draft.state.is_due(draft.now) {
                woken = true;
                match self.wake_if_due().await {
                    // A timer that fails must not lock the family out. The worker keeps trying it, and logs it.
                    Ok(_) | Err(Fault::Bug | Fault::Refused(_)) => continue,
                    Err(fault) => return Err(fault),
                }
            }
            // Looked up after the state, so a duplicate that is not found here shows as a conflict.
            let stored = match &retry_key {
                Some(key) => self.app.record().result(&self.home.id, key, Timestamp::now()).await?,
                None => None,
            };
            let answer = match stored {
                Some(stored) => {
                    let mut answer: Answer = serde_json::from_str(&stored)?;
                    answer.invited = answer.invited.filter(|member| draft.may_invite_again(caller, *member));
                    if answer.erased {
                        self.app.record().finish_erasing().await?;
                    }
                    answer
                }
                None => draft.decide(caller, call, meanings).await?,
            };
            if let Some(key) = retry_key.as_ref().filter(|_| draft.has_changes()) {
                draft.remember(key.clone(), caller, answer.clone())?;
            }
            let reply = draft.reply(caller, answer);
            if self.save(draft).await? {
                return Ok(reply);
            }
        }
    }

    /// Says whether anything was due.
    pub async fn wake_if_due(&mut self) -> Result<bool, Fault> {
        loop {
            let mut draft = self.draft().await?;
            if !draft.state.is_due(draft.now) {
                return Ok(false);
            }
            draft.decide_as(Actor::Timer, &Call::wake()).await?;
            if self.save(draft).await? {
                return Ok(true);
            }
        }
    }
}
