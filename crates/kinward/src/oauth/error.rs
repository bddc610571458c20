use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::app::{App, Fault};
use crate::http::attempts::{Address, Limit};

/// An error as RFC 6749 has them: a code, and a sentence for the client's developer.
pub enum Error {
    Refused(&'static str, &'static str),
    UnknownClient,
    TooMany(Limit),
    Unavailable,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        tracing::error!(%fault, "an OAuth request failed");
        Self::Unavailable
    }
}

impl From<record::Error> for Error {
    fn from(error: record::Error) -> Self {
        Fault::from(error).into()
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code, sentence, advice) = match self {
            Self::Refused(code, sentence) => (StatusCode::BAD_REQUEST, code, sentence, None),
            Self::UnknownClient => {
                let advice = (header::WWW_AUTHENTICATE, "Basic realm=\"Kinward\"".to_owned());
                (StatusCode::UNAUTHORIZED, "invalid_client", "The client id or secret is wrong.", Some(advice))
            }
            Self::TooMany(limit) => {
                let advice = (header::RETRY_AFTER, limit.window.as_secs().to_string());
                (StatusCode::TOO_MANY_REQUESTS, "temporarily_unavailable", "Too many requests.", Some(advice))
            }
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "temporarily_unavailable", "Try again soon.", None),
        };
        (status, advice.map(|one| [one]), uncached(json!({ "error": code, "error_description": sentence })))
            .into_response()
    }
}

pub fn uncached(body: Value) -> Response {
    ([(header::CACHE_CONTROL, "no-store")], Json(body)).into_response()
}

pub async fn count(address: &Address, limit: Limit, app: &App) -> Result<(), Error> {
    if address.may_try(limit, app).await? { Ok(()) } else { Err(Error::TooMany(limit)) }
}
