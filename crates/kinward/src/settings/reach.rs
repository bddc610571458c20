//! Where the server listens, and the address by which the family reaches it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, bail};
use url::{Host, Url};

use super::{Options, PlainUrl, Settings};

const USUAL_PORT: u16 = 8787;
const HTTPS_PORT: u16 = 443;

impl Options {
    pub fn listen(&self) -> SocketAddr {
        self.listen.unwrap_or(match (&self.domain, self.home_network) {
            (Some(_), _) => (Ipv4Addr::UNSPECIFIED, HTTPS_PORT).into(),
            (None, Some(true)) => (Ipv4Addr::UNSPECIFIED, USUAL_PORT).into(),
            (None, _) => (Ipv4Addr::LOCALHOST, USUAL_PORT).into(),
        })
    }

    pub(crate) fn public_url(&self, listen: SocketAddr) -> anyhow::Result<String> {
        let domain = self.domain.as_deref().map(checked_domain).transpose()?;
        Ok(match (&self.public_url, domain) {
            (Some(PlainUrl(url)), _) if url.path() != "/" => {
                bail!("--public-url takes no path: give Kinward a name of its own, like https://care.example.org")
            }
            (Some(PlainUrl(url)), _) => url.as_str().trim_end_matches('/').to_owned(),
            // Whatever it listens on, since a router may forward 443 to another port.
            (None, Some(domain)) => format!("https://{domain}"),
            (None, None) if self.home_network == Some(true) => {
                let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
                let home = home_address(interfaces.iter().map(if_addrs::Interface::ip));
                let home = home.context("this computer is on no home network: give its address with --public-url")?;
                format!("http://{home}:{}", listen.port())
            }
            // A name, since passkeys do not work at a bare address.
            (None, None) if listen.ip() == Ipv4Addr::LOCALHOST || listen.ip().is_unspecified() => {
                format!("http://localhost:{}", listen.port())
            }
            (None, None) => format!("http://{listen}"),
        })
    }
}

impl Settings {
    pub fn is_https(&self) -> bool {
        self.public_url.starts_with("https:")
    }

    /// Whether links work on this computer only.
    pub fn is_local_only(&self) -> bool {
        Url::parse(&self.public_url).is_ok_and(|url| url.host_str().is_some_and(crate::http::is_loopback))
    }

    /// The address that assistants are given, and that their tokens are for.
    pub fn mcp_url(&self) -> String {
        format!("{}/mcp", self.public_url)
    }
}

fn checked_domain(name: &str) -> anyhow::Result<String> {
    match Host::parse(name) {
        Ok(Host::Domain(domain)) if domain.contains('.') => Ok(domain),
        _ => bail!("--domain takes a name alone, like care.example.org"),
    }
}

/// Home routers mostly hand out 192.168, and containers mostly take 172.
fn home_address(all: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let private = all.filter_map(|address| match address {
        IpAddr::V4(address) if address.is_private() => Some(address),
        _ => None,
    });
    private.min_by_key(|address| [192, 10, 172].iter().position(|first| *first == address.octets()[0]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_home_network_is_preferred_to_a_containers() {
        let chosen = |all: &str| super::home_address(all.split(' ').map(|address| address.parse().unwrap()));
        assert_eq!(chosen("127.0.0.1 172.17.0.1 fe80::1 192.168.1.20 10.8.0.2"), Some([192, 168, 1, 20].into()));
        assert_eq!(chosen("172.17.0.1 10.0.0.5"), Some([10, 0, 0, 5].into()));
        assert_eq!(chosen("127.0.0.1 ::1"), None);
    }
}
