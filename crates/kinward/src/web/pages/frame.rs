//! What goes round every page: the menu, urgent alerts, approvals, and the answer to the last button.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use care::screen::Emergency;
use care::{Approval, Labels};

use super::{ALL, Page};
use crate::web::answer::Answer;
use crate::web::form::Form;
use crate::web::viewer::Viewer;
use crate::web::visitor::SIGNED_IN;
use crate::web::{Trouble, Visitor};

/// How many pages have a tab on a phone, beside "More".
const TABS: usize = 4;

#[derive(Template)]
#[template(path = "app.html")]
struct Frame<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    page: &'a Page,
    title: String,
    body: String,
    emergencies: Vec<Emergency>,
    answer: Option<Answer>,
}

impl Page {
    pub async fn show(&self, visitor: Visitor) -> Result<Response, Trouble> {
        self.respond(&Viewer::arriving(&visitor).await?, &visitor, None).await
    }

    pub async fn respond(&self, v: &Viewer, visitor: &Visitor, answer: Option<Answer>) -> Result<Response, Trouble> {
        let (status, html) = self.html(v, answer).await?;
        let renewed = visitor.set_cookie(SIGNED_IN, &visitor.cookie(SIGNED_IN).unwrap_or_default());
        Ok((status, renewed, Html(html)).into_response())
    }

    pub async fn html(&self, v: &Viewer, answer: Option<Answer>) -> Result<(StatusCode, String), Trouble> {
        let t = &v.t;
        let (status, body) = match if (self.allows)(v) { (self.draw)(v).await } else { Err(Trouble::NOT_YOURS) } {
            Ok(body) => (StatusCode::OK, body),
            Err(trouble) => {
                let (status, explained) = trouble.explained(t).ok_or(Trouble::SignedOut)?;
                (status, Sorry { t, explained: explained.to_string() }.to_string())
            }
        };
        let (emergencies, answer) = (v.screen().emergencies(), answer.filter(Answer::is_worth_showing));
        Ok((status, Frame { v, t, page: self, title: self.name(t), body, emergencies, answer }.to_string()))
    }

    pub(super) fn name(&self, t: &Labels) -> String {
        (self.title)(t)
    }

    pub(super) fn picture(&self) -> String {
        format!(r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>"#, self.icon.unwrap_or_default())
    }
}

#[derive(Template)]
#[template(source = "<h1>{{ t.sorry() }}</h1>{{ explained|safe }}", ext = "html")]
struct Sorry<'a> {
    t: &'a Labels,
    explained: String,
}

impl Frame<'_> {
    fn banners(&self) -> Vec<&Emergency> {
        self.emergencies.iter().filter(|alert| self.takeover() != Some(alert)).collect()
    }

    /// An alert that nobody is on hides everything but the emergency sheet. The page stays beneath it, with
    /// whatever was being typed.
    fn takeover(&self) -> Option<&Emergency> {
        let is_put_aside =
            |alert: &Emergency| self.v.aside.iter().any(|rounds| rounds.split('_').any(|it| it == alert.round));
        let calling = self.emergencies.iter().find(|alert| alert.is_calling && !is_put_aside(alert));
        calling.filter(|_| self.page.path != "/print/emergency")
    }
}

/// Each page that they may open, and whether it is a phone's `tab`, is behind `more`, or is the way to those.
pub(super) fn menu(v: &Viewer) -> Vec<(&'static Page, &'static str)> {
    let mut tabs = 0;
    let place = |page: &'static Page| match page.path {
        "/more" => (page, "tab to-more"),
        "/board" if v.is_cared_for() => (page, "more"),
        _ => {
            tabs += 1;
            (page, if tabs <= TABS { "tab" } else { "more" })
        }
    };
    ALL.iter().filter(|page| page.icon.is_some() && (page.allows)(v)).map(place).collect()
}

fn approving<'a>(v: &'a Viewer, approval: &Approval) -> Form<'a> {
    let parts: Vec<_> = approval.parts.iter().map(|part| (part.id.clone(), part.text.clone())).collect();
    let form = v.tool("confirm_action").with("id", &approval.id);
    // With `was`, no ticks is an empty list. Left out, it would mean all of them.
    let boxes =
        |form: Form<'a>| form.pick("checkboxes", "parts", v.t.tick_what_you_agree_to(), parts).was("unanswered");
    let form = form.when(approval.parts.len() > 1, boxes);
    form.button(v.t.yes_go_ahead()).sending("approve", true).quiet(v.t.no()).sending("approve", false)
}
