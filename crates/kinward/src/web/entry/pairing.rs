//! Signing a device in by a short code. The device shows the code, and someone who is signed in types it.
//!
//! The code alone lets nobody in: the cookie goes only to the browser that holds the secret behind it.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use care::{Actor, Labels, MemberId};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::app::{Device, device_name};
use crate::http::Fields;
use crate::web::answer::Answer;
use crate::web::viewer::Viewer;
use crate::web::visitor::{PAIRING, plain_page};
use crate::web::{Trouble, Visitor};

const WAITING: &str = "pairing";
const APPROVED: &str = "paired";
const LIFE: SignedDuration = SignedDuration::from_mins(10);
/// No vowels, so that a code is never a word, and nothing that looks like a digit.
const LETTERS: &[u8; 16] = b"CDFGHJKLMNPRTVWX";

#[derive(Serialize, Deserialize)]
struct Approval {
    household: String,
    /// It counts only while the device that typed the code is still signed in.
    credential: String,
    actor: Actor,
    owner: MemberId,
}

#[derive(Template)]
#[template(path = "entry/pair.html")]
struct Pairing<'a> {
    t: &'a Labels,
    code: Option<String>,
    is_approved: bool,
}

/// Eight letters that follow from the secret.
fn code_of(secret: &str) -> String {
    Sha256::digest(secret)[..8].iter().map(|byte| char::from(LETTERS[usize::from(byte % 16)])).collect()
}

pub async fn show(visitor: Visitor) -> Result<Response, Trouble> {
    let (t, (code, is_approved)) = (&visitor.t, pending(&visitor).await?.unzip());
    let code = code.map(|code| format!("{}-{}", &code[..4], &code[4..]));
    Ok(plain_page(t, t.sign_in_with_a_code(), Pairing { t, code, is_approved: is_approved == Some(true) })
        .into_response())
}

/// The device's button: it goes in if its code has been typed, and otherwise makes sure that it has one.
pub async fn step(visitor: Visitor) -> Result<Response, Trouble> {
    let (record, now, here) = (visitor.app.record(), Timestamp::now(), Redirect::to(&visitor.uri.to_string()));
    let secret = visitor.cookie(PAIRING).unwrap_or_default();
    if let Some(approval) = record.redeem(record.ticket(APPROVED, &fingerprint(&secret)), now).await? {
        let Approval { household, credential, actor, owner } = serde_json::from_str(&approval)?;
        record.version_for(&credential).await?.ok_or(Trouble::SignedOut)?;
        let made = visitor.app.admit(&household, &actor, Some(&Device::browser(visitor.browser(), owner))).await?;
        return visitor.enter(&made.ok_or(Trouble::SignedOut)?.token.secret, visitor.next()).await;
    }
    if pending(&visitor).await?.is_some() {
        return Ok(here.into_response());
    }
    visitor.count_attempt().await?;
    let secret = record::new_secret();
    record.issue(record.ticket(WAITING, &code_of(&secret)), &fingerprint(&secret), now + LIFE).await?;
    Ok((visitor.set_cookie(PAIRING, &secret), here).into_response())
}

/// This browser's code while it is good, and whether it has been typed.
async fn pending(visitor: &Visitor) -> Result<Option<(String, bool)>, Trouble> {
    let (record, now) = (visitor.app.record(), Timestamp::now());
    let Some(secret) = visitor.cookie(PAIRING) else { return Ok(None) };
    let waiting = record.inspect(&record.ticket(WAITING, &code_of(&secret)), now).await?;
    let approved = record.inspect(&record.ticket(APPROVED, &fingerprint(&secret)), now).await?;
    Ok((waiting == Some(fingerprint(&secret)) || approved.is_some()).then(|| (code_of(&secret), approved.is_some())))
}

fn fingerprint(secret: &str) -> String {
    base16ct::lower::encode_string(&Sha256::new_with_prefix("device").chain_update(secret).finalize())
}

/// With `shared` it is the household's device, which only the family may let in. Otherwise it is their own.
pub async fn approve(v: &Viewer, owner: MemberId, form: &Fields) -> Result<Answer, Trouble> {
    let actor = match (form.has("shared"), form.get("shared").and_then(device_name)) {
        (false, _) => Actor::Member(owner),
        (true, _) if !v.is_family() => return Err(Trouble::NOT_YOURS),
        (true, None) => return Ok(Answer::refused(v.t.name_the_device())),
        (true, Some(name)) => Actor::Shared(name),
    };
    let code = form.get("code").unwrap_or_default().replace(|letter: char| !letter.is_alphabetic(), "").to_uppercase();
    let (record, now) = (v.app.record(), Timestamp::now());
    let Some(device) = record.redeem(record.ticket(WAITING, &code), now).await? else {
        return Ok(Answer::refused(v.t.code_unknown()));
    };
    let (household, credential) = (v.pass.household_id().into(), v.pass.credential().into());
    let approval = serde_json::to_string(&Approval { household, credential, actor, owner })?;
    record.issue(record.ticket(APPROVED, &device), &approval, now + LIFE).await?;
    Ok(Answer::done(v.t.device_paired()))
}
