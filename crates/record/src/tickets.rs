//! Short-lived secrets that belong to no household, such as the setup link or a passkey's challenge.

use jiff::Timestamp;

use crate::sql::{Statement, sql};
use crate::{Record, Result};

#[derive(Clone)]
pub struct Ticket {
    kind: &'static str,
    hash: String,
}

impl Ticket {
    /// Uses up this ticket, and every other of its kind.
    pub(crate) fn spend_all(&self, now: Timestamp) -> Statement {
        let delete = "DELETE FROM tickets WHERE kind = $1
            AND EXISTS (SELECT 1 FROM tickets WHERE kind = $1 AND hash = $2 AND expires > $3) RETURNING hash";
        sql!(delete, self.kind, self.hash.as_str(), now).required()
    }
}

impl Record {
    /// Hashed with the key, since a secret may be short enough to type.
    pub fn ticket(&self, kind: &'static str, secret: &str) -> Ticket {
        Ticket { kind, hash: self.key.hash("ticket", secret.as_bytes()) }
    }

    /// If that ticket is there already, it stands.
    pub async fn issue(&self, Ticket { kind, hash }: Ticket, body: &str, expires: Timestamp) -> Result<()> {
        let insert = "INSERT INTO tickets (kind, hash, body, expires) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.database.write(vec![sql!(insert, kind, hash, body, expires)]).await.map(drop)
    }

    /// Its body, if it is still good. It uses nothing up.
    pub async fn inspect(&self, Ticket { kind, hash }: &Ticket, now: Timestamp) -> Result<Option<String>> {
        let query = "SELECT body FROM tickets WHERE kind = $1 AND hash = $2 AND expires > $3";
        self.database.find(sql!(query, *kind, hash.as_str(), now)).await?.map(|mut row| row.text()).transpose()
    }

    /// Gives its body to one taker.
    pub async fn redeem(&self, ticket: Ticket, now: Timestamp) -> Result<Option<String>> {
        // Takers poll, so look before troubling the writer.
        if self.inspect(&ticket, now).await?.is_none() {
            return Ok(None);
        }
        let take = sql!("DELETE FROM tickets WHERE kind = $1 AND hash = $2 RETURNING body", ticket.kind, ticket.hash);
        self.database.write(vec![take]).await?.pop().map(|mut row| row.text()).transpose()
    }
}
