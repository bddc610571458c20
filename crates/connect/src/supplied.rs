//! Reaching an address that a member or a client supplied. It must not become their way into the server's network.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::redirect::Policy;
use reqwest::{Method, RequestBuilder, StatusCode};
use url::{Host, Url};

use crate::http;

const PATIENCE: Duration = Duration::from_secs(10);

/// The special-purpose blocks in IANA's registries, and multicast.
const NOT_PUBLIC: &str = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfetched {
    #[error("its address is a private one")]
    Private,
    #[error("it could not be reached")]
    Unreachable,
    #[error("it answered with status {0}")]
    Status(u16),
    #[error("it is too large")]
    TooLarge,
}

#[derive(Clone, Debug, Default)]
pub struct Supplied {
    /// The hosts that may be private.
    allowed: Arc<[String]>,
}

impl Supplied {
    pub fn new(allowed: &[String]) -> Self {
        Self { allowed: allowed.into() }
    }

    /// It uses no proxy and follows no redirect, since either would reach an address that was not checked.
    pub fn request(&self, method: Method, url: &Url) -> Result<RequestBuilder, Unfetched> {
        let literal = match url.host().ok_or(Unfetched::Unreachable)? {
            Host::Ipv4(address) => Some(IpAddr::from(address)),
            Host::Ipv6(address) => Some(address.into()),
            Host::Domain(_) => None,
        };
        if literal.is_some_and(|address| !self.may_reach(&address.to_string(), address)) {
            return Err(Unfetched::Private);
        }
        let client = http::builder_for(url).dns_resolver(self.clone()).no_proxy().redirect(Policy::none());
        Ok(client.timeout(PATIENCE).build().map_err(why)?.request(method, url.clone()))
    }

    pub async fn get(&self, url: &Url, most_bytes: usize) -> Result<Vec<u8>, Unfetched> {
        let mut response = self.request(Method::GET, url)?.send().await.map_err(why)?;
        if response.status() != StatusCode::OK {
            return Err(Unfetched::Status(response.status().as_u16()));
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(why)? {
            body.extend_from_slice(&chunk);
            if body.len() > most_bytes {
                return Err(Unfetched::TooLarge);
            }
        }
        Ok(body)
    }

    fn may_reach(&self, host: &str, address: IpAddr) -> bool {
        is_public(address) || self.allowed.iter().any(|allowed| allowed.eq_ignore_ascii_case(host))
    }
}

/// The addresses that are checked here are the very ones that are connected to, so a name cannot change in between.
impl Resolve for Supplied {
    fn resolve(&self, name: Name) -> Resolving {
        let this = self.clone();
        Box::pin(async move {
            let found: Vec<_> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !found.iter().all(|address| this.may_reach(name.as_str(), address.ip())) {
                return Err(Unfetched::Private.into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

pub fn is_public(address: IpAddr) -> bool {
    let address = match address.to_canonical() {
        // NAT64 carries an IPv4 address in its last 32 bits.
        IpAddr::V6(six) if six.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            Ipv4Addr::from(six.to_bits() as u32).into()
        }
        address => address,
    };
    !NOT_PUBLIC.split_whitespace().any(|block| block.parse::<IpNet>().expect("a block").contains(&address))
}

fn why(error: reqwest::Error) -> Unfetched {
    let mut causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    if causes.any(|cause| cause.is::<Unfetched>()) { Unfetched::Private } else { Unfetched::Unreachable }
}
