//! The family's app: pages that are drawn here, and work without JavaScript.
//!
//! A page reads through the same tools as an assistant, and each of its forms is a tool call.

mod account;
mod answer;
mod arguments;
mod assets;
mod entry;
mod form;
mod live;
mod pages;
mod press;
mod results;
mod shield;
mod viewer;
mod visitor;

use axum::http::StatusCode;
use axum::middleware::from_fn;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use shield::Trouble;
use visitor::Visitor;

use crate::http::{Problem, Routes};

pub fn routes() -> Routes {
    let pages = pages::ALL.iter().map(|page| {
        (page.path, get(move |visitor| page.show(visitor)).post(move |visitor, body| press::press(page, visitor, body)))
    });
    let all = pages.chain(entry::routes()).chain(assets::routes()).chain([("/live", get(live::stream))]);
    all.map(|(path, methods)| (path, methods.layer(from_fn(shield::shield)))).collect()
}

pub async fn nowhere(visitor: Visitor) -> Response {
    if visitor.header("accept").contains("text/html") {
        return shield::armour(Trouble::NOWHERE.page(&visitor.t, &visitor.uri));
    }
    Problem::new(StatusCode::NOT_FOUND, "There is nothing here. MCP clients connect to /mcp.").into_response()
}
