//! The OAuth 2.1 authorization server. The consent page is in `web`.
//!
//! A consent is one credential. Its code, refresh tokens and access tokens all end with it.

pub mod authorize;
pub mod client;
mod document;
mod error;
mod register;
pub mod service;
mod token;

use axum::Json;
use axum::extract::State;
use axum::routing::{get, post};
use serde_json::{Value, json};
use url::Url;

use crate::app::App;
use crate::http::{Fields, Routes};
use crate::settings::Settings;

/// A member's token always has both. What it can do is cut by their role.
const MEMBER_SCOPE: &str = "mcp:tools mcp:resources";
const SERVICE_SCOPE: &str = "mcp:service";
const AUTH_METHODS: [&str; 3] = ["client_secret_basic", "client_secret_post", "none"];

pub fn routes() -> Routes {
    vec![
        ("/.well-known/oauth-protected-resource", get(resource_metadata)),
        ("/.well-known/oauth-protected-resource/mcp", get(resource_metadata)),
        ("/.well-known/oauth-authorization-server", get(server_metadata)),
        ("/oauth/register", post(register::register)),
        ("/oauth/token", post(token::token)),
        ("/oauth/revoke", post(token::revoke)),
    ]
}

/// The `WWW-Authenticate` header of a 401.
pub fn challenge(Settings { public_url, .. }: &Settings) -> String {
    let metadata = format!("{public_url}/.well-known/oauth-protected-resource/mcp");
    format!("Bearer resource_metadata=\"{metadata}\", scope=\"{MEMBER_SCOPE}\"")
}

/// RFC 9728.
async fn resource_metadata(State(app): State<App>) -> Json<Value> {
    Json(json!({
        "resource": app.settings().mcp_url(),
        "resource_name": "Kinward",
        "authorization_servers": [app.settings().public_url],
        "scopes_supported": Vec::from_iter(MEMBER_SCOPE.split(' ')),
        "bearer_methods_supported": ["header"],
    }))
}

/// RFC 8414.
async fn server_metadata(State(app): State<App>) -> Json<Value> {
    let issuer = &app.settings().public_url;
    Json(json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}/oauth/authorize"),
        "token_endpoint": format!("{issuer}/oauth/token"),
        "registration_endpoint": format!("{issuer}/oauth/register"),
        "revocation_endpoint": format!("{issuer}/oauth/revoke"),
        "scopes_supported": Vec::from_iter(MEMBER_SCOPE.split(' ').chain([SERVICE_SCOPE])),
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": ["authorization_code", "refresh_token", "client_credentials"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": AUTH_METHODS,
        "revocation_endpoint_auth_methods_supported": AUTH_METHODS,
        "client_id_metadata_document_supported": true,
        "authorization_response_iss_parameter_supported": true,
    }))
}

/// RFC 8707. There is one resource, so a request that names none means that one.
fn is_for_us(fields: &Fields, settings: &Settings) -> bool {
    let ours = Url::parse(&settings.mcp_url());
    fields.all("resource").all(|resource| Url::parse(resource.strip_suffix('/').unwrap_or(resource)) == ours)
}

fn repeats_a_parameter(fields: &Fields) -> bool {
    let mut seen = std::collections::HashSet::new();
    fields.0.iter().any(|(name, _)| name != "resource" && !seen.insert(name))
}
