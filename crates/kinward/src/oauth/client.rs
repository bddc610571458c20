//! An app that may ask a member for access.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::app::{App, Fault, Kind};
use crate::http::is_loopback;

const LONGEST_NAME: usize = 60;
const MOST_REDIRECTS: usize = 20;
const LONGEST_REDIRECT: usize = 1000;
/// A browser runs or opens these itself, so none of them leads back to an app.
const NOT_APPS: [&str; 9] = ["about", "blob", "data", "file", "ftp", "javascript", "vbscript", "ws", "wss"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Client {
    pub name: String,
    pub redirect_uris: Vec<String>,
    /// The operator added it. Any other chose its own name.
    pub is_static: bool,
}

/// What a client says of itself, when it registers or in its metadata document.
#[derive(Deserialize)]
pub(super) struct Metadata {
    pub client_id: Option<String>,
    pub client_name: Option<String>,
    #[serde(default)]
    pub redirect_uris: Vec<String>,
    pub token_endpoint_auth_method: Option<String>,
    #[serde(default)]
    pub token_endpoint_auth_methods_supported: Vec<String>,
}

impl Client {
    pub fn new(name: Option<&str>, redirect_uris: Vec<String>, is_static: bool) -> Result<Self, &'static str> {
        if !(1..=MOST_REDIRECTS).contains(&redirect_uris.len()) || !redirect_uris.iter().all(|uri| is_safe(uri)) {
            return Err(
                "Give 1 to 20 redirect URIs with no fragment: HTTPS, HTTP on loopback, or an app's own scheme.",
            );
        }
        // Nor those that turn text round, and so can disguise the words beside the name.
        let is_shown = |letter: &char| {
            !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = name.unwrap_or_default().chars().filter(is_shown).take(LONGEST_NAME).collect();
        let name = if name.trim().is_empty() { "an MCP client" } else { name.trim() };
        Ok(Self { name: name.into(), redirect_uris, is_static })
    }

    /// Exactly, but for the port of a loopback address, which an app on a computer picks each time (RFC 8252).
    pub fn returns_to(&self, uri: &str) -> bool {
        let on_any_port = |uri: &str| {
            let mut url = Url::parse(uri).ok().filter(is_on_loopback)?;
            url.set_port(None).ok().map(|()| url)
        };
        let wanted = on_any_port(uri);
        self.redirect_uris.iter().any(|known| known == uri || (wanted.is_some() && on_any_port(known) == wanted))
    }

    /// Alexa tells nobody's voice from another's.
    pub fn is_a_speaker(&self) -> bool {
        let is_amazons = |uri: &String| {
            Url::parse(uri)
                .is_ok_and(|url| url.domain().is_some_and(|host| host.split('.').any(|part| part == "amazon")))
        };
        self.name.to_lowercase().contains("alexa") || self.redirect_uris.iter().any(is_amazons)
    }

    pub(super) async fn stored(app: &App, id: &str) -> Result<Option<Self>, Fault> {
        Ok(app.record().client(id).await?.map(|client| serde_json::from_str(&client.details)).transpose()?)
    }

    /// Gives its id.
    pub async fn save(&self, app: &App, secret: Option<&str>, expires: Timestamp) -> Result<String, Fault> {
        let id = record::new_secret();
        app.record().add_client(&id, secret, &serde_json::to_string(self)?, expires).await?;
        Ok(id)
    }

    /// Ends a client, and every consent to it. False if there is none.
    pub async fn remove(app: &App, id: &str) -> Result<bool, Fault> {
        let was_there = app.record().remove_client(id).await?;
        for household in app.record().households().await? {
            for held in app.held(&household).await? {
                if held.device.is_some_and(|device| matches!(device.kind, Kind::Assistant(grant) if grant.client == id))
                {
                    app.record().revoke(&held.id).await?;
                }
            }
        }
        Ok(was_there)
    }
}

fn is_on_loopback(url: &Url) -> bool {
    url.scheme() == "http" && url.host_str().is_some_and(is_loopback)
}

fn is_safe(uri: &str) -> bool {
    let Ok(url) = Url::parse(uri) else { return false };
    let is_plain = url.fragment().or(url.password()).is_none() && url.username().is_empty();
    let leads_to_an_app = if url.scheme() == "http" { is_on_loopback(&url) } else { !NOT_APPS.contains(&url.scheme()) };
    uri.len() <= LONGEST_REDIRECT && is_plain && leads_to_an_app
}
