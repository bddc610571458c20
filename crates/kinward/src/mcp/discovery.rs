//! What a client's own token reaches, with no member behind it: the handshake and the lists, as Alexa+ reads them
//! before anyone has linked an account.

use std::borrow::Cow;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::response::Response;
use rmcp::ServerHandler;
use rmcp::model::*;

use super::Envelope;
use super::catalogue::Catalogue;
use super::handler::{Context, Page, REVISIONS, Result, server_info};
use super::refusal::Refusal;
use super::visit::through_rmcp;
use crate::app::App;
use crate::http::request::bearer;
use crate::oauth::service;

struct Discovery;

pub fn is_for(headers: &HeaderMap) -> bool {
    bearer(headers).is_some_and(service::looks_like_one)
}

/// Anything else gets the 401 that starts account linking.
pub async fn serve(app: App, headers: HeaderMap, body: Bytes) -> std::result::Result<Response, Refusal> {
    let method = serde_json::from_slice::<Envelope>(&body).unwrap_or_default().method.unwrap_or_default();
    let is_open = method.ends_with("/list")
        || method.starts_with("notifications/")
        || ["initialize", "server/discover", "ping"].contains(&method.as_str());
    let client = service::holder(&app, bearer(&headers).unwrap_or_default()).await?.filter(|_| is_open);
    if !app.within_rate_as(&client.ok_or_else(|| Refusal::unauthorized(&app))?) {
        return Err(Refusal::TooFast);
    }
    Ok(through_rmcp(Arc::new(Discovery), headers, body).await)
}

impl ServerHandler for Discovery {
    fn get_info(&self) -> ServerConfig {
        server_info()
    }

    fn supported_protocol_versions(&self) -> Cow<'static, [ProtocolVersion]> {
        Cow::Borrowed(REVISIONS)
    }

    async fn list_tools(&self, _: Page, _: Context) -> Result<ListToolsResult> {
        Ok(ListToolsResult::with_all_items(Catalogue::whole().tools.clone()))
    }

    async fn list_resources(&self, _: Page, _: Context) -> Result<ListResourcesResult> {
        Ok(ListResourcesResult::with_all_items(Catalogue::whole().resources.clone()))
    }

    async fn list_resource_templates(&self, _: Page, _: Context) -> Result<ListResourceTemplatesResult> {
        Ok(ListResourceTemplatesResult::with_all_items(Catalogue::whole().templates.clone()))
    }

    async fn list_prompts(&self, _: Page, _: Context) -> Result<ListPromptsResult> {
        Ok(ListPromptsResult::with_all_items(Catalogue::whole().prompts.clone()))
    }
}
