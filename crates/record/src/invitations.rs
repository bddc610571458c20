use jiff::Timestamp;

use crate::secret::{hash, new_secret};
use crate::sql::{Row, Statement, sql};
use crate::{Record, Result};

/// The only place where an invitation's secret is seen: the record keeps its hash.
pub struct NewInvitation {
    pub secret: String,
    invitee: String,
    maker: Option<String>,
    expires: Timestamp,
}

#[derive(Debug)]
pub struct Invitation {
    pub household: String,
    pub invitee: String,
    pub maker: Option<String>,
}

impl NewInvitation {
    pub fn new(invitee: String, maker: Option<String>, expires: Timestamp) -> Self {
        Self { secret: new_secret(), invitee, maker, expires }
    }

    /// It takes the place of any earlier one to the same person.
    pub(crate) fn insert(&self, household: &str) -> [Statement; 2] {
        let delete = "DELETE FROM invitations WHERE household = $1 AND invitee = $2";
        let insert = "INSERT INTO invitations (hash, household, invitee, maker, expires) VALUES ($1, $2, $3, $4, $5)";
        let invitee = self.invitee.as_str();
        [
            sql!(delete, household, invitee),
            sql!(insert, hash(&self.secret), household, invitee, self.maker.clone(), self.expires),
        ]
    }
}

pub(crate) fn spend(household: &str, secret: &str, now: Timestamp) -> Statement {
    let delete = "DELETE FROM invitations WHERE household = $1 AND hash = $2 AND expires > $3 RETURNING hash";
    sql!(delete, household, hash(secret), now).required()
}

impl Record {
    /// Ends the invitations to this person, and those that they made.
    pub async fn withdraw_invitations(&self, household: &str, person: &str) -> Result<()> {
        let delete = "DELETE FROM invitations WHERE household = $1 AND (invitee = $2 OR maker = $2)";
        self.database.write(vec![sql!(delete, household, person)]).await.map(drop)
    }

    /// The invitation with this secret, if it is neither spent nor expired.
    pub async fn invitation(&self, secret: &str, now: Timestamp) -> Result<Option<Invitation>> {
        let query = "SELECT household, invitee, maker FROM invitations WHERE hash = $1 AND expires > $2";
        let read =
            |mut row: Row| Ok(Invitation { household: row.text()?, invitee: row.text()?, maker: row.maybe_text() });
        self.database.find(sql!(query, hash(secret), now)).await?.map(read).transpose()
    }
}
