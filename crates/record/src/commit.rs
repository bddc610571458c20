use jiff::Timestamp;

use crate::sql::{Statement, sql};
use crate::{
    Error, Event, Head, NewCredential, NewInvitation, Outgoing, Record, Result, Snapshot, StoredResult, Ticket, Words,
    erasing, invitations,
};

/// All that one call writes. It is saved whole or not at all.
#[derive(Default)]
pub struct Commit {
    pub household: String,
    /// What it was decided on. The default makes a new household.
    pub base: Head,
    /// The end of this writer's reservation, if it has one.
    pub reservation: Option<Timestamp>,
    pub clock: Option<Timestamp>,
    pub wake_at: Option<Timestamp>,
    pub events: Vec<Event>,
    pub messages: Vec<Outgoing>,
    pub sealed: Vec<Words>,
    /// The ids of words in the vault.
    pub erased: Vec<String>,
    pub snapshot: Option<Snapshot>,
    pub result: Option<StoredResult>,
    pub credentials: Vec<NewCredential>,
    pub invitations: Vec<NewInvitation>,
    /// The secret of an invitation that this uses up.
    pub spent_invitation: Option<String>,
    /// A ticket that this uses up, with all others of its kind.
    pub spent_ticket: Option<Ticket>,
}

impl Commit {
    /// The household's head once this is saved.
    pub fn head(&self) -> Head {
        let sequence = self.base.sequence + self.events.len() as i64;
        Head { version: self.base.version + 1, sequence, clock: self.clock }
    }

    /// Comes first: it checks the version, and on PostgreSQL locks the household's row.
    fn advance(&self, now: Timestamp) -> Statement {
        let (id, Head { version, sequence, clock }) = (self.household.as_str(), self.head());
        if self.base.version == 0 {
            let insert = "INSERT INTO households (id, version, sequence, clock, wake_at, created)
                VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING id";
            return sql!(insert, id, version, sequence, clock, self.wake_at, now).required();
        }
        let update = "UPDATE households
            SET version = $2, sequence = $3, clock = $4, wake_at = $5, wake_attempts = 0, reserved_until = 0
            WHERE id = $1 AND version + 1 = $2 AND (reserved_until <= $6 OR reserved_until = $7) RETURNING id";
        sql!(update, id, version, sequence, clock, self.wake_at, now, self.reservation).required()
    }
}

impl Record {
    /// Returns once the commit is durable, and what it erased has left no trace. [`Error::Conflict`] if the household
    /// has moved on from its base or is reserved for another writer, or if the invitation or ticket is gone.
    pub async fn commit(&self, commit: Commit) -> Result<Head> {
        let (now, head) = (Timestamp::now(), commit.head());
        let mut statements = vec![commit.advance(now)];
        let id = commit.household.as_str();
        statements.extend(commit.spent_invitation.map(|secret| invitations::spend(id, &secret, now)));
        statements.extend(commit.spent_ticket.map(|ticket| ticket.spend_all(now)));
        statements.extend(commit.events.into_iter().zip(commit.base.sequence + 1..).map(|(e, n)| e.insert(id, n)));
        statements.extend(commit.messages.into_iter().zip(0..).map(|(m, place)| m.insert(id, head.version, place)));
        statements.extend(commit.snapshot.map(|snapshot| snapshot.insert(id)));
        let uses_vault = !commit.sealed.is_empty() || !commit.erased.is_empty();
        statements.extend(uses_vault.then(|| self.key_still_fits()));
        statements.extend(commit.sealed.iter().map(|words| self.insert_words(id, words)));
        statements.extend(erasing::statements(id, &commit.erased));
        statements.extend(commit.result.map(|result| self.insert_result(id, result)));
        statements.extend(commit.credentials.iter().flat_map(|credential| credential.insert(id, now)));
        statements.extend(commit.invitations.iter().flat_map(|invitation| invitation.insert(id)));
        let written = self.database.write(statements).await;
        if uses_vault && matches!(written, Err(Error::Conflict)) {
            self.check_key().await?;
        }
        written?;
        if !commit.erased.is_empty() {
            self.finish_erasing().await?;
        }
        Ok(head)
    }
}
