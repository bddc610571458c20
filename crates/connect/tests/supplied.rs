//! Requests go only to this test's own server. Every other address is only classified.
#![allow(clippy::unwrap_used)]

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::response::Redirect;
use axum::routing::get;
use connect::supplied::{Supplied, Unfetched, is_public};

#[test]
fn only_public_addresses_are_public() {
    let private =
        "0.0.0.0 10.1.2.3 100.64.0.1 127.8.8.8 169.254.0.9 172.31.255.255 192.168.1.1 224.0.0.1 255.255.255.255
        :: ::1 fc00::1 fe80::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1:: 2001::1";
    let public = "11.0.0.1 100.128.0.1 172.32.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::11.0.0.1";
    for (addresses, expected) in [(private, false), (public, true)] {
        for address in addresses.split_whitespace() {
            assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
        }
    }
}

#[tokio::test]
async fn a_private_address_is_reached_only_when_its_host_is_allowed() {
    let visits = Arc::new(AtomicUsize::new(0));
    let counted = visits.clone();
    let routes = axum::Router::new()
        .route("/", get(async move || counted.fetch_add(1, Ordering::SeqCst).to_string() + " before"))
        .route("/moved", get(async || Redirect::temporary("/")));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(axum::serve(listener, routes).into_future());
    let url = |host: &str, path: &str| format!("http://{host}:{port}{path}").parse().unwrap();

    for host in ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"] {
        assert_eq!(Supplied::default().get(&url(host, "/"), 100).await, Err(Unfetched::Private), "{host}");
    }
    let allowing = Supplied::new(&["localhost".into()]);
    assert_eq!(allowing.get(&url("127.0.0.1", "/"), 100).await, Err(Unfetched::Private));
    assert_eq!(allowing.get(&url("localhost", "/moved"), 100).await, Err(Unfetched::Status(307)));
    assert_eq!(allowing.get(&url("localhost", "/"), 100).await.unwrap(), b"0 before");
    assert_eq!(allowing.get(&url("localhost", "/"), 3).await, Err(Unfetched::TooLarge));
    assert_eq!(visits.load(Ordering::SeqCst), 2);
}
