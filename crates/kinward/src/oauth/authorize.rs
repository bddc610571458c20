//! A client's request for access, and the two answers that a member can give it.

use care::Actor;
use url::Url;

use super::client::Client;
use super::{SERVICE_SCOPE, document, is_for_us, repeats_a_parameter};
use crate::app::{App, Device, Fault, Grant, Kind, Pass};
use crate::http::Fields;

/// A SHA-256 hash in unpadded base64.
const CHALLENGE_LENGTH: usize = 43;

pub struct Request {
    pub client: Client,
    pub grant: Grant,
    /// The redirect URI, with the state and the issuer.
    pub back: Url,
}

/// Why a request cannot be put to the member.
pub struct Invalid {
    /// For the client's developer.
    pub reason: String,
    /// The way back to the client with the error. There is none unless the client and its redirect URI are known.
    pub back: Option<Url>,
    /// Anyone can register a client, so only the operator's are sent back to unasked.
    pub is_trusted: bool,
}

impl Request {
    pub async fn read(app: &App, query: &Fields) -> Result<Result<Self, Invalid>, Fault> {
        let stranded = |reason: String| Invalid { reason, back: None, is_trusted: false };
        let id = query.get("client_id").unwrap_or_default();
        let client = match document::address(id) {
            Some(url) => document::fetch(app, &url).await,
            None => Client::stored(app, id).await?.ok_or_else(|| "The client_id is not known here.".into()),
        };
        Ok(client.map_err(stranded).and_then(|client| {
            let only = client.redirect_uris.first().filter(|_| client.redirect_uris.len() == 1);
            let uri = query.get("redirect_uri").or(only.map(String::as_str)).filter(|uri| client.returns_to(uri));
            let (Some(uri), Some(mut back)) = (uri, uri.and_then(|uri| Url::parse(uri).ok())) else {
                return Err(stranded("The redirect_uri is not one that this client registered.".into()));
            };
            let state = query.get("state").map(|state| ("state", state));
            back.query_pairs_mut().extend_pairs(state).append_pair("iss", &app.settings().public_url);
            match challenge(app, query) {
                Ok(challenge) => {
                    let grant = Grant { client: id.into(), redirect_uri: uri.into(), challenge };
                    Ok(Self { client, grant, back })
                }
                Err((code, reason)) => {
                    back.query_pairs_mut().extend_pairs([("error", code), ("error_description", reason)]);
                    Err(Invalid { reason: reason.into(), back: Some(back), is_trusted: client.is_static })
                }
            }
        }))
    }

    /// The site that vouches for the client's name, if it has a metadata document.
    pub fn home_site(&self) -> Option<String> {
        document::address(&self.grant.client)?.host_str().map(String::from)
    }

    /// Where the code goes: the one thing that a client cannot lie about. `None` is this very device.
    pub fn destination(&self) -> Option<String> {
        match self.back.scheme() {
            "http" => None,
            "https" => self.back.host_str().map(String::from),
            // An app's own scheme may well open some website.
            _ => Some(self.grant.redirect_uri.clone()),
        }
    }

    /// Lets the client speak as `actor`, and gives the way back to it with its code.
    pub async fn allow(mut self, app: &App, pass: &Pass, actor: &Actor) -> Result<Url, Fault> {
        app.record().keep_client(&self.grant.client).await?;
        let owner = pass.member().ok_or(Fault::SignedOut)?;
        let device = Device { kind: Kind::Assistant(self.grant), label: self.client.name, owner };
        let credential = app.admit(pass.household_id(), actor, Some(&device)).await?.ok_or(Fault::SignedOut)?;
        self.back.query_pairs_mut().append_pair("code", &credential.token.secret);
        Ok(self.back)
    }

    pub fn deny(mut self) -> Url {
        self.back.query_pairs_mut().append_pair("error", "access_denied");
        self.back
    }
}

/// The PKCE challenge, if the rest of the request is in order.
fn challenge(app: &App, query: &Fields) -> Result<String, (&'static str, &'static str)> {
    if repeats_a_parameter(query) {
        return Err(("invalid_request", "A parameter is given twice."));
    }
    if query.get("response_type") != Some("code") {
        return Err(("unsupported_response_type", "The response_type must be code."));
    }
    if !is_for_us(query, app.settings()) {
        return Err(("invalid_target", "The resource is not this server's MCP address."));
    }
    if query.get("scope") == Some(SERVICE_SCOPE) {
        return Err(("invalid_scope", "That scope is for client_credentials, and needs no member."));
    }
    let is_s256 =
        |challenge: &&str| challenge.len() == CHALLENGE_LENGTH && query.get("code_challenge_method") == Some("S256");
    query
        .get("code_challenge")
        .filter(is_s256)
        .map(String::from)
        .ok_or(("invalid_request", "PKCE with S256 is required."))
}
