//! The page on which a member lets an assistant in, or does not.

use askama::Template;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{IntoResponse, Redirect, Response};
use care::{Actor, Labels};

use crate::app::device_name;
use crate::http::Fields;
use crate::oauth::authorize::{Invalid, Request};
use crate::web::shield::OPEN_POLICY;
use crate::web::viewer::Viewer;
use crate::web::visitor::plain_page;
use crate::web::{Trouble, Visitor};

#[derive(Template)]
#[template(path = "entry/consent.html")]
struct Consent<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    name: &'a str,
    request: &'a Request,
}

#[derive(Template)]
#[template(path = "entry/bad_request.html")]
struct BadRequest<'a> {
    t: &'a Labels,
    invalid: Invalid,
}

impl Consent<'_> {
    fn client(&self) -> String {
        let name = &self.request.client.name;
        self.request.home_site().map_or_else(|| name.clone(), |site| self.t.with_unit(name, site))
    }
}

/// Sign-in comes before the request is read, so that no stranger can have this server fetch a client's document.
pub async fn show(visitor: Visitor) -> Result<Response, Trouble> {
    let v = Viewer::arriving(&visitor).await?;
    let (t, name) = (&v.t, &v.me().ok_or(Trouble::NOT_YOURS)?.name);
    let request = match Request::read(&v.app, &v.query).await? {
        Ok(request) => request,
        Err(invalid) => return Ok(turn_away(t, invalid)),
    };
    let page = plain_page(t, t.connect_client(&request.client.name), Consent { v: &v, t, name, request: &request });
    Ok(([(CONTENT_SECURITY_POLICY, OPEN_POLICY)], page).into_response())
}

pub async fn answer(visitor: Visitor, body: Bytes) -> Result<Response, Trouble> {
    let form = Fields::parse(body);
    let v = Viewer::posting(&visitor, &form).await?;
    let me = v.pass.member().ok_or(Trouble::NOT_YOURS)?;
    let request = match Request::read(&v.app, &v.query).await? {
        Ok(request) => request,
        Err(invalid) => return Ok(turn_away(&v.t, invalid)),
    };
    let back = match (form.get("answer"), form.get("use")) {
        (Some("allow"), Some("own")) => request.allow(&v.app, &v.pass, &Actor::Member(me)).await?,
        // A shared device hears more than a helper or a guest may.
        (Some("allow"), Some("shared")) if v.is_family() => {
            let name = form.get("name").and_then(device_name).unwrap_or_else(|| v.t.kitchen_speaker());
            request.allow(&v.app, &v.pass, &Actor::Shared(name)).await?
        }
        (Some("allow"), _) => return Err(Trouble::NOT_YOURS),
        _ => request.deny(),
    };
    Ok(Redirect::to(back.as_str()).into_response())
}

fn turn_away(t: &Labels, invalid: Invalid) -> Response {
    match invalid.back.as_ref().filter(|_| invalid.is_trusted) {
        Some(back) => Redirect::to(back.as_str()).into_response(),
        None => (StatusCode::BAD_REQUEST, plain_page(t, t.sorry(), BadRequest { t, invalid })).into_response(),
    }
}
