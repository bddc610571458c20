//! Kinward's record, on SQLite or PostgreSQL. It keeps events and never knows what one means.

mod attempts;
mod clients;
mod commit;
mod conversations;
mod credentials;
mod erasing;
mod events;
mod households;
mod invitations;
mod key;
mod locked;
mod outbox;
mod passkeys;
mod results;
mod secret;
mod sessions;
mod sql;
mod tickets;
mod tokens;
mod vault;
mod wakeups;

use std::sync::Arc;

use jiff::Timestamp;

pub use clients::Client;
pub use commit::Commit;
pub use credentials::{Bearer, Credential, NewCredential};
pub use events::{Event, Snapshot, StoredEvent};
pub use households::Head;
pub use invitations::{Invitation, NewInvitation};
pub use key::{Key, NotAKey};
pub use locked::Locked;
pub use outbox::Outgoing;
pub use passkeys::Passkey;
pub use results::{RetryKey, StoredResult};
pub use secret::{new_id, new_secret};
use sql::{Database, sql};
pub use tickets::Ticket;
pub use tokens::{NewToken, Purpose};
pub use vault::Words;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// What the write counted on is no longer so, and nothing was written.
    #[error("the household changed while this was being saved")]
    Conflict,
    #[error(
        "this record was written by a newer Kinward (format {found}; this one reads up to {known}). Upgrade to open it"
    )]
    Newer { found: i64, known: i64 },
    #[error("the record is encrypted with another key")]
    WrongKey,
    #[error("database error: {0}")]
    Database(String),
}

#[derive(Clone)]
pub struct Record {
    database: Arc<Database>,
    key: Key,
}

impl Record {
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// Deletes whatever has expired by `now`.
    pub async fn prune(&self, now: Timestamp) -> Result<()> {
        let mut statements = vec![
            sql!("DELETE FROM invitations WHERE expires <= $1", now),
            sql!("DELETE FROM results WHERE expires <= $1", now),
            sql!("DELETE FROM sessions WHERE expires <= $1", now),
            sql!("DELETE FROM mailbox WHERE expires <= $1", now),
            sql!("DELETE FROM tickets WHERE expires <= $1", now),
            sql!("DELETE FROM attempts WHERE expires <= $1", now),
            sql!("DELETE FROM clients WHERE expires <= $1", now),
            conversations::prune(now),
        ];
        statements.extend(tokens::prune(now));
        self.database.write(statements).await.map(drop)
    }
}
