//! The apps that may ask a member for access by OAuth.

use jiff::Timestamp;

use crate::secret::hash;
use crate::sql::{Row, sql};
use crate::{Record, Result};

#[derive(Debug)]
pub struct Client {
    pub id: String,
    pub details: String,
    secret_hash: Option<String>,
}

impl Client {
    /// Whether this is its secret, or it has none and gave none.
    pub fn is_proved_by(&self, secret: Option<&str>) -> bool {
        self.secret_hash == secret.map(hash)
    }
}

fn read(row: &mut Row) -> Result<Client> {
    Ok(Client { id: row.text()?, details: row.text()?, secret_hash: row.maybe_text() })
}

impl Record {
    pub async fn add_client(&self, id: &str, secret: Option<&str>, details: &str, expires: Timestamp) -> Result<()> {
        let insert = "INSERT INTO clients (id, secret, details, expires) VALUES ($1, $2, $3, $4)";
        self.database.write(vec![sql!(insert, id, secret.map(hash), details, expires)]).await.map(drop)
    }

    /// From now on it does not expire.
    pub async fn keep_client(&self, id: &str) -> Result<()> {
        let update = sql!("UPDATE clients SET expires = $2 WHERE id = $1", id, Timestamp::MAX);
        self.database.write(vec![update]).await.map(drop)
    }

    pub async fn client(&self, id: &str) -> Result<Option<Client>> {
        let query = sql!("SELECT id, details, secret FROM clients WHERE id = $1", id);
        self.database.find(query).await?.as_mut().map(read).transpose()
    }

    /// Those that do not expire.
    pub async fn kept_clients(&self) -> Result<Vec<Client>> {
        let query = sql!("SELECT id, details, secret FROM clients WHERE expires = $1 ORDER BY id", Timestamp::MAX);
        self.database.list(query, read).await
    }

    pub async fn remove_client(&self, id: &str) -> Result<bool> {
        self.database.change(sql!("DELETE FROM clients WHERE id = $1 RETURNING id", id)).await
    }
}
