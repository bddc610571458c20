//! Attempts to sign in, counted here so that every instance shares one count.

use jiff::{SignedDuration, Timestamp};

use crate::sql::sql;
use crate::{Record, Result};

impl Record {
    /// Counts an attempt by `whom`, and says whether it is among their first `most` in this `window`.
    pub async fn attempt(&self, whom: &str, most: u32, window: SignedDuration, now: Timestamp) -> Result<bool> {
        let hash = self.key.hash("attempt", whom.as_bytes());
        // A flood is turned away without troubling the writer.
        let is_over = "SELECT made FROM attempts WHERE hash = $1 AND made >= $2 AND expires > $3";
        if self.database.find(sql!(is_over, hash.as_str(), most, now)).await?.is_some() {
            return Ok(false);
        }
        let count = "INSERT INTO attempts (hash, made, expires) VALUES ($1, 1, $2)
            ON CONFLICT (hash) DO UPDATE SET made = attempts.made + 1 RETURNING made";
        let start_afresh = sql!("DELETE FROM attempts WHERE hash = $1 AND expires <= $2", hash.as_str(), now);
        let mut counted = self.database.write(vec![start_afresh, sql!(count, hash, now + window)]).await?;
        Ok(counted.pop().map(|mut row| row.int()).transpose()?.is_some_and(|made| made <= most.into()))
    }
}
