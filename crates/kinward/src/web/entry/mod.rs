//! The ways in: setup, an invitation, a passkey, a code from another device, and an assistant's request.

mod consent;
mod join;
pub mod pairing;
pub mod passkeys;
pub mod setup;

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use care::Labels;

use super::visitor::plain_page;
use super::{Trouble, Visitor};
use crate::http::{Fields, Routes};

pub fn routes() -> Routes {
    vec![
        ("/setup", get(sign_in)),
        ("/setup/{secret}", get(setup::show).post(setup::submit)),
        ("/join/{secret}", get(join::show).post(join::accept)),
        ("/sign-in", get(sign_in)),
        ("/pair", get(pairing::show).post(pairing::step)),
        ("/passkeys/offer", post(passkeys::offer)),
        ("/passkeys/add", post(passkeys::add)),
        ("/passkeys/challenge", post(passkeys::challenge)),
        ("/passkeys/sign-in", post(passkeys::sign_in)),
        ("/oauth/authorize", get(consent::show).post(consent::answer)),
        ("/privacy", get(async |visitor| notice(visitor, Labels::privacy, Labels::privacy_text))),
        ("/terms", get(async |visitor| notice(visitor, Labels::terms, Labels::terms_text))),
        ("/offline", get(async |visitor| notice(visitor, Labels::offline, Labels::offline_text))),
    ]
}

#[derive(Template)]
#[template(path = "entry/sign_in.html")]
struct SignIn<'a> {
    t: &'a Labels,
    is_set_up: bool,
    passkey_host: Option<String>,
    /// The query that carries on where they were going.
    onward: String,
}

#[derive(Template)]
#[template(path = "entry/notice.html")]
struct Notice<'a> {
    t: &'a Labels,
    text: String,
}

async fn sign_in(visitor: Visitor) -> Result<Response, Trouble> {
    if visitor.pass().await?.is_some() {
        return Ok(Redirect::to(visitor.next()).into_response());
    }
    let (t, is_set_up) = (&visitor.t, visitor.app.record().has_households().await?);
    let (passkey_host, onward) = (passkeys::host(visitor.app.settings()), Fields::encode([("next", visitor.next())]));
    let title = if is_set_up { t.sign_in() } else { t.welcome() };
    Ok(plain_page(t, title, SignIn { t, is_set_up, passkey_host, onward }).into_response())
}

fn notice(visitor: Visitor, title: fn(&Labels) -> String, text: fn(&Labels) -> String) -> Response {
    let t = &visitor.t;
    plain_page(t, title(t), Notice { t, text: text(t) }).into_response()
}
