//! The first page that anyone sees. What follows it, once she is signed in, is `pages::start`.

use askama::Template;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use care::{Country, Labels};
use jiff::tz::TimeZone;
use serde_json::{Map, Value, json};

use crate::app::{Fault, Setup};
use crate::http::Fields;
use crate::web::visitor::plain_page;
use crate::web::{Trouble, Visitor};

const SPENT: Trouble = Trouble::Plain(StatusCode::NOT_FOUND, Labels::setup_link_spent);
const REGIONS: [&str; 10] =
    ["Africa", "America", "Antarctica", "Arctic", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"];

#[derive(Template)]
#[template(path = "entry/setup.html")]
struct Questions<'a> {
    t: &'a Labels,
    typed: &'a Fields,
    problem: Option<String>,
    zone: String,
}

impl Questions<'_> {
    fn typed(&self, name: &str) -> &str {
        self.typed.get(name).unwrap_or_default()
    }

    fn zones(&self) -> Vec<String> {
        let is_a_city = |zone: &String| zone.split_once('/').is_some_and(|(region, _)| REGIONS.contains(&region));
        let all = jiff::tz::db().available().map(|zone| zone.to_string()).filter(is_a_city).chain([self.zone.clone()]);
        all.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}

/// Each code with its name, in the order of the names.
pub fn countries() -> Vec<(String, String)> {
    let named = |Country { code, names, .. }: Country| (code.to_owned(), names.split(", ").take(1).collect::<String>());
    let mut all: Vec<_> = care::countries().map(named).collect();
    all.sort_by(|one, other| one.1.cmp(&other.1));
    all
}

pub async fn show(Path(secret): Path<String>, visitor: Visitor) -> Result<Response, Trouble> {
    if visitor.app.may_set_up(&secret).await? {
        return Ok(questions(&visitor, &Fields::default(), None));
    }
    visitor.home_or(SPENT).await
}

pub async fn submit(Path(secret): Path<String>, visitor: Visitor, body: Bytes) -> Result<Response, Trouble> {
    visitor.count_attempt().await?;
    if !visitor.app.may_set_up(&secret).await? {
        return visitor.home_or(SPENT).await;
    }
    let form = Fields::parse(body);
    match visitor.app.set_up(&secret, read(&form, &visitor)).await {
        Err(Fault::Refused(problem)) => {
            Ok((StatusCode::BAD_REQUEST, questions(&visitor, &form, Some(problem))).into_response())
        }
        cookie => visitor.enter(&cookie?.ok_or(SPENT)?, "/start").await,
    }
}

fn questions(visitor: &Visitor, typed: &Fields, problem: Option<String>) -> Response {
    let zone = typed.get("timezone").map(String::from).or(TimeZone::system().iana_name().map(String::from));
    let t = &visitor.t;
    plain_page(t, t.welcome(), Questions { t, typed, problem, zone: zone.unwrap_or("UTC".into()) }).into_response()
}

fn read(form: &Fields, visitor: &Visitor) -> Setup {
    let object = |value: Value| serde_json::from_value::<Map<_, _>>(value).unwrap_or_default();
    let (name, language) = (form.get("name").unwrap_or_default().trim(), visitor.t.code());
    let share = form.get("sharing").unwrap_or("ask_first");
    let sharing = json!({ "red_flags": share, "trends": share, "quiet_home": share, "refills": share });
    let cared_for = |name: &str| {
        let also_called = Vec::from_iter(form.get("also_called").filter(|other| other.trim() != name.trim()));
        json!({ "name": name, "role": "care_recipient", "also_called": also_called, "language": language, "sharing": sharing })
    };
    let cared_for_name = form.get("cared_for").or(form.get("also_called"));
    Setup {
        name: visitor.t.family_of(cared_for_name.unwrap_or(name).trim().chars().take(40).collect::<String>()),
        timezone: form.get("timezone").unwrap_or_default().into(),
        founder: object(json!({ "name": name, "role": "primary_caregiver", "language": language })),
        cared_for: cared_for_name.map(cared_for).map(object),
        place: form.get("country").map(|country| object(json!({ "country": country }))),
        browser: visitor.browser(),
    }
}
