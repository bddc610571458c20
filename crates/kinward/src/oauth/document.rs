//! Client ID metadata documents: the client's id is the HTTPS address of its own description.

use url::Url;

use super::client::{Client, Metadata};
use crate::app::App;

const LARGEST: usize = 16 << 10;

pub fn address(client_id: &str) -> Option<Url> {
    let is_plain = |url: &Url| url.fragment().or(url.password()).is_none() && url.username().is_empty();
    // Equal as text, so that nothing such as `/../` makes one address look like another.
    Url::parse(client_id)
        .ok()
        .filter(|url| url.scheme() == "https" && url.path() != "/" && is_plain(url) && url.as_str() == client_id)
}

pub async fn fetch(app: &App, url: &Url) -> Result<Client, String> {
    let body = app.settings().supplied.get(url, LARGEST).await;
    let body = body.map_err(|why| format!("The client's metadata document was not read, because {why}."))?;
    let metadata: Metadata =
        serde_json::from_slice(&body).map_err(|_| "The client's metadata document is not valid.")?;
    if metadata.client_id.as_deref() != Some(url.as_str()) {
        return Err("The client_id in the metadata document is not the document's own address.".into());
    }
    let preferred = metadata.token_endpoint_auth_method.as_deref().unwrap_or("none");
    if preferred != "none" && !metadata.token_endpoint_auth_methods_supported.iter().any(|method| method == "none") {
        return Err("A client with a metadata document must support the token endpoint auth method none.".into());
    }
    Ok(Client::new(metadata.client_name.as_deref(), metadata.redirect_uris, false)?)
}
