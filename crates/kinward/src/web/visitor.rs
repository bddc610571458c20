//! A browser's request, whether or not anyone is signed in.

use std::convert::Infallible;
use std::fmt::Display;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Uri};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use care::Labels;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use jiff::Timestamp;
use record::Purpose;

use super::Trouble;
use crate::app::{App, Pass};
use crate::http::Fields;
use crate::http::attempts::{Address, SIGN_IN};

/// A cookie, and how long a browser keeps it.
#[derive(Clone, Copy)]
pub struct Crumb(&'static str, Duration);

/// The most that browsers allow. Each page renews it.
pub const SIGNED_IN: Crumb = Crumb("kinward", Duration::days(400));
pub const PAIRING: Crumb = Crumb("kinward-pairing", Duration::minutes(30));
/// The round of an urgent alert that the reader has put aside.
pub const ASIDE: Crumb = Crumb("kinward-aside", Duration::hours(1));

pub type SetCookie = AppendHeaders<[(HeaderName, String); 1]>;

pub struct Visitor {
    pub app: App,
    pub uri: Uri,
    pub query: Fields,
    /// In the browser's language.
    pub t: Labels,
    headers: HeaderMap,
    address: Address,
}

#[derive(Template)]
#[template(path = "plain.html")]
struct Plain<'a> {
    t: &'a Labels,
    title: String,
    body: String,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self {
            app: app.clone(),
            uri: request.uri.clone(),
            query: Fields::parse(request.uri.query().unwrap_or_default()),
            t: labels(request.headers.get(ACCEPT_LANGUAGE)),
            headers: request.headers.clone(),
            address: Address::from_request_parts(request, app).await?,
        })
    }
}

impl Visitor {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }

    pub fn cookie(&self, crumb: Crumb) -> Option<String> {
        let name = self.cookie_name(crumb);
        // Another app on this host may have left one that is not ASCII.
        let lines = self.headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
        lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name).map(|it| it.value().into())
    }

    /// An empty value removes it.
    pub fn set_cookie(&self, crumb: Crumb, value: &str) -> SetCookie {
        let cookie = Cookie::build((self.cookie_name(crumb), value)).path("/").http_only(true).same_site(SameSite::Lax);
        let life = if value.is_empty() { Duration::ZERO } else { crumb.1 };
        AppendHeaders([(SET_COOKIE, cookie.secure(self.app.settings().is_https()).max_age(life).to_string())])
    }

    /// The prefix keeps a neighbouring subdomain from planting one.
    fn cookie_name(&self, Crumb(name, _): Crumb) -> String {
        if self.app.settings().is_https() { format!("__Host-{name}") } else { name.into() }
    }

    pub async fn pass(&self) -> Result<Option<Pass>, Trouble> {
        let Some(cookie) = self.cookie(SIGNED_IN) else { return Ok(None) };
        Ok(self.app.sign_in_by(Purpose::Cookie, &cookie, None).await?)
    }

    /// Hands this browser its cookie, in place of any that it had.
    pub async fn enter(&self, cookie: &str, to: &str) -> Result<Response, Trouble> {
        if let Some(old) = self.pass().await? {
            self.app.record().revoke(old.credential()).await?;
        }
        Ok((self.set_cookie(SIGNED_IN, cookie), Redirect::to(to)).into_response())
    }

    /// People come back by a link that they have used, or press its button twice. If they are in, that is no error.
    pub async fn home_or(&self, trouble: Trouble) -> Result<Response, Trouble> {
        self.pass().await?.map(|_| Redirect::to("/").into_response()).ok_or(trouble)
    }

    pub async fn count_attempt(&self) -> Result<(), Trouble> {
        if self.address.may_try(SIGN_IN, &self.app).await? { Ok(()) } else { Err(Trouble::TOO_MANY) }
    }

    /// Where they were going. Only ever a page of ours.
    pub fn next(&self) -> &str {
        let is_ours = |path: &&str| {
            let is_plain = path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
            is_plain && path.starts_with('/') && !path.starts_with("//")
        };
        self.query.get("next").filter(is_ours).unwrap_or("/")
    }

    /// Enough to tell it from their other devices: "Safari, iPhone".
    pub fn browser(&self) -> String {
        let first = |names: &[(&str, &'static str)]| {
            names.iter().find(|(sign, _)| self.header("user-agent").contains(sign)).map(|(_, name)| *name)
        };
        let browsers = [("Edg", "Edge"), ("Samsung", "Samsung Internet"), ("Silk", "Silk"), ("Firefox", "Firefox")];
        let browser = first(&browsers).or(first(&[("Chrome", "Chrome"), ("CriOS", "Chrome"), ("Safari", "Safari")]));
        let systems = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"].map(|name| (name, name));
        [browser.or(Some("Browser")), first(&systems)].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// Browsers list their languages in order of preference.
pub fn labels(accept_language: Option<&HeaderValue>) -> Labels {
    let wanted = accept_language.and_then(|value| value.to_str().ok()).unwrap_or_default().to_lowercase();
    Labels::for_stranger(wanted.split(',').filter_map(|range| range.trim().split(['-', ';']).next()), Timestamp::now())
}

/// A page with no menu.
pub fn plain_page(t: &Labels, title: String, body: impl Display) -> Html<String> {
    Html(Plain { t, title, body: body.to_string() }.to_string())
}
