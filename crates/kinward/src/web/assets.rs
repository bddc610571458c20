//! The stylesheet, scripts and pictures, which are in the binary.

use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Trouble;
use crate::http::Routes;

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_bytes!(concat!("../../assets/", $name)))),*] };
}

const FILES: &[(&str, &[u8])] = files!(
    "app.css" "app.js" "forms.js" "live.js" "morph.js" "passkeys.js" "speech.js" "worker.js" "icon.svg" "icon-64.png"
    "icon-72.png" "icon-88.png" "icon-126.png" "icon-180.png" "icon-241.png" "icon-512.png" "poster.png"
);

/// Part of each address, so that a browser can keep a file for good and still get the next release's.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = FILES.iter().fold(Sha256::new(), |hash, (_, bytes)| hash.chain_update(bytes)).finalize();
    base16ct::lower::encode_string(&hash[..4])
});

pub fn url(name: &str) -> String {
    format!("/assets/{}/{name}", *VERSION)
}

pub fn routes() -> Routes {
    vec![
        ("/assets/{version}/{name}", get(async |Path((version, name)): Path<(String, String)>| file(&version, &name))),
        // A worker reaches only the pages below its own address.
        ("/worker.js", get(async || file("latest", "worker.js"))),
        ("/manifest.webmanifest", get(manifest)),
    ]
}

fn file(version: &str, name: &str) -> Result<Response, Trouble> {
    let (_, bytes) = FILES.iter().find(|(known, _)| *known == name).ok_or(Trouble::NOWHERE)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "image/png",
    };
    let keep = if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, keep)], *bytes).into_response())
}

async fn manifest() -> impl IntoResponse {
    let icon = |size: u32, purpose| json!({ "src": url(&format!("icon-{size}.png")), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    let manifest = json!({
        "name": "Kinward",
        "id": "/",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f7f4ee",
        "theme_color": "#14594a",
        "icons": [icon(241, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], Json(manifest))
}
