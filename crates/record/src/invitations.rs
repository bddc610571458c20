use jiff::Timestamp;

use crate::secret::{hash, new_secret};
use crate::sql::{Row, Statement, sql};
use crate::{Record, Result};

/// The only place where an invitation's secret is seen: the record keeps its hash.
pub struct NewInvitation {
    pub secret: String,
    invitee: String,
    expires: Timestamp,
}

#[derive(Debug)]
pub struct Invitation {
    pub household: String,
    pub invitee: String,
}

impl NewInvitation {
    pub fn new(invitee: String, expires: Timestamp) -> Self {
        Self { secret: new_secret(), invitee, expires }
    }

    /// It takes the place of any earlier one to the same person.
    pub(crate) fn insert(&self, household: &str) -> [Statement; 2] {
        let delete = "DELETE FROM invitations WHERE household = $1 AND invitee = $2";
        let insert = "INSERT INTO invitations (hash, household, invitee, expires) VALUES ($1, $2, $3, $4)";
        let invitee = self.invitee.as_str();
        [sql!(delete, household, invitee), sql!(insert, hash(&self.secret), household, invitee, self.expires)]
    }
}

pub(crate) fn spend(household: &str, secret: &str, now: Timestamp) -> Statement {
    let delete = "DELETE FROM invitations WHERE household = $1 AND hash = $2 AND expires > $3 RETURNING hash";
    sql!(delete, household, hash(secret), now).required()
}

impl Record {
    /// The invitation with this secret, if it is neither spent nor expired.
    pub async fn invitation(&self, secret: &str, now: Timestamp) -> Result<Option<Invitation>> {
        let query = "SELECT household, invitee FROM invitations WHERE hash = $1 AND expires > $2";
        let read = |mut row: Row| Ok(Invitation { household: row.text()?, invitee: row.text()? });
        self.database.find(sql!(query, hash(secret), now)).await?.map(read).transpose()
    }
}
