//! Who is in the circle, and inviting someone.

use askama::Template;
use care::Labels;
use care::screen::Known;
use serde_json::json;

use super::Body;
use crate::web::form::{Form, options, or_none};
use crate::web::results::{Card, Overview};
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 50;
pub const ROLES: &str = "caregiver helper guest care_recipient primary_caregiver";
pub const JOBS: &str = "carer driver cook babysitter house_sitter plumber electrician visitor";

#[derive(Template)]
#[template(path = "pages/circle.html")]
struct Circle<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    list: Paged<(&'a Known, Card)>,
}

pub async fn draw(v: &Viewer) -> Body {
    let Overview { circle, .. } = v.read("get_started", json!({})).await?;
    let known = |card: Card| Some((v.people.iter().find(|person| person.name == card.name)?, card));
    Ok(Circle { v, t: &v.t, list: v.paged(circle.into_iter().filter_map(known).collect(), ROWS) }.to_string())
}

pub fn inviting(v: &Viewer) -> Form<'_> {
    let t = &v.t;
    let form = v.tool("add_member").text("name", t.their_name()).needed();
    let form =
        form.pick("radios", "role", t.who_are_they(), options(ROLES, |role| t.role_explained(role))).value("caregiver");
    let form = form.pick("select", "job", t.job_label(), or_none(t.not_said(), options(JOBS, |job| t.job(job))));
    let form = form.more().pick("select", "language", t.language(), Labels::languages()).value(t.code());
    let form = form.field("tel", "phone", t.phone()).field("checkbox", "far_away", t.lives_far_away());
    form.field("number", "access_hours", t.only_for_hours()).hint(t.only_for_hours_hint()).button(t.make_their_link())
}
