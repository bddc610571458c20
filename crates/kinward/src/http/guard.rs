//! What every request must pass: a Host and an Origin that are ours, and a body of bounded size.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::BodyExt;

use super::Problem;
use crate::settings::Settings;

const LARGEST_BODY: usize = 1 << 20;
/// A larger body is read and thrown away up to here, because most clients cannot hear a 413 while they are sending.
const LARGEST_DRAINED: usize = 16 << 20;

/// The names that this server goes by.
pub struct Names {
    listen: IpAddr,
    public: Uri,
    agentcore: bool,
}

impl Names {
    pub fn new(settings: &Settings) -> Self {
        Self {
            listen: settings.listen.ip(),
            public: settings.public_url.parse().unwrap_or_default(),
            agentcore: settings.agentcore,
        }
    }

    /// DNS rebinding needs a name, so a server on every interface can answer to any bare address.
    fn answers_to(&self, host: &str) -> bool {
        is_loopback(host)
            || address(host).is_some_and(|address| self.listen.is_unspecified() || address == self.listen)
            || self.public.host().is_some_and(|public| public.eq_ignore_ascii_case(host))
    }

    /// A page may call if it came from this server or this computer.
    fn trusts(&self, origin: &Uri, host: &Authority) -> bool {
        let is_public = (origin.scheme(), origin.authority()) == (self.public.scheme(), self.public.authority());
        origin.scheme().is_some()
            && origin.authority().is_some_and(|from| is_public || from == host || is_loopback(from.host()))
    }

    /// AgentCore does not say which Host it sends. One of its routes needs a token, and the other tells nothing.
    fn is_from_agentcore(&self, request: &Request) -> bool {
        self.agentcore
            && matches!(request.uri().path(), "/invocations" | "/ping")
            && !request.headers().contains_key(ORIGIN)
    }

    fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host
            .filter(|host| self.answers_to(host.host()))
            .ok_or("Kinward does not go by this name. If it should, start it with --public-url.")?;
        match headers.get(ORIGIN).map(|origin| Uri::try_from(origin.as_bytes())) {
            None => Ok(()),
            Some(Ok(origin)) if self.trusts(&origin, &host) => Ok(()),
            Some(_) => Err("Pages from other sites may not call Kinward."),
        }
    }
}

fn address(host: &str) -> Option<IpAddr> {
    host.trim_start_matches('[').trim_end_matches(']').parse().ok()
}

pub fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || address(host).is_some_and(|address| address.is_loopback())
}

pub async fn check(State(names): State<Arc<Names>>, request: Request, next: Next) -> Result<Response, Problem> {
    if !names.is_from_agentcore(&request) {
        names.check(request.headers()).map_err(|sentence| Problem::new(StatusCode::FORBIDDEN, sentence))?;
    }
    let (head, body) = request.into_parts();
    let body = read(body).await?;
    Ok(next.run(Request::from_parts(head, body.into())).await)
}

async fn read(mut body: Body) -> Result<Bytes, Problem> {
    let (mut kept, mut length) = (Vec::new(), 0);
    while length <= LARGEST_DRAINED
        && let Some(frame) = body.frame().await
    {
        let frame = frame.map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "The request broke off."))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= LARGEST_BODY {
            kept.extend_from_slice(&data);
        }
    }
    if length > LARGEST_BODY {
        return Err(Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "That request is over the limit of 1 MB."));
    }
    Ok(kept.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Options;

    #[test]
    fn on_every_interface_addresses_get_in_and_names_do_not() {
        let names = Names::new(&Options::default().settings("0.0.0.0:8787".parse().unwrap()).unwrap());
        let allows = |host: &str, origin: &str| {
            names
                .check(&HeaderMap::from_iter([(HOST, host.parse().unwrap()), (ORIGIN, origin.parse().unwrap())]))
                .is_ok()
        };
        assert!(allows("192.0.2.7:8787", "http://192.0.2.7:8787"));
        assert!(!allows("192.0.2.7:8787", "http://192.0.2.8:8787"));
        assert!(!allows("other.example:8787", "http://other.example:8787"));
    }
}
