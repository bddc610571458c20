//! Passkeys. Each ceremony is two posts from `passkeys.js`, and its challenge waits in the record between them.

use axum::Json;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use care::{Actor, Labels};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;
use webauthn_rs::prelude::{
    Passkey, PublicKeyCredential, RegisterPublicKeyCredential, Uuid, Webauthn, WebauthnBuilder,
};

use crate::app::{App, Device};
use crate::http::Fields;
use crate::settings::Settings;
use crate::web::viewer::Viewer;
use crate::web::{Trouble, Visitor};

const LIFE: SignedDuration = SignedDuration::from_mins(10);
const MOST_PASSKEYS: usize = 20;
const FAILED: Trouble = Trouble::Plain(StatusCode::BAD_REQUEST, Labels::passkey_failed);

/// The name that passkeys belong to. Browsers allow them only over HTTPS or on `localhost`, and never at a bare address.
pub fn host(settings: &Settings) -> Option<String> {
    let url = Url::parse(&settings.public_url).ok()?;
    url.domain().filter(|name| settings.is_https() || *name == "localhost").map(String::from)
}

fn relying_party(app: &App) -> Result<Webauthn, Trouble> {
    let (host, origin) = host(app.settings()).zip(Url::parse(&app.settings().public_url).ok()).ok_or(FAILED)?;
    WebauthnBuilder::new(&host, &origin).and_then(|party| party.rp_name("Kinward").build()).map_err(|_| FAILED)
}

pub async fn offer(visitor: Visitor, body: Bytes) -> Result<Json<Value>, Trouble> {
    let v = Viewer::posting(&visitor, &Fields::parse(body)).await?;
    let me = v.me().ok_or(Trouble::NOT_YOURS)?;
    visitor.count_attempt().await?;
    let known = v.app.record().passkeys(v.pass.household_id(), &me.id.to_string()).await?;
    let known: Vec<Passkey> =
        known.iter().map(|stored| serde_json::from_str(&stored.body)).collect::<Result<_, _>>()?;
    let known = Some(known).filter(|known| known.len() < MOST_PASSKEYS).ok_or(FAILED)?;
    let handle = Sha256::digest(format!("{} {}", v.pass.household_id(), me.id));
    let handle = Uuid::from_slice(&handle[..16]).map_err(|_| FAILED)?;
    let excluded = known.iter().map(|passkey| passkey.cred_id().clone()).collect();
    let started = relying_party(&v.app)?.start_passkey_registration(handle, &me.name, &me.name, Some(excluded));
    let (options, state) = started.map_err(|_| FAILED)?;
    let mut options = json!(options.public_key);
    // Nobody has a user name to type, so the device must be able to find the key by itself.
    options["authenticatorSelection"] =
        json!({ "residentKey": "required", "requireResidentKey": true, "userVerification": "required" });
    begin(&v.app, v.pass.credential(), options, state).await
}

pub async fn add(visitor: Visitor, body: Bytes) -> Result<StatusCode, Trouble> {
    let form = Fields::parse(body);
    let v = Viewer::posting(&visitor, &form).await?;
    let member = v.pass.member().ok_or(Trouble::NOT_YOURS)?.to_string();
    let (state, credential): (_, RegisterPublicKeyCredential) = finish(&v.app, v.pass.credential(), &form).await?;
    let passkey = relying_party(&v.app)?.finish_passkey_registration(&credential, &state).map_err(|_| FAILED)?;
    let (id, body) = (base16ct::lower::encode_string(passkey.cred_id().as_ref()), serde_json::to_string(&passkey)?);
    let (household, label, created) = (v.pass.household_id().into(), visitor.browser(), Timestamp::now());
    let is_new = v.app.record().add_passkey(record::Passkey { id, household, member, label, body, created }).await?;
    if is_new { Ok(StatusCode::NO_CONTENT) } else { Err(FAILED) }
}

pub async fn challenge(visitor: Visitor) -> Result<Json<Value>, Trouble> {
    visitor.count_attempt().await?;
    let (options, state) = relying_party(&visitor.app)?.start_discoverable_authentication().map_err(|_| FAILED)?;
    begin(&visitor.app, "", json!(options.public_key), state).await
}

pub async fn sign_in(visitor: Visitor, body: Bytes) -> Result<Response, Trouble> {
    let app = &visitor.app;
    visitor.count_attempt().await?;
    let (state, credential): (_, PublicKeyCredential) = finish(app, "", &Fields::parse(body)).await?;
    let stored =
        app.record().passkey(&base16ct::lower::encode_string(credential.get_credential_id())).await?.ok_or(FAILED)?;
    let mut passkey: Passkey = serde_json::from_str(&stored.body)?;
    let proved = relying_party(app)?.finish_discoverable_authentication_v2(&credential, state, &passkey);
    passkey.update_credential(&proved.map_err(|_| FAILED)?);
    let is_still_there = app.record().update_passkey(&stored.id, &serde_json::to_string(&passkey)?).await?;
    let member = stored.member.parse().ok().filter(|_| is_still_there).ok_or(FAILED)?;
    let device = Device::browser(visitor.browser(), member);
    let made = app.admit(&stored.household, &Actor::Member(member), Some(&device)).await?.ok_or(FAILED)?;
    // The script moves on by itself, since where they were going may lead to another site.
    Ok((StatusCode::NO_CONTENT, visitor.enter(&made.token.secret, "/").await?).into_response())
}

/// `holder` is the credential that alone may finish it, or nothing for a sign-in.
async fn begin(app: &App, holder: &str, options: Value, state: impl Serialize) -> Result<Json<Value>, Trouble> {
    let ceremony = record::new_secret();
    let ticket = app.record().ticket("passkey", &format!("{holder} {ceremony}"));
    app.record().issue(ticket, &serde_json::to_string(&state)?, Timestamp::now() + LIFE).await?;
    Ok(Json(json!({ "ceremony": ceremony, "options": options })))
}

async fn finish<S: DeserializeOwned, C: DeserializeOwned>(
    app: &App,
    holder: &str,
    form: &Fields,
) -> Result<(S, C), Trouble> {
    let ticket = app.record().ticket("passkey", &format!("{holder} {}", form.get("ceremony").unwrap_or_default()));
    let state = app.record().redeem(ticket, Timestamp::now()).await?.ok_or(FAILED)?;
    let credential = serde_json::from_str(form.get("credential").unwrap_or_default());
    serde_json::from_str(&state).ok().zip(credential.ok()).ok_or(FAILED)
}
