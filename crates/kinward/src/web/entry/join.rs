//! The page behind an invitation. Looking at it uses nothing up, because chat apps fetch links to preview them.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use care::Labels;

use crate::app::Invitee;
use crate::web::visitor::plain_page;
use crate::web::{Trouble, Visitor};

const SPENT: Trouble = Trouble::Plain(StatusCode::NOT_FOUND, Labels::link_spent);

#[derive(Template)]
#[template(path = "entry/join.html")]
struct Invited<'a> {
    t: &'a Labels,
    invitee: &'a Invitee,
    /// Joining would sign them out, as when whoever made the link tries it.
    is_anothers_browser: bool,
}

pub async fn show(Path(secret): Path<String>, visitor: Visitor) -> Result<Response, Trouble> {
    let Some(invitee) = visitor.app.invitee(&secret).await? else { return visitor.home_or(SPENT).await };
    let pass = visitor.pass().await?;
    let (t, is_anothers_browser) = (&invitee.labels, pass.is_some_and(|pass| pass.member() != Some(invitee.member)));
    Ok(plain_page(t, t.your_invitation(), Invited { t, invitee: &invitee, is_anothers_browser }).into_response())
}

pub async fn accept(Path(secret): Path<String>, visitor: Visitor) -> Result<Response, Trouble> {
    visitor.count_attempt().await?;
    match visitor.app.accept_invitation(&secret, &visitor.browser()).await? {
        Some(cookie) => visitor.enter(&cookie, "/welcome").await,
        None => visitor.home_or(SPENT).await,
    }
}
