//! Asking and teaching the house, what it knows, and who asked what today.

use askama::Template;
use care::screen::{Fact, Known};
use care::{Labels, Role};
use serde_json::json;

use super::Body;
use crate::web::form::{Form, options, or_none};
use crate::web::results::HouseCard;
use crate::web::viewer::{Paged, Viewer};

const ROWS: usize = 25;
const MOST_QUESTIONS: usize = 20;

#[derive(Template)]
#[template(path = "pages/house.html")]
struct House<'a> {
    v: &'a Viewer,
    t: &'a Labels,
    topics: Vec<(String, usize)>,
    topic: String,
    list: Paged<Fact>,
    /// For the family.
    today: Option<HouseCard>,
}

pub async fn draw(v: &Viewer) -> Body {
    let topics = v.screen().topics();
    let chosen = topics.iter().find(|(topic, _)| Some(&**topic) == v.query.get("topic")).or(topics.first());
    let topic = chosen.map(|(topic, _)| topic.clone()).unwrap_or_default();
    let today = if v.can("remember_fact") { Some(v.read("get_house_card", json!({})).await?) } else { None };
    let list = v.paged(v.screen().facts(&topic), ROWS);
    Ok(House { v, t: &v.t, topics, topic, list, today }.to_string())
}

impl<'a> House<'a> {
    fn teaching(&self) -> Form<'a> {
        let t = self.t;
        let hearers = or_none(t.work_it_out(), options("guest household private", |who| t.sensitivity(who)));
        let form = self.v.tool("remember_fact").field("textarea", "fact", t.one_fact()).hint(t.fact_hint()).needed();
        form.pick("select", "sensitivity", t.who_may_hear_it(), hearers).button(t.save()).folded(t.teach_the_house())
    }

    fn correcting(&self, fact: &Fact) -> Form<'a> {
        let form = self.v.tool("remember_fact").with("replaces", &fact.name);
        form.text("fact", self.t.as_it_is_now()).value(&fact.text).needed().button(self.t.save())
    }

    fn helpers(&self) -> Vec<&Known> {
        self.v.people.iter().filter(|person| matches!(person.role, Role::Helper | Role::Guest)).collect()
    }
}
