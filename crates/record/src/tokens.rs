//! The secrets that stand for a credential. One that came by OAuth has several over its life.

use jiff::{SignedDuration, Timestamp};

use crate::secret::{hash, new_secret};
use crate::sql::{Statement, sql};
use crate::{Error, Record, Result};

/// How long a spent token is remembered.
const REUSE_WATCH: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A token is good for one of these only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Bearer,
    Cookie,
    Code,
    Refresh,
}

/// The only place where a token is seen: the record keeps its hash.
#[derive(Clone)]
pub struct NewToken {
    pub secret: String,
    purpose: Purpose,
    expires: Timestamp,
}

impl Purpose {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Bearer => "bearer",
            Self::Cookie => "cookie",
            Self::Code => "code",
            Self::Refresh => "refresh",
        }
    }
}

impl NewToken {
    pub fn new(purpose: Purpose, expires: Timestamp) -> Self {
        Self { secret: format!("kw_{}", new_secret()), purpose, expires }
    }

    pub(crate) fn insert(&self, credential: &str) -> Statement {
        let insert = "INSERT INTO tokens (hash, credential, purpose, expires) VALUES ($1, $2, $3, $4)";
        sql!(insert, hash(&self.secret), credential, self.purpose.name(), self.expires)
    }
}

pub(crate) fn prune(now: Timestamp) -> [Statement; 2] {
    [
        sql!("DELETE FROM tokens WHERE expires <= $1", now),
        sql!("DELETE FROM credentials WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE credential = credentials.id)"),
    ]
}

impl Record {
    /// Spends one of a credential's tokens on new ones. False, with nothing written, if it was spent already.
    pub async fn exchange(&self, credential: &str, spent: &str, new: &[&NewToken], now: Timestamp) -> Result<bool> {
        let spend = "UPDATE tokens SET spent = 1, expires = $3 WHERE hash = $1 AND credential = $2 AND spent = 0 RETURNING hash";
        let mut statements = vec![sql!(spend, hash(spent), credential, now + REUSE_WATCH).required()];
        statements.extend(new.iter().map(|token| token.insert(credential)));
        match self.database.write(statements).await {
            Err(Error::Conflict) => Ok(false),
            written => written.map(|_| true),
        }
    }
}
