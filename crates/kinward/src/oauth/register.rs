//! Dynamic client registration (RFC 7591). It grants nothing: only a member's consent does.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::client::{Client, Metadata};
use super::error::{Error, count, uncached};
use super::{AUTH_METHODS, MEMBER_SCOPE};
use crate::app::App;
use crate::http::attempts::{Address, REGISTRATION};
use crate::http::request::parse;

/// How long a client is kept if nobody consents to it.
const UNUSED_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);

pub async fn register(State(app): State<App>, address: Address, body: Bytes) -> Result<(StatusCode, Response), Error> {
    count(&address, REGISTRATION, &app).await?;
    let metadata: Metadata =
        parse(&body).map_err(|_| Error::Refused("invalid_client_metadata", "Send the metadata as a JSON object."))?;
    let client = Client::new(metadata.client_name.as_deref(), metadata.redirect_uris, false)
        .map_err(|sentence| Error::Refused("invalid_redirect_uri", sentence))?;
    let method = metadata.token_endpoint_auth_method.as_deref().unwrap_or("client_secret_basic");
    let method = if AUTH_METHODS.contains(&method) { method } else { "none" };
    let (now, secret) = (Timestamp::now(), (method != "none").then(record::new_secret));
    let mut registered = json!({
        "client_id": client.save(&app, secret.as_deref(), now + UNUSED_LIFE).await?,
        "client_id_issued_at": now.as_second(),
        "client_name": client.name,
        "redirect_uris": client.redirect_uris,
        "token_endpoint_auth_method": method,
        "grant_types": ["authorization_code", "refresh_token"],
        "response_types": ["code"],
        "scope": MEMBER_SCOPE,
    });
    if let Some(secret) = secret {
        (registered["client_secret"], registered["client_secret_expires_at"]) = (secret.into(), 0.into());
    }
    Ok((StatusCode::CREATED, uncached(registered)))
}
