//! The routes, and the checks that all of them share.

pub mod attempts;
mod fields;
mod guard;
mod problem;
pub mod request;
mod say;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};

pub use fields::Fields;
pub use guard::is_loopback;
pub use problem::Problem;

use crate::app::{App, Fault};
use crate::worker::Pulse;
use crate::{mcp, oauth, web};

/// Each path with what it does. They are a list, so that a test can put every one in the permission grid.
pub type Routes = Vec<(&'static str, MethodRouter<App>)>;

pub fn routes(app: &App, pulse: &Pulse) -> Routes {
    let own = vec![
        ("/health", get(health).with_state((app.clone(), pulse.clone()))),
        ("/ping", get(ping).with_state((app.clone(), pulse.clone()))),
        ("/say", post(say::say)),
        ("/invocations", post(say::invoke)),
    ];
    [own, mcp::routes(), oauth::routes(), web::routes()].concat()
}

pub fn router(app: App, routes: Routes) -> Router {
    let names = Arc::new(guard::Names::new(app.settings()));
    let router = routes.into_iter().fold(Router::new(), |router, (path, methods)| router.route(path, methods));
    router.fallback(web::nowhere).with_state(app).layer(middleware::from_fn_with_state(names, guard::check))
}

async fn health(State((app, pulse)): State<(App, Pulse)>) -> Result<Json<Value>, Problem> {
    app.record().has_households().await.map_err(Fault::from)?;
    if !pulse.is_alive() {
        return Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "Background work has stopped."));
    }
    Ok(Json(json!({ "status": "ok" })))
}

/// AgentCore's health check. It is never `HealthyBusy`, which would keep an idle session alive.
async fn ping(state: State<(App, Pulse)>) -> Result<Json<Value>, Problem> {
    health(state).await.map(|_| Json(json!({ "status": "Healthy" })))
}
