//! Why a request is turned away before rmcp sees it.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rmcp::ErrorData;
use serde_json::json;

use crate::app::{App, Fault};
use crate::oauth;

const UNAVAILABLE: &str = "Kinward could not finish that, so do not count on it. Please try again in a moment.";

pub enum Refusal {
    /// With the header that says where to sign in, if that is sent.
    Unauthorized(Option<String>),
    TooFast,
    UnknownSession,
    NeedsSession,
    BadBatch,
    Unavailable,
}

/// The cause goes to the log, never to the caller.
impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        tracing::error!(%fault, "an MCP request failed");
        Self::Unavailable
    }
}

impl From<record::Error> for Refusal {
    fn from(error: record::Error) -> Self {
        Fault::from(error).into()
    }
}

impl Refusal {
    pub fn unauthorized(app: &App) -> Self {
        Self::Unauthorized(app.settings().www_authenticate.then(|| oauth::challenge(app.settings())))
    }

    fn describe(&self) -> (StatusCode, &'static str, &'static str) {
        match self {
            Self::Unauthorized(_) => (
                StatusCode::UNAUTHORIZED,
                "unauthorized",
                "Sign in to Kinward, or send a current token in the header \"Authorization: Bearer TOKEN\".",
            ),
            Self::TooFast => {
                (StatusCode::TOO_MANY_REQUESTS, "rate_limited", "Too many requests. Try again in a second.")
            }
            Self::UnknownSession => {
                (StatusCode::NOT_FOUND, "unknown_session", "This session has ended. Initialize a new one.")
            }
            Self::NeedsSession => {
                (StatusCode::METHOD_NOT_ALLOWED, "needs_session", "Without a session, only POST is served here.")
            }
            Self::BadBatch => (
                StatusCode::BAD_REQUEST,
                "bad_batch",
                "Send one JSON-RPC message. Only 2025-03-26 has batches: of up to 50, after initialize.",
            ),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable", UNAVAILABLE),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, error, message) = self.describe();
        let advice = match &self {
            Self::Unauthorized(challenge) => challenge.as_deref().map(|value| [(header::WWW_AUTHENTICATE, value)]),
            Self::TooFast | Self::Unavailable => Some([(header::RETRY_AFTER, "1")]),
            Self::NeedsSession => Some([(header::ALLOW, "POST")]),
            Self::UnknownSession | Self::BadBatch => None,
        };
        (status, advice, Json(json!({ "error": error, "message": message }))).into_response()
    }
}

/// The same refusal as a JSON-RPC error, once it is too late for an HTTP status.
pub fn rpc_error(refusal: impl Into<Refusal>) -> ErrorData {
    let (_, _, message) = refusal.into().describe();
    ErrorData::internal_error(message, None)
}
