//! MCP at `/mcp`: stateless rmcp behind a bearer check.
//!
//! rmcp's own sessions live in one process, so what the revisions before 2026-07-28 need of a session (remembered
//! capabilities, a form's answer, the alert stream) is kept in the record and served from here.

mod alerts;
mod batch;
mod bridge;
mod catalogue;
mod discovery;
mod form;
mod handler;
mod refusal;
mod session;
mod visit;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing;
use rmcp::transport::common::http_header::HEADER_SESSION_ID;
use serde::Deserialize;

use crate::app::App;
use crate::http::Routes;
use refusal::Refusal;
use visit::{Sequel, Visit};

pub fn routes() -> Routes {
    vec![("/mcp", routing::post(post).get(get).delete(delete))]
}

/// As much of a JSON-RPC message as routing needs. rmcp validates the whole.
#[derive(Default, Deserialize)]
struct Envelope {
    method: Option<String>,
}

async fn post(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<Response, Refusal> {
    if discovery::is_for(&headers) {
        return Box::pin(discovery::serve(app, headers, body)).await;
    }
    let mut visit = Visit::admit(app, headers).await?;
    if body.trim_ascii_start().starts_with(b"[") {
        return Box::pin(batch::serve(visit, &body)).await;
    }
    match serde_json::from_slice::<Envelope>(&body).unwrap_or_default().method.as_deref() {
        None if bridge::deliver_answer(&visit, &body).await? => return Ok(StatusCode::ACCEPTED.into_response()),
        // rmcp acknowledges a subscription before it runs our handler, and a message sent in between must count.
        Some("subscriptions/listen") => visit.last_message = visit.app.last_message(&visit.pass).await?,
        _ => {}
    }

    let visit = Arc::new(visit);
    let response = visit.serve(body.clone()).await;
    Ok(match visit.sequel.get() {
        None => response,
        Some(Sequel::SessionOpened(id)) => ([(HEADER_SESSION_ID, id)], response).into_response(),
        Some(Sequel::FormWanted(form)) => bridge::ask(visit.clone(), form.clone(), body),
    })
}

async fn get(State(app): State<App>, headers: HeaderMap) -> Result<Response, Refusal> {
    if discovery::is_for(&headers) {
        return Err(Refusal::NeedsSession);
    }
    let visit = Visit::admit(app, headers).await?;
    visit.session_id().ok_or(Refusal::NeedsSession)?;
    Ok(alerts::session_stream(visit))
}

async fn delete(State(app): State<App>, headers: HeaderMap) -> Result<StatusCode, Refusal> {
    let visit = Visit::admit(app, headers).await?;
    let id = visit.session_id().ok_or(Refusal::NeedsSession)?;
    visit.app.record().end_session(visit.pass.credential(), id).await?;
    Ok(StatusCode::NO_CONTENT)
}
