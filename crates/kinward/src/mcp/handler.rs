//! The MCP methods.

use std::borrow::Cow;

use care::{Call, Forms, Outcome, Reply};
use percent_encoding::percent_decode_str;
use rmcp::handler::server::common::reject_cursor;
use rmcp::model::*;
use rmcp::service::{RequestContext, SubscriptionContext};
use rmcp::transport::common::http_header::JSON_MIME_TYPE;
use rmcp::{RoleServer, ServerHandler};
use serde_json::json;
use uuid::Uuid;

use super::alerts;
use super::catalogue::Catalogue;
use super::form::{self, Form};
use super::refusal::rpc_error;
use super::session::{Client, Session};
use super::visit::{Sequel, Visit};

pub type Context = RequestContext<RoleServer>;
pub type Page = Option<PaginatedRequestParams>;
pub type Result<T> = std::result::Result<T, ErrorData>;

pub const REVISIONS: &[ProtocolVersion] = &[
    ProtocolVersion::V_2025_03_26,
    ProtocolVersion::V_2025_06_18,
    ProtocolVersion::V_2025_11_25,
    ProtocolVersion::V_2026_07_28,
];

pub fn server_info() -> ServerConfig {
    let capabilities =
        ServerCapabilities::builder().enable_tools().enable_prompts().enable_resources().enable_resources_subscribe();
    ServerConfig::new(capabilities.build())
        .with_server_info(Implementation::new("kinward", env!("CARGO_PKG_VERSION")).with_title("Kinward"))
        .with_instructions(care::instructions())
}

impl ServerHandler for Visit {
    fn get_info(&self) -> ServerConfig {
        server_info()
    }

    fn supported_protocol_versions(&self) -> Cow<'static, [ProtocolVersion]> {
        Cow::Borrowed(REVISIONS)
    }

    async fn initialize(&self, request: InitializeRequestParams, _: Context) -> Result<InitializeResult> {
        let result = self.negotiate_initialize(&request)?;
        let client = Client::new(Some(&request.client_info), Some(&request.capabilities));
        let id = Uuid::new_v4().to_string();
        Session { client, alerts_after: None }.save(&self.app, &self.pass, &id).await.map_err(rpc_error)?;
        self.sequel.get_or_init(|| Sequel::SessionOpened(id));
        Ok(result)
    }

    async fn list_tools(&self, page: Page, _: Context) -> Result<ListToolsResult> {
        Ok(ListToolsResult::with_all_items(self.catalogue(page)?.tools.clone()))
    }

    async fn call_tool(&self, request: CallToolRequestParams, context: Context) -> Result<CallToolResponse> {
        let carries_forms_itself = context.protocol_version().is_some_and(|version| !version.has_initialize());
        let client = match &self.session {
            Some(session) => session.client.clone(),
            None => Client::new(context.meta.client_info().as_ref(), context.meta.client_capabilities().as_ref()),
        };
        let has_forms = client.has_forms && (carries_forms_itself || self.takes_streams());

        let (call, forms, retry_key) = match &request.request_state {
            Some(_) if !has_forms => return Err(ErrorData::invalid_params("This client was sent no form.", None)),
            Some(offer) => {
                let arguments = form::confirmation(offer, request.input_responses.as_ref());
                (tool_call("confirm_action", arguments)?, Forms::Answered, Some(json!(["form", offer])))
            }
            None => {
                let arguments = request.arguments.unwrap_or_default();
                let call = tool_call(&request.name, arguments.clone())?;
                // Clients number their requests afresh in each session.
                let retry_key =
                    (!call.is_read_only()).then(|| json!([self.session_id(), context.id, request.name, arguments]));
                (call, if has_forms { Forms::Available } else { Forms::Unavailable }, retry_key)
            }
        };
        let retry_key = retry_key.map(canonical);
        // rmcp moves a handler's future many times for each request, so the large ones are boxed.
        let calling = Box::pin(self.app.call(&self.pass, &client.name, forms, call, retry_key.as_deref()));
        let reply = calling.await.map_err(rpc_error)?;

        if has_forms && let Some(form) = Form::wanted_by(&reply) {
            if carries_forms_itself {
                return Ok(InputRequiredResult::from(form).into());
            }
            self.sequel.get_or_init(|| Sequel::FormWanted(Box::new(form)));
        }
        Ok(tool_result(reply).into())
    }

    async fn list_resources(&self, page: Page, _: Context) -> Result<ListResourcesResult> {
        Ok(ListResourcesResult::with_all_items(self.catalogue(page)?.resources.clone()))
    }

    async fn list_resource_templates(&self, page: Page, _: Context) -> Result<ListResourceTemplatesResult> {
        Ok(ListResourceTemplatesResult::with_all_items(self.catalogue(page)?.templates.clone()))
    }

    async fn read_resource(&self, request: ReadResourceRequestParams, _: Context) -> Result<ReadResourceResponse> {
        let uri = percent_decode_str(&request.uri).decode_utf8_lossy();
        let found = care::read_resource(self.pass.household(), self.pass.actor(), &uri, self.pass.now());
        let content = found.ok_or_else(|| {
            ErrorData::resource_not_found("There is no such resource.", Some(json!({ "uri": request.uri })))
        })?;
        let content = ResourceContents::text(content.to_string(), request.uri).with_mime_type(JSON_MIME_TYPE);
        Ok(ReadResourceResult::new(vec![content]).into())
    }

    async fn subscribe(&self, request: SubscribeRequestParams, _: Context) -> Result<()> {
        let last_message = self.app.last_message(&self.pass).await.map_err(rpc_error)?;
        self.set_subscription(&request.uri, Some(last_message)).await
    }

    async fn unsubscribe(&self, request: UnsubscribeRequestParams, _: Context) -> Result<()> {
        self.set_subscription(&request.uri, None).await
    }

    fn accepted_subscription_filter(&self, _: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        let mut filter = SubscriptionFilter::new();
        filter.resource_subscriptions = self.hears_alerts().then(|| vec![alerts::URI.to_owned()]);
        Some(filter)
    }

    async fn listen(&self, subscription: SubscriptionContext) -> Result<()> {
        subscription.request_context().ct.run_until_cancelled(Box::pin(alerts::listen(self, &subscription))).await;
        Ok(())
    }

    async fn list_prompts(&self, page: Page, _: Context) -> Result<ListPromptsResult> {
        Ok(ListPromptsResult::with_all_items(self.catalogue(page)?.prompts.clone()))
    }

    async fn get_prompt(&self, request: GetPromptRequestParams, _: Context) -> Result<GetPromptResponse> {
        let found = care::prompts().iter().find(|it| it.name == request.name && it.allows(self.pass.standing()));
        let prompt =
            found.ok_or_else(|| ErrorData::invalid_params("There is no such prompt. See prompts/list.", None))?;
        let message = PromptMessage::new_text(Role::User, prompt.text);
        Ok(GetPromptResult::new(vec![message]).with_description(prompt.description).into())
    }
}

impl Visit {
    /// Every list fits on one page.
    fn catalogue(&self, page: Page) -> Result<&'static Catalogue> {
        reject_cursor(page.as_ref())?;
        Ok(Catalogue::of(self.pass.standing()))
    }

    fn hears_alerts(&self) -> bool {
        Catalogue::of(self.pass.standing()).resources.iter().any(|resource| resource.uri == alerts::URI)
    }

    async fn set_subscription(&self, uri: &str, alerts_after: Option<i64>) -> Result<()> {
        if uri != alerts::URI || !self.hears_alerts() {
            return Err(ErrorData::invalid_params("That resource cannot be subscribed to.", None));
        }
        let (Some(id), Some(session)) = (self.session_id(), &self.session) else {
            return Err(ErrorData::invalid_request("A subscription needs the Mcp-Session-Id from initialize.", None));
        };
        Session { alerts_after, ..session.clone() }.save(&self.app, &self.pass, id).await.map_err(rpc_error)
    }
}

fn tool_call(name: &str, arguments: JsonObject) -> Result<Call> {
    Call::tool(name, arguments).ok_or_else(|| ErrorData::invalid_params("There is no such tool. See tools/list.", None))
}

fn canonical(mut value: serde_json::Value) -> Vec<u8> {
    value.sort_all_objects();
    value.to_string().into_bytes()
}

/// The speech comes first. The structured result is repeated as text for hosts that pass on nothing else.
fn tool_result(reply: Reply) -> CallToolResult {
    let refused = matches!(reply.outcome, Outcome::Refused);
    let speech = ContentBlock::text(reply.speech.clone());
    let structured = reply.into_structured();
    let repeated = ContentBlock::text(serde_json::to_string(&structured).unwrap_or_default());
    let mut result = CallToolResult::success(vec![speech, repeated]);
    (result.structured_content, result.is_error) = (Some(structured), Some(refused));
    result
}
