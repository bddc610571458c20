//! HTTPS, with a certificate that is got and renewed by ACME. The challenge is TLS-ALPN-01, so one port is enough.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::Listener;
use futures_util::StreamExt;
use rustls::server::Acceptor;
use rustls::{ClientConfig, ServerConfig};
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, is_tls_alpn_challenge};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_rustls::LazyConfigAcceptor;
use tokio_rustls::server::TlsStream;

use crate::settings::Options;

const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Https {
    challenge: Arc<ServerConfig>,
    ordinary: Arc<ServerConfig>,
}

impl Https {
    /// Keeps the certificate fresh from now on. `None` without `--domain`.
    pub fn start(options: &Options) -> anyhow::Result<Option<Self>> {
        let Some(domain) = &options.domain else { return Ok(None) };
        connect::http::choose_cryptography();
        let directory = options.acme_directory.as_ref().map_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY, |url| url.0.as_str());
        let client = Arc::new(ClientConfig::with_platform_verifier()?);
        let cache = DirCache::new(options.make_folder("certificates")?);
        let names = [url::Host::parse(domain)?.to_string()];
        let mut acme = AcmeConfig::new_with_client_config(names, client).directory(directory).cache(cache).state();
        let https = Self { challenge: acme.challenge_rustls_config(), ordinary: acme.default_rustls_config() };
        tokio::spawn(async move {
            while let Some(event) = acme.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert | EventOk::DeployedCachedCert) => tracing::info!("HTTPS is ready"),
                    Ok(_) => {}
                    Err(error) => tracing::error!(
                        "no new certificate yet: {error}. The domain must lead to this computer, on port 443"
                    ),
                }
            }
        });
        Ok(Some(https))
    }

    pub fn around<L: Listener>(self, plain: L) -> Secured<L> {
        Secured { https: self, plain, handshakes: JoinSet::new() }
    }

    async fn handshake<Io: AsyncRead + AsyncWrite + Unpin>(self, plain: Io) -> Option<TlsStream<Io>> {
        let hello = LazyConfigAcceptor::new(Acceptor::default(), plain).await.ok()?;
        if is_tls_alpn_challenge(&hello.client_hello()) {
            hello.into_stream(self.challenge).await.ok()?.shutdown().await.ok()?;
            return None;
        }
        hello.into_stream(self.ordinary).await.ok()
    }
}

pub struct Secured<L: Listener> {
    https: Https,
    plain: L,
    /// Each is a task of its own, so that a slow one holds up no other.
    handshakes: JoinSet<Option<(TlsStream<L::Io>, SocketAddr)>>,
}

impl<L: Listener<Addr = SocketAddr>> Listener for Secured<L> {
    type Io = TlsStream<L::Io>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            tokio::select! {
                (plain, peer) = self.plain.accept() => {
                    let handshake = timeout(HANDSHAKE_PATIENCE, self.https.clone().handshake(plain));
                    self.handshakes.spawn(async move { Some((handshake.await.ok()??, peer)) });
                }
                Some(ended) = self.handshakes.join_next() => {
                    if let Ok(Some(secured)) = ended {
                        return secured;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.plain.local_addr()
    }
}
