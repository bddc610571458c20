//! The token and revocation endpoints.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::AUTHORIZATION;
use axum::response::Response;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::{SignedDuration, Timestamp};
use percent_encoding::percent_decode_str;
use record::{NewToken, Purpose};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::client::Client;
use super::error::{Error, count, uncached};
use super::{MEMBER_SCOPE, SERVICE_SCOPE, document, is_for_us, repeats_a_parameter, service};
use crate::app::{App, Grant, Kind, Pass};
use crate::http::Fields;
use crate::http::attempts::{Address, TOKENS};

const ACCESS_LIFE: SignedDuration = SignedDuration::from_hours(1);
/// An assistant that is not used for this long must be connected again.
const REFRESH_LIFE: SignedDuration = SignedDuration::from_hours(365 * 24);
const SHORTEST_VERIFIER: usize = 43;
const BAD_GRANT: Error = Error::Refused("invalid_grant", "That is unknown, spent, expired, or not this client's.");

/// A request from a client that has proved who it is.
struct Asking {
    app: App,
    client: String,
    form: Fields,
}

pub async fn token(State(app): State<App>, from: Address, headers: HeaderMap, body: Bytes) -> Result<Response, Error> {
    let tokens = async { Asking::read(&app, &headers, &body).await?.grant().await };
    counting_failure(tokens.await, &from, &app).await.map(uncached)
}

/// RFC 7009. Any of a consent's tokens ends all of it, and an unknown token is no error.
pub async fn revoke(State(app): State<App>, from: Address, headers: HeaderMap, body: Bytes) -> Result<(), Error> {
    let revoked = async { Asking::read(&app, &headers, &body).await?.revoke().await };
    counting_failure(revoked.await, &from, &app).await
}

/// Only failures count against an address, since a good client may share it with a flood.
async fn counting_failure<T>(result: Result<T, Error>, from: &Address, app: &App) -> Result<T, Error> {
    if result.is_err() {
        count(from, TOKENS, app).await?;
    }
    result
}

impl Asking {
    async fn read(app: &App, headers: &HeaderMap, body: &[u8]) -> Result<Self, Error> {
        let form = Fields::parse(body);
        if repeats_a_parameter(&form) {
            return Err(Error::Refused("invalid_request", "A parameter is given twice."));
        }
        let in_form = || Some((form.get("client_id")?.into(), form.get("client_secret").unwrap_or_default().into()));
        let (client, secret) = basic(headers).or_else(in_form).ok_or(Error::UnknownClient)?;
        let secret = Some(secret.as_str()).filter(|secret| !secret.is_empty());
        let is_proved = match document::address(&client) {
            Some(_) => secret.is_none(),
            None => app.record().client(&client).await?.is_some_and(|stored| stored.is_proved_by(secret)),
        };
        if is_proved { Ok(Self { app: app.clone(), client, form }) } else { Err(Error::UnknownClient) }
    }

    async fn grant(&self) -> Result<Value, Error> {
        if !is_for_us(&self.form, self.app.settings()) {
            return Err(Error::Refused("invalid_target", "The resource is not this server's MCP address."));
        }
        match self.needed("grant_type")? {
            "authorization_code" => self.redeem_code().await,
            "refresh_token" => self.refresh().await,
            "client_credentials" => self.own_token().await,
            _ => Err(Error::Refused("unsupported_grant_type", "See grant_types_supported in the metadata.")),
        }
    }

    async fn revoke(&self) -> Result<(), Error> {
        let token = self.needed("token")?;
        for purpose in [Purpose::Refresh, Purpose::Bearer] {
            if let Some((pass, _)) = self.consent(purpose, token).await? {
                self.app.record().revoke(pass.credential()).await?;
            }
        }
        Ok(service::revoke(&self.app, &self.client, token).await?)
    }

    async fn count_for(&self, holder: &str) -> Result<(), Error> {
        if TOKENS.admits(holder, &self.app).await? { Ok(()) } else { Err(Error::TooMany(TOKENS)) }
    }

    fn needed(&self, name: &str) -> Result<&str, Error> {
        self.form.get(name).ok_or(Error::Refused("invalid_request", "A required parameter is missing."))
    }

    /// The consent that this token stands for, if it is to this client and its member still has access.
    async fn consent(&self, purpose: Purpose, token: &str) -> Result<Option<(Pass, Grant)>, Error> {
        let pass = self.app.sign_in_by(purpose, token, None).await?;
        Ok(pass.and_then(|pass| match &pass.device()?.kind {
            Kind::Assistant(grant) if grant.client == self.client => Some((pass.clone(), grant.clone())),
            _ => None,
        }))
    }

    async fn redeem_code(&self) -> Result<Value, Error> {
        let (code, verifier) = (self.needed("code")?, self.needed("code_verifier")?);
        let (pass, grant) = self.consent(Purpose::Code, code).await?.ok_or(BAD_GRANT)?;
        if self.form.get("redirect_uri").is_some_and(|uri| uri != grant.redirect_uri) {
            return Err(Error::Refused("invalid_grant", "The redirect_uri is not the one that was authorized."));
        }
        if verifier.len() < SHORTEST_VERIFIER
            || BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier)) != grant.challenge
        {
            return Err(Error::Refused("invalid_grant", "The code_verifier does not match the challenge."));
        }
        self.exchange(&pass, code).await
    }

    async fn refresh(&self) -> Result<Value, Error> {
        let token = self.needed("refresh_token")?;
        let (pass, _) = self.consent(Purpose::Refresh, token).await?.ok_or(BAD_GRANT)?;
        self.exchange(&pass, token).await
    }

    /// A token that is used twice has been copied. Nobody can tell which user is the thief, so both are signed out.
    async fn exchange(&self, pass: &Pass, spent: &str) -> Result<Value, Error> {
        self.count_for(pass.credential()).await?;
        let (record, now) = (self.app.record(), Timestamp::now());
        let (access, refresh) =
            (NewToken::new(Purpose::Bearer, now + ACCESS_LIFE), NewToken::new(Purpose::Refresh, now + REFRESH_LIFE));
        if !record.exchange(pass.credential(), spent, &[&access, &refresh], now).await? {
            record.revoke(pass.credential()).await?;
            tracing::warn!(credential = pass.credential(), "a token was used twice, so its assistant is disconnected");
            return Err(BAD_GRANT);
        }
        let mut tokens = granted(&access.secret, MEMBER_SCOPE);
        tokens["refresh_token"] = refresh.secret.into();
        Ok(tokens)
    }

    async fn own_token(&self) -> Result<Value, Error> {
        if !Client::stored(&self.app, &self.client).await?.is_some_and(|client| client.is_static) {
            return Err(Error::Refused("unauthorized_client", "Only a client that the operator added may do this."));
        }
        if self.form.get("scope").is_some_and(|scope| scope != SERVICE_SCOPE) {
            return Err(Error::Refused("invalid_scope", "Without a member, the only scope is mcp:service."));
        }
        self.count_for(&self.client).await?;
        Ok(granted(&service::issue(&self.app, &self.client, Timestamp::now() + ACCESS_LIFE).await?, SERVICE_SCOPE))
    }
}

fn granted(token: &str, scope: &str) -> Value {
    json!({ "access_token": token, "token_type": "Bearer", "expires_in": ACCESS_LIFE.as_secs(), "scope": scope })
}

/// The client's id and secret.
fn basic(headers: &HeaderMap) -> Option<(String, String)> {
    let (scheme, encoded) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    let pair = String::from_utf8(BASE64_STANDARD.decode(encoded.trim()).ok()?).ok()?;
    let (id, secret) = pair.split_once(':').filter(|_| scheme.eq_ignore_ascii_case("basic"))?;
    let plain =
        |part| Some(percent_decode_str(part).decode_utf8().ok()?.into_owned()).filter(|part| !part.contains('\0'));
    plain(id).zip(plain(secret))
}
