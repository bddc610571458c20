//! A static client's own token, from `client_credentials`. It stands for no member, and reaches only the lists.

use jiff::Timestamp;

use crate::app::{App, Fault};

const PREFIX: &str = "kws_";
const TICKET: &str = "service";

pub fn looks_like_one(token: &str) -> bool {
    token.starts_with(PREFIX)
}

pub(super) async fn issue(app: &App, client: &str, expires: Timestamp) -> Result<String, Fault> {
    let token = format!("{PREFIX}{}", record::new_secret());
    app.record().issue(app.record().ticket(TICKET, &token), client, expires).await?;
    Ok(token)
}

/// The id of the client that holds it, while both are good.
pub async fn holder(app: &App, token: &str) -> Result<Option<String>, Fault> {
    let client = app.record().inspect(&app.record().ticket(TICKET, token), Timestamp::now()).await?;
    Ok(app.record().client(&client.unwrap_or_default()).await?.map(|client| client.id))
}

/// Unless it is another client's.
pub(super) async fn revoke(app: &App, client: &str, token: &str) -> Result<(), Fault> {
    let (ticket, now) = (app.record().ticket(TICKET, token), Timestamp::now());
    if app.record().inspect(&ticket, now).await?.as_deref() == Some(client) {
        app.record().redeem(ticket, now).await?;
    }
    Ok(())
}
