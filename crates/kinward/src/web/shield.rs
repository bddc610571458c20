//! What every page passes through: the check for forged posts, the security headers, and errors in words.

use askama::Template;
use axum::Extension;
use axum::extract::Request;
use axum::http::header::*;
use axum::http::{Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use care::Labels;

use super::visitor::{labels, plain_page};
use crate::app::Fault;
use crate::http::Fields;

/// For the one page whose form leads to another site.
pub const OPEN_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    manifest-src 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Why a page cannot be shown.
#[derive(Clone)]
pub enum Trouble {
    SignedOut,
    Plain(StatusCode, fn(&Labels) -> String),
    /// In a tool's own words.
    Refused(String),
}

#[derive(Template)]
#[template(path = "trouble.html")]
pub struct Explained<'a> {
    t: &'a Labels,
    sentence: String,
}

impl Trouble {
    pub const NOWHERE: Self = Self::Plain(StatusCode::NOT_FOUND, Labels::nowhere);
    pub const NOT_YOURS: Self = Self::Plain(StatusCode::FORBIDDEN, Labels::not_yours);
    pub const FORGED: Self = Self::Plain(StatusCode::FORBIDDEN, Labels::stale_form);
    pub const TOO_MANY: Self = Self::Plain(StatusCode::TOO_MANY_REQUESTS, Labels::too_many_tries);

    /// `None` if they must sign in.
    pub fn explained(self, t: &Labels) -> Option<(StatusCode, Explained<'_>)> {
        let (status, sentence) = match self {
            Self::SignedOut => return None,
            Self::Plain(status, sentence) => (status, sentence(t)),
            Self::Refused(sentence) => (StatusCode::BAD_REQUEST, sentence),
        };
        Some((status, Explained { t, sentence }))
    }

    pub fn page(self, t: &Labels, uri: &Uri) -> Response {
        let next = uri.path_and_query().map(|wanted| wanted.as_str()).filter(|wanted| *wanted != "/");
        match (self.explained(t), next) {
            (Some((status, body)), _) => (status, plain_page(t, t.sorry(), body)).into_response(),
            (None, None) => Redirect::to("/sign-in").into_response(),
            (None, Some(next)) => {
                Redirect::to(&format!("/sign-in?{}", Fields::encode([("next", next)]))).into_response()
            }
        }
    }
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        let status = match fault {
            Fault::SignedOut | Fault::NoHousehold => return Self::SignedOut,
            Fault::Refused(sentence) => return Self::Refused(sentence),
            Fault::Record(_) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        tracing::error!("a page failed: {fault}");
        Self::Plain(status, Labels::try_again)
    }
}

impl From<record::Error> for Trouble {
    fn from(error: record::Error) -> Self {
        Fault::from(error).into()
    }
}

impl From<serde_json::Error> for Trouble {
    fn from(error: serde_json::Error) -> Self {
        Fault::from(error).into()
    }
}

/// `shield` words it, because that knows the visitor's language.
impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

pub async fn shield(request: Request, next: Next) -> Response {
    let (uri, languages) = (request.uri().clone(), request.headers().get(ACCEPT_LANGUAGE).cloned());
    // The Origin check lets in any page on this computer, and another port there would carry our cookie.
    let is_foreign =
        request.headers().get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    let is_forged = request.method() == Method::POST && is_foreign;
    let mut response = if is_forged { Trouble::FORGED.into_response() } else { next.run(request).await };
    let trouble = response.extensions_mut().remove::<Trouble>();
    armour(trouble.map_or(response, |trouble| trouble.page(&labels(languages.as_ref()), &uri)))
}

pub fn armour(mut response: Response) -> Response {
    let policy = format!("{OPEN_POLICY}; form-action 'self'");
    let defaults = [
        (CONTENT_SECURITY_POLICY, policy.as_str()),
        (CACHE_CONTROL, "no-store"),
        // With `no-referrer` a browser would send `Origin: null`, and every form would be refused.
        (REFERRER_POLICY, "same-origin"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // Browsers ignore it over plain HTTP.
        (STRICT_TRANSPORT_SECURITY, "max-age=31536000"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_str(value).expect("plain text"));
    }
    response
}
