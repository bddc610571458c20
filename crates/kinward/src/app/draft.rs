use std::sync::Arc;

use care::{Actor, Call, Caller, Change, Forms, MemberId, Outcome, Reply, Standing};
use jiff::{SignedDuration, Timestamp};
use record::{Commit, Event, NewCredential, NewInvitation, Outgoing, RetryKey, Snapshot, StoredResult};
use serde::{Deserialize, Serialize};

use super::state::SNAPSHOT_EVERY;
use super::{App, Device, Fault, Meanings, State, clock, guarded, vault};

const RETRY_WINDOW: SignedDuration = SignedDuration::from_mins(1);
/// A browser sends a form again when its page is reloaded, which may be much later.
pub const FORM_RETRY_WINDOW: SignedDuration = SignedDuration::from_hours(24);
const INVITATION_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// One commit in the making. Nothing counts until it is saved.
pub struct Draft {
    app: App,
    /// The household after the decisions so far, with the head and the wake-up from before them.
    pub state: State,
    pub now: Timestamp,
    pub commit: Commit,
    changed: bool,
}

/// A reply before its invitation is minted, which is how it is stored for a retry: it holds no secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Answer {
    pub reply: Reply,
    pub invited: Option<MemberId>,
    pub erased: bool,
}

impl Draft {
    pub fn new(app: &App, state: State) -> Self {
        let commit =
            Commit { household: state.id.clone(), base: state.head, clock: state.head.clock, ..Commit::default() };
        Self { app: app.clone(), now: state.now(), state, commit, changed: false }
    }

    pub fn has_changes(&self) -> bool {
        self.changed
    }

    pub fn set_clock(&mut self, now: Timestamp) {
        self.changed |= self.commit.clock != Some(now);
        (self.now, self.commit.clock) = (now, Some(now));
    }

    pub async fn decide(&mut self, caller: &Caller, call: &Call, meanings: &Meanings) -> Result<Answer, Fault> {
        let decision = self.state.decide(self.app.record(), caller, call, meanings, self.now).await?;
        let invited = decision.change.as_ref().and_then(|change| change.invited);
        let erased = decision.change.as_ref().is_some_and(|change| !change.erased.is_empty());
        if let Some(change) = decision.change {
            self.add(change)?;
        }
        Ok(Answer { reply: decision.reply, invited, erased })
    }

    /// A call that Kinward makes for itself or its operator. Nobody is there to answer a question, so that is a refusal.
    pub async fn decide_as(&mut self, actor: Actor, call: &Call) -> Result<Answer, Fault> {
        let caller = Caller { actor, client: "kinward".into(), forms: Forms::Unavailable };
        let answer = self.decide(&caller, call, &Meanings::default()).await?;
        if answer.reply.outcome == Outcome::Done { Ok(answer) } else { Err(Fault::Refused(answer.reply.speech)) }
    }

    fn add(&mut self, change: Change) -> Result<(), Fault> {
        for entry in &change.entries {
            let (topic, subject, occurred) = guarded(|| (entry.topic(), entry.subject(), entry.occurred()))?;
            let (version, body) = (care::EVENT_VERSION, serde_json::to_string(entry)?);
            self.commit.events.push(Event { version, topic, subject, occurred, entered: entry.at, body });
        }
        for message in &change.sent {
            let (id, recipient, body) =
                (message.id.to_string(), message.to.to_string(), serde_json::to_string(message)?);
            self.commit.messages.push(Outgoing { id, recipient, sent: message.at, expires: message.expires, body });
        }
        self.commit.sealed.extend(change.sealed.into_iter().map(vault::words));
        self.commit.erased.extend(change.erased.iter().map(ToString::to_string));
        self.state.household = Arc::new(change.household);
        self.changed = true;
        Ok(())
    }

    pub fn remember(&mut self, key: RetryKey, caller: &Caller, mut answer: Answer) -> Result<(), Fault> {
        if answer.erased {
            // The reply may say what was erased, and that must not be stored again.
            answer.reply.speech = self.state.household.say_done(&caller.actor, self.now);
        }
        let window = if caller.forms == Forms::Taps { FORM_RETRY_WINDOW } else { RETRY_WINDOW };
        let (body, expires) = (serde_json::to_string(&answer)?, Timestamp::now() + window);
        self.commit.result = Some(StoredResult { key, body, expires });
        Ok(())
    }

    /// The reply to give, with a new link if it invites someone.
    pub fn reply(&mut self, caller: &Caller, Answer { mut reply, invited, .. }: Answer) -> Reply {
        if let Some(member) = invited {
            reply.data.insert("invite_url".into(), self.invite(member, &caller.actor).into());
        }
        reply
    }

    /// Whether a retry may have a link in place of the one that never arrived. A page's reader has seen theirs, and may
    /// have sent it on.
    pub fn may_invite_again(&self, caller: &Caller, member: MemberId) -> bool {
        let home = &self.state.household;
        let is_still_out = home.members().any(|found| found.id == member && !found.joined);
        caller.forms != Forms::Taps && is_still_out && home.standing(&caller.actor, self.now) == Some(Standing::Primary)
    }

    pub fn invite(&mut self, member: MemberId, maker: &Actor) -> String {
        let maker = if let Actor::Member(maker) = maker { Some(maker.to_string()) } else { None };
        let invitation = NewInvitation::new(member.to_string(), maker, Timestamp::now() + INVITATION_LIFE);
        let link = format!("{}/join/{}", self.app.settings().public_url, invitation.secret);
        self.commit.invitations.push(invitation);
        self.changed = true;
        link
    }

    /// Makes a credential, and tells `care` if it is a member's.
    pub async fn admit(&mut self, actor: &Actor, device: Option<&Device>) -> Result<NewCredential, Fault> {
        if let Actor::Member(member) = actor {
            self.decide_as(Actor::Operator, &Call::joined(*member)).await?;
        }
        let credential = Device::credential(device, actor)?;
        self.commit.credentials.push(credential.clone());
        self.changed = true;
        Ok(credential)
    }

    /// Commits, with the next wake-up and now and then a snapshot, and gives the state that follows.
    pub async fn save(self) -> Result<State, Fault> {
        let Self { app, mut state, mut commit, .. } = self;
        state.head = commit.head();
        clock::check_room(state.head)?;
        state.wake = guarded(|| state.household.next_wake())?;
        // The worker follows the real time, so it never hears of a household with a clock of its own.
        commit.wake_at = state.wake.filter(|_| state.head.clock.is_none());
        let sequence = state.head.sequence;
        if sequence - state.snapshot_at >= SNAPSHOT_EVERY {
            let (version, body) = (care::SNAPSHOT_VERSION.to_owned(), serde_json::to_string(&state.household)?);
            commit.snapshot = Some(Snapshot { sequence, version, body });
            state.snapshot_at = sequence;
        }
        app.record().commit(commit).await?;
        Ok(state)
    }
}
