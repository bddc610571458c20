use jiff::Timestamp;

use crate::sql::{Row, sql};
use crate::{Record, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Passkey {
    pub id: String,
    pub household: String,
    pub member: String,
    pub label: String,
    pub body: String,
    pub created: Timestamp,
}

fn read(row: &mut Row) -> Result<Passkey> {
    let (id, household, member) = (row.text()?, row.text()?, row.text()?);
    Ok(Passkey { id, household, member, label: row.text()?, body: row.text()?, created: row.time()? })
}

impl Record {
    /// False if its id is taken, so that nobody can put their key in place of another's.
    pub async fn add_passkey(&self, Passkey { id, household, member, label, body, created }: Passkey) -> Result<bool> {
        let insert = "INSERT INTO passkeys (id, household, member, label, body, created)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING id";
        self.database.change(sql!(insert, id, household, member, label, body, created)).await
    }

    pub async fn passkey(&self, id: &str) -> Result<Option<Passkey>> {
        let query = "SELECT id, household, member, label, body, created FROM passkeys WHERE id = $1";
        self.database.find(sql!(query, id)).await?.as_mut().map(read).transpose()
    }

    /// Oldest first.
    pub async fn passkeys(&self, household: &str, member: &str) -> Result<Vec<Passkey>> {
        let query = "SELECT id, household, member, label, body, created FROM passkeys
            WHERE household = $1 AND member = $2 ORDER BY created, id";
        self.database.list(sql!(query, household, member), read).await
    }

    /// False if it has been removed.
    pub async fn update_passkey(&self, id: &str, body: &str) -> Result<bool> {
        self.database.change(sql!("UPDATE passkeys SET body = $2 WHERE id = $1 RETURNING id", id, body)).await
    }

    pub async fn remove_passkey(&self, id: &str) -> Result<bool> {
        self.database.change(sql!("DELETE FROM passkeys WHERE id = $1 RETURNING id", id)).await
    }
}
