use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use kinward::app::{App, Founding};
use kinward::server::Server;
use kinward::settings::Options;
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};

use crate::place::Place;
use crate::support;

pub const OLDER: &str = "2025-11-25";
pub const NEWER: &str = "2026-07-28";
pub const ALERTS: &str = "kinward://alerts";

/// A household, and two instances that share its record and nothing else.
pub struct Home {
    pub first: App,
    pub second: App,
    pub id: String,
    pub place: Place,
    tokens: Vec<(String, String)>,
}

impl Home {
    pub async fn new() -> Self {
        Self::on(Place::sqlite()).await
    }

    pub async fn on(place: Place) -> Self {
        Self::with_rate_limit(place, 0).await
    }

    pub async fn with_rate_limit(place: Place, rate_limit: u32) -> Self {
        let options = Options { rate_limit: Some(rate_limit), ..support::options(&place) };
        let start = async || {
            let server = Server::open(&options).await.unwrap();
            let app = server.app().clone();
            tokio::spawn(server.run());
            app
        };
        let (first, second) = (start().await, start().await);
        let members = json!([
            { "name": "Tom", "role": "primary_caregiver" },
            { "name": "Inês", "role": "caregiver" },
            { "name": "Rosa", "role": "care_recipient" },
            { "name": "Sam", "role": "helper", "job": "driver" },
        ]);
        let founding = Founding {
            name: "Fictional".into(),
            timezone: "UTC".into(),
            clock: "2027-03-08T09:00Z".parse().ok(),
            joining: serde_json::from_value(members).unwrap(),
        };
        let founded = first.found(&founding).await.unwrap();
        Self { first, second, id: founded.household, place, tokens: founded.tokens }
    }

    pub fn token(&self, who: &str) -> &str {
        &self.tokens.iter().find(|(name, _)| name == who).unwrap().1
    }

    /// A client of the first instance that has sent nothing yet.
    pub fn client(&self, who: &str, revision: &'static str) -> Client {
        let url = format!("{}/mcp", self.first.settings().public_url);
        let client = Client { url, revision, headers: HeaderMap::new(), capabilities: json!({}) };
        client
            .with("authorization", &format!("Bearer {}", self.token(who)))
            .with("accept", "application/json, text/event-stream")
            .with("content-type", "application/json")
            .with("mcp-protocol-version", revision)
    }

    pub async fn connect(&self, who: &str, revision: &'static str) -> Client {
        self.client(who, revision).open().await
    }

    pub async fn connect_with_forms(&self, who: &str, revision: &'static str) -> Client {
        Client { capabilities: json!({ "elicitation": {} }), ..self.client(who, revision) }.open().await
    }

    pub async fn has(&self, who: &str) -> bool {
        self.first.state(&self.id).await.unwrap().household.members().any(|member| *member.name == *who)
    }

    /// How many events have been written.
    pub async fn events(&self) -> i64 {
        self.first.state(&self.id).await.unwrap().head.sequence
    }

    pub async fn revoke(&self, who: &str) {
        let pass = self.second.sign_in(self.token(who), None).await.unwrap().unwrap();
        self.second.record().revoke(pass.credential()).await.unwrap();
    }
}

#[derive(Clone)]
pub struct Client {
    pub headers: HeaderMap,
    url: String,
    revision: &'static str,
    capabilities: Value,
}

impl Client {
    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(header, value.parse().unwrap());
        client
    }

    pub fn without(&self, header: &str) -> Self {
        let mut client = self.clone();
        client.headers.remove(header);
        client
    }

    pub fn at(&self, instance: &App) -> Self {
        Self { url: format!("{}/mcp", instance.settings().public_url), ..self.clone() }
    }

    async fn open(self) -> Self {
        if self.revision == NEWER {
            return self;
        }
        let info = json!({ "name": "Test assistant", "version": "1" });
        let params = json!({ "protocolVersion": self.revision, "capabilities": self.capabilities, "clientInfo": info });
        let response = self.send("initialize", params).await;
        self.with("mcp-session-id", response.headers()["mcp-session-id"].to_str().unwrap())
    }

    pub fn http(&self, method: Method) -> RequestBuilder {
        support::http().request(method, &self.url).timeout(Duration::from_secs(60)).headers(self.headers.clone())
    }

    pub async fn post(&self, body: impl ToString) -> Response {
        self.http(Method::POST).body(body.to_string()).send().await.unwrap()
    }

    pub async fn send(&self, method: &str, params: Value) -> Response {
        static IDS: AtomicU32 = AtomicU32::new(1000);
        self.send_as(IDS.fetch_add(1, Ordering::Relaxed), method, params).await
    }

    pub async fn send_as(&self, id: u32, method: &str, mut params: Value) -> Response {
        let mut client = self.clone();
        if self.revision == NEWER {
            client = client.with("mcp-method", method);
            if let Some(name) = params["name"].as_str().or(params["uri"].as_str()) {
                client = client.with("mcp-name", name);
            }
            params["_meta"] = json!({
                "io.modelcontextprotocol/protocolVersion": NEWER,
                "io.modelcontextprotocol/clientInfo": { "name": "Test assistant", "version": "1" },
                "io.modelcontextprotocol/clientCapabilities": self.capabilities,
            });
        }
        client.post(json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })).await
    }

    /// The whole JSON-RPC reply, which must be plain JSON.
    pub async fn rpc(&self, method: &str, params: Value) -> Value {
        json(self.send(method, params).await).await
    }

    /// A tool's structured result.
    pub async fn call(&self, tool: &str, arguments: Value) -> Value {
        let reply = self.rpc("tools/call", json!({ "name": tool, "arguments": arguments })).await;
        reply["result"].get("structuredContent").unwrap_or_else(|| panic!("{reply}")).clone()
    }
}

pub async fn json(response: Response) -> Value {
    assert_eq!(response.headers()["content-type"], "application/json");
    response.json().await.unwrap()
}

pub struct Stream {
    response: Response,
    unread: Vec<u8>,
}

impl Stream {
    pub fn new(response: Response) -> Self {
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, unread: Vec::new() }
    }

    /// The next message, or `None` once the server has ended the stream.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.unread.drain(..=end).collect();
                if let Some(data) = line.strip_prefix(b"data:") {
                    return Some(serde_json::from_slice(data).unwrap());
                }
            }
            self.unread.extend(self.response.chunk().await.unwrap()?);
        }
    }
}
