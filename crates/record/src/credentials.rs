use jiff::Timestamp;

use crate::secret::{hash, new_id};
use crate::sql::{Row, Statement, sql};
use crate::{NewToken, Purpose, Record, Result};

#[derive(Clone)]
pub struct NewCredential {
    pub id: String,
    pub token: NewToken,
    pub actor: String,
    pub details: Option<String>,
}

#[derive(Debug)]
pub struct Credential {
    pub id: String,
    pub household: String,
    pub actor: String,
    pub details: Option<String>,
    pub created: Timestamp,
}

/// Whoever holds a token.
#[derive(Clone, Debug)]
pub struct Bearer {
    pub credential: String,
    pub household: String,
    pub actor: String,
    pub details: Option<String>,
    /// The household's version.
    pub version: i64,
    /// The details of the session that was asked for, if it is this credential's and has not expired.
    pub session: Option<String>,
}

impl NewCredential {
    /// With a bearer token that lasts until it is revoked.
    pub fn new(actor: String) -> Self {
        Self { id: new_id(), token: NewToken::new(Purpose::Bearer, Timestamp::MAX), actor, details: None }
    }

    pub(crate) fn insert(&self, household: &str, now: Timestamp) -> [Statement; 2] {
        let insert = "INSERT INTO credentials (id, household, actor, details, created) VALUES ($1, $2, $3, $4, $5)";
        let id = self.id.as_str();
        [sql!(insert, id, household, self.actor.as_str(), self.details.clone(), now), self.token.insert(id)]
    }
}

impl Record {
    /// The one query that every request makes.
    pub async fn bearer(
        &self,
        purpose: Purpose,
        token: &str,
        session: Option<&str>,
        now: Timestamp,
    ) -> Result<Option<Bearer>> {
        let query = "SELECT c.id, c.household, c.actor, c.details, h.version, s.details FROM tokens t
            JOIN credentials c ON c.id = t.credential
            JOIN households h ON h.id = c.household
            LEFT JOIN sessions s ON s.credential = c.id AND s.id = $2 AND s.expires > $3
            WHERE t.hash = $1 AND t.expires > $3 AND t.purpose = $4";
        let read = |mut row: Row| {
            let (credential, household, actor, details) = (row.text()?, row.text()?, row.text()?, row.maybe_text());
            Ok(Bearer { credential, household, actor, details, version: row.int()?, session: row.maybe_text() })
        };
        let query = sql!(query, hash(token), session.map(str::to_owned), now, purpose.name());
        self.database.find(query).await?.map(read).transpose()
    }

    /// The same check again, later in a long request: the household's version, unless the credential has ended.
    pub async fn version_for(&self, credential: &str) -> Result<Option<i64>> {
        let query = "SELECT h.version FROM credentials c JOIN households h ON h.id = c.household WHERE c.id = $1";
        self.database.find(sql!(query, credential)).await?.map(|mut row| row.int()).transpose()
    }

    /// A household's credentials, oldest first.
    pub async fn credentials(&self, household: &str) -> Result<Vec<Credential>> {
        let query =
            "SELECT id, household, actor, details, created FROM credentials WHERE household = $1 ORDER BY created, id";
        let read = |row: &mut Row| {
            let (id, household, actor) = (row.text()?, row.text()?, row.text()?);
            Ok(Credential { id, household, actor, details: row.maybe_text(), created: row.time()? })
        };
        self.database.list(sql!(query, household), read).await
    }

    /// Ends a credential, its tokens, its sessions and its conversation. False if there is none.
    pub async fn revoke(&self, credential: &str) -> Result<bool> {
        self.database.change(sql!("DELETE FROM credentials WHERE id = $1 RETURNING id", credential)).await
    }
}
