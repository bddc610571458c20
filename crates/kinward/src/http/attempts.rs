//! Limits on what can be tried without a credential, counted for each address.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use connect::supplied::is_public;
use jiff::{SignedDuration, Timestamp};

use crate::app::{App, Fault};

#[derive(Clone, Copy)]
pub struct Limit {
    name: &'static str,
    most: u32,
    pub window: SignedDuration,
}

pub const SIGN_IN: Limit = Limit { name: "sign-in", most: 60, window: SignedDuration::from_mins(5) };
pub const REGISTRATION: Limit = Limit { name: "registration", most: 30, window: SignedDuration::from_hours(1) };
pub const TOKENS: Limit = Limit { name: "tokens", most: 120, window: SignedDuration::from_mins(1) };

/// Where a request came from.
pub struct Address(Option<IpAddr>);

impl FromRequestParts<App> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        // Only the last entry is our own proxy's word. The sender chose the rest.
        let forwarded = || {
            let entries = request.headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            let last = entries.rsplit(',').next()?.trim();
            last.parse().ok().or_else(|| last.parse().ok().as_ref().map(SocketAddr::ip))
        };
        let is_proxy = app.settings().is_behind_proxy && peer.is_some_and(|peer| !is_public(peer));
        Ok(Self(is_proxy.then(forwarded).flatten().or(peer)))
    }
}

impl Address {
    /// Counts an attempt, and says whether it is within the limit.
    pub async fn may_try(&self, limit: Limit, app: &App) -> Result<bool, Fault> {
        let network = self.0.map(|address| match address.to_canonical() {
            // One customer has a whole /64.
            IpAddr::V6(six) => Ipv6Addr::from_bits(six.to_bits() >> 64 << 64).into(),
            four => four,
        });
        limit.admits(&format!("{network:?}"), app).await
    }
}

impl Limit {
    /// The same, for someone who has proved who they are.
    pub async fn admits(self, whom: &str, app: &App) -> Result<bool, Fault> {
        Ok(app.record().attempt(&format!("{} {whom}", self.name), self.most, self.window, Timestamp::now()).await?)
    }
}
