//! One authenticated HTTP request, and its trip through rmcp.

use std::sync::{Arc, LazyLock, OnceLock};

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, HeaderValue, Method, Request, header};
use axum::response::Response;
use rmcp::ServerHandler;
use rmcp::model::ProtocolVersion;
use rmcp::transport::common::http_header::{
    EVENT_STREAM_MIME_TYPE, HEADER_MCP_PROTOCOL_VERSION, HEADER_SESSION_ID, JSON_MIME_TYPE,
};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::Value;

use super::form::Form;
use super::refusal::Refusal;
use super::session::Session;
use crate::app::{App, Pass};
use crate::http::request::bearer;

/// Host and Origin are checked for every route, before this one.
static STATELESS: LazyLock<StreamableHttpServerConfig> = LazyLock::new(|| {
    StreamableHttpServerConfig::default()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .disable_allowed_hosts()
});

pub struct Visit {
    pub app: App,
    pub pass: Pass,
    pub headers: HeaderMap,
    pub session: Option<Session>,
    /// Where a `subscriptions/listen` starts from.
    pub last_message: i64,
    pub sequel: OnceLock<Sequel>,
}

/// What the handler leaves for the HTTP layer to do, because stateless rmcp cannot.
pub enum Sequel {
    SessionOpened(String),
    FormWanted(Box<Form>),
}

impl Visit {
    /// Checks the credential, the session and the rate limit.
    pub async fn admit(app: App, headers: HeaderMap) -> Result<Self, Refusal> {
        let visit = Self::sign_in(app, headers).await?;
        if visit.app.within_rate(&visit.pass) { Ok(visit) } else { Err(Refusal::TooFast) }
    }

    /// The same caller as of now. A stream outlives the check that opened it.
    pub async fn again(&self) -> Result<Self, Refusal> {
        Self::sign_in(self.app.clone(), self.headers.clone()).await
    }

    async fn sign_in(app: App, headers: HeaderMap) -> Result<Self, Refusal> {
        let token = bearer(&headers).ok_or_else(|| Refusal::unauthorized(&app))?;
        let session_id = session_id(&headers);
        let pass = app.sign_in(token, session_id).await?.ok_or_else(|| Refusal::unauthorized(&app))?;
        let session = session_id.map(|_| Session::of(&pass).ok_or(Refusal::UnknownSession)).transpose()?;
        Ok(Self { app, pass, headers, session, last_message: 0, sequel: OnceLock::new() })
    }

    pub fn session_id(&self) -> Option<&str> {
        session_id(&self.headers)
    }

    pub fn takes_streams(&self) -> bool {
        let mut accepted = self.headers.get_all(header::ACCEPT).iter().filter_map(|value| value.to_str().ok());
        accepted.any(|types| types.contains(EVENT_STREAM_MIME_TYPE))
    }

    /// A client that names no revision counts as 2025-03-26.
    pub fn takes_batches(&self) -> bool {
        text(&self.headers, HEADER_MCP_PROTOCOL_VERSION).is_none_or(|it| it == ProtocolVersion::V_2025_03_26.as_str())
    }

    /// Has rmcp answer one JSON-RPC message, with this visit as its handler.
    pub async fn serve(self: &Arc<Self>, message: Bytes) -> Response {
        through_rmcp(self.clone(), self.headers.clone(), message).await
    }
}

pub async fn through_rmcp(handler: Arc<impl ServerHandler>, headers: HeaderMap, message: Bytes) -> Response {
    let mut request = Request::new(Body::from(message));
    *request.method_mut() = Method::POST;
    *request.headers_mut() = headers;
    // rmcp insists on both types, even when it will reply in plain JSON.
    request.headers_mut().insert(header::ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));

    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(handler.clone()), sessions, STATELESS.clone());
    service.handle(request).await.map(Body::new)
}

/// What rmcp replied, if that is plain JSON.
pub async fn json_reply(response: Response) -> Option<Value> {
    text(response.headers(), header::CONTENT_TYPE).filter(|kind| *kind == JSON_MIME_TYPE)?;
    serde_json::from_slice(&to_bytes(response.into_body(), usize::MAX).await.ok()?).ok()
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// From 2026-07-28 there are no sessions, and the header is ignored.
fn session_id(headers: &HeaderMap) -> Option<&str> {
    let sessionless = text(headers, HEADER_MCP_PROTOCOL_VERSION) >= Some(ProtocolVersion::NO_INITIALIZE.as_str());
    text(headers, HEADER_SESSION_ID).filter(|_| !sessionless)
}
