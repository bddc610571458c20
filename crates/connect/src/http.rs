//! The one HTTP client.

use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, ClientBuilder};
use url::Url;

const CONNECT_PATIENCE: Duration = Duration::from_secs(60);

pub fn choose_cryptography() {
    // This fails only when a provider is installed already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with a plain C compiler")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

pub fn builder() -> ClientBuilder {
    choose_cryptography();
    Client::builder().user_agent("kinward").connect_timeout(CONNECT_PATIENCE)
}

/// For one server. Plain HTTP stays at home: it needs no certificates here, and a proxy would see the token.
pub fn builder_for(url: &Url) -> ClientBuilder {
    if url.scheme() == "http" { builder().tls_certs_only([]).no_proxy() } else { builder() }
}

/// A service's base address, and the client that reaches it.
#[derive(Clone, Debug)]
pub struct Service {
    pub(crate) client: Client,
    base: Url,
}

impl Service {
    /// It follows no redirect, which would take what is sent to a server that nobody chose.
    pub fn new(base: Url) -> reqwest::Result<Self> {
        Ok(Self { client: builder_for(&base).redirect(Policy::none()).build()?, base })
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.base.as_str().trim_end_matches('/'))
    }
}
