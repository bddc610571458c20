use care::screen::Screen;
use care::{Actor, Caller, Forms, Labels, MemberId, Standing};
use jiff::Timestamp;

use super::{App, Device, Fault, guarded};

/// Who an invitation is for.
pub struct Invitee {
    pub name: String,
    pub household_name: String,
    /// In their language.
    pub labels: Labels,
    pub member: MemberId,
    household: String,
}

impl App {
    /// `None` if the link is unknown, spent or expired, its member no longer has access, or whoever made it no longer
    /// runs the circle. It uses nothing up.
    pub async fn invitee(&self, secret: &str) -> Result<Option<Invitee>, Fault> {
        let Some(invitation) = self.record().invitation(secret, Timestamp::now()).await? else { return Ok(None) };
        let member: MemberId = invitation.invitee.parse().map_err(|_| Fault::Unreadable("an invitation".into()))?;
        let state = self.state(&invitation.household).await?;
        let caller = Caller { actor: Actor::Member(member), client: String::new(), forms: Forms::Taps };
        let is_primary = |maker: &String| {
            maker
                .parse()
                .is_ok_and(|id| state.household.standing(&Actor::Member(id), state.now()) == Some(Standing::Primary))
        };
        if !invitation.maker.as_ref().is_none_or(is_primary) {
            return Ok(None);
        }
        guarded(|| {
            let labels = Screen::new(&state.household, &caller, state.now())?.labels();
            let name = state.household.members().find(|found| found.id == member)?.name.clone();
            let household_name = state.household.name().to_owned();
            Some(Invitee { name, household_name, labels, member, household: invitation.household })
        })
    }

    /// Spends an invitation, and gives the cookie for its member's browser.
    pub async fn accept_invitation(&self, secret: &str, browser: &str) -> Result<Option<String>, Fault> {
        let Some(Invitee { household, .. }) = self.invitee(secret).await? else { return Ok(None) };
        let mut turn = self.turn(self.0.homes.get(&household)).await;
        loop {
            let mut draft = turn.draft().await?;
            let Some(Invitee { member, .. }) = self.invitee(secret).await? else { return Ok(None) };
            let credential =
                draft.admit(&Actor::Member(member), Some(&Device::browser(browser.into(), member))).await?;
            draft.commit.spent_invitation = Some(secret.to_owned());
            if turn.save(draft).await? {
                return Ok(Some(credential.token.secret));
            }
        }
    }
}
