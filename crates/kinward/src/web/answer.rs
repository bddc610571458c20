//! What Kinward said to a button, with the buttons that answer it in turn.

use care::screen::Undoable;
use care::{Outcome, Reply, Want};
use fast_qr::QRBuilder;
use fast_qr::convert::svg::SvgBuilder;
use serde_json::{Map, Value};

use super::form::Form;
use super::viewer::Viewer;
use crate::client_setup::Snippet;
use crate::http::Fields;

/// The arguments that name what a call is about.
const SUBJECTS: [&str; 7] = ["work", "medication", "item", "appointment", "question", "fact", "who"];

pub struct Answer {
    pub outcome: Outcome,
    pub speech: String,
    pub data: Map<String, Value>,
    pub wants: Option<Want>,
    /// Invitations.
    pub links: Vec<String>,
    pub snippets: Vec<Snippet>,
    pub undo: Option<Undoable>,
    pub posted: Fields,
}

impl Answer {
    pub fn of(Reply { outcome, speech, data, wants }: Reply) -> Self {
        let links = data.get("invite_url").and_then(Value::as_str).map(String::from).into_iter().collect();
        Self { outcome, speech, data, wants, links, snippets: Vec::new(), undo: None, posted: Fields::default() }
    }

    pub fn refused(speech: String) -> Self {
        Self::of(Reply::refused(speech))
    }

    pub fn done(speech: String) -> Self {
        Self { outcome: Outcome::Done, ..Self::refused(speech) }
    }

    /// The page itself shows what waits for the reader's approval, and the messages that were just marked as read.
    pub fn is_worth_showing(&self) -> bool {
        let is_theirs_to_approve = self.outcome == Outcome::NeedsApproval && self.data["approval"].get("by").is_none();
        let is_silent = self.outcome == Outcome::Done && self.posted.has("_silent");
        !is_theirs_to_approve && !is_silent
    }

    pub fn tone(&self) -> &'static str {
        match self.outcome {
            Outcome::Done => "done",
            Outcome::Question | Outcome::NeedsApproval => "question",
            Outcome::Refused => "refused",
        }
    }

    pub fn qr(link: &str) -> String {
        QRBuilder::new(link).build().map(|code| SvgBuilder::default().to_str(&code)).unwrap_or_default()
    }

    pub fn choices<'a>(&self, v: &'a Viewer) -> Vec<Form<'a>> {
        let t = &v.t;
        let flag = |name, label| vec![self.again(v, name, "true").button(label)];
        let mut choices = match self.wants {
            Some(Want::Sure) => flag("sure", t.yes_that_is_right()),
            Some(Want::Again) => flag("again", t.yes_record_it()),
            Some(Want::Resume) => flag("resume", t.resume()),
            Some(Want::Separate) => vec![self.as_a_change(v), self.again(v, "separate", "true").quiet(t.keep_both())],
            Some(Want::Review) => {
                let waiting = v.people.iter().filter(|person| person.awaits_review);
                waiting
                    .map(|person| v.tool("review_medications").with("about", person.id).button(t.go_through_the_list()))
                    .collect()
            }
            Some(Want::Replaces) => {
                let replacing = self.options().map(|old| self.again(v, "replaces", old).button(t.replace_it()));
                replacing.chain([self.again(v, "keep_both", "true").quiet(t.keep_both())]).collect()
            }
            Some(Want::Whom) => self.each_option(v, "about"),
            Some(Want::Dose) => {
                let extra =
                    self.again(v, "again", "true").only_if(!self.posted.has("skipped")).quiet(t.an_extra_dose());
                self.each_option(v, "dose").into_iter().chain([extra]).collect()
            }
            Some(Want::Supplier) => self.each_option(v, "supplier"),
            Some(Want::Clock) => {
                ["home", "local"].map(|clock| self.again(v, "doses_follow", clock).quiet(t.doses_follow(clock))).into()
            }
            Some(Want::Subject) => SUBJECTS
                .iter()
                .find(|name| self.posted.has(name))
                .map(|name| self.each_option(v, name))
                .unwrap_or_default(),
            Some(Want::AskAround) => {
                let work = self.posted.get("work").or(self.data.get("id").and_then(Value::as_str));
                work.map(|work| v.tool("request_owner").with("work", work).button(t.ask_whoever_is_free()))
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        };
        choices.extend(self.undo.iter().map(|last| v.tool("undo").with("what", &last.what).quiet(t.undo())));
        // So that none has the id of its twin on the page.
        choices.into_iter().map(|form| form.with("_answering", "")).collect()
    }

    fn options(&self) -> impl Iterator<Item = &str> {
        self.data.get("options").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }

    fn each_option<'a>(&self, v: &'a Viewer, name: &str) -> Vec<Form<'a>> {
        self.options().map(|option| self.again(v, name, option).quiet(option)).collect()
    }

    /// What was to be a new medicine, as a change to the one of that name.
    fn as_a_change<'a>(&self, v: &'a Viewer) -> Form<'a> {
        let kept = self.posted.0.iter().filter(|(name, _)| !name.starts_with('_'));
        let form = kept.fold(v.tool("change_medication"), |form, (name, value)| {
            form.with(if name == "name" { "medication" } else { name }, value)
        });
        form.only_if(self.posted.has("name")).button(v.t.change_that_one())
    }

    /// The same call, with one argument set.
    fn again<'a>(&self, v: &'a Viewer, name: &str, value: &str) -> Form<'a> {
        let kept = self
            .posted
            .0
            .iter()
            .filter(|(other, _)| other != name && !["_tool", "_token", "_form"].contains(&&**other));
        let form = Form::new(v, "_tool", self.posted.get("_tool").unwrap_or_default());
        kept.fold(form, |form, (name, value)| form.with(name, value)).with(name, value)
    }
}
