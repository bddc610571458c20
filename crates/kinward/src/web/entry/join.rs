//! The page behind an invitation. Looking at it uses nothing up, because chat apps fetch links to preview them.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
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
    let (invitee, pass) = (visitor.app.invitee(&secret).await?, visitor.pass().await?);
    // People open the app by the link in their chat, long after they have used it.
    let Some(invitee) = invitee else { return pass.map(|_| Redirect::to("/").into_response()).ok_or(SPENT) };
    let (t, is_anothers_browser) = (&invitee.labels, pass.is_some_and(|pass| pass.member() != Some(invitee.member)));
    Ok(plain_page(t, t.your_invitation(), Invited { t, invitee: &invitee, is_anothers_browser }).into_response())
}

pub async fn accept(Path(secret): Path<String>, visitor: Visitor) -> Result<Response, Trouble> {
    visitor.count_attempt().await?;
    let cookie = visitor.app.accept_invitation(&secret, &visitor.browser()).await?;
    visitor.enter(&cookie.ok_or(SPENT)?, "/welcome").await
}
