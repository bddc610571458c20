//! Someone who is signed in, and what a page can ask on their behalf.

use care::screen::{Known, Screen};
use care::{Call, Caller, Forms, Labels, Outcome, Reply, Role, Standing};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::form::Form;
use super::visitor::{ASIDE, SIGNED_IN};
use super::{Trouble, Visitor};
use crate::app::{App, Fault, Pass};
use crate::http::Fields;

/// A form has far fewer. Each is looked for among the others, so the number must be bounded.
const MOST_FIELDS: usize = 300;
const CLIENT: &str = "Kinward's app";

pub struct Viewer {
    pub app: App,
    pub pass: Pass,
    /// In their own language.
    pub t: Labels,
    pub query: Fields,
    pub people: Vec<Known>,
    /// Goes in each form. It shows that the form is ours, and makes sending it twice harmless.
    pub token: String,
    /// What they posted, if it was not taken, so that nothing has to be typed again.
    pub typed: Fields,
    pub aside: Option<String>,
    caller: Caller,
}

/// One page of a long list.
pub struct Paged<T> {
    pub items: Vec<T>,
    pub earlier: Option<String>,
    pub later: Option<String>,
}

impl Viewer {
    pub async fn of(visitor: &Visitor) -> Result<Self, Trouble> {
        let (app, pass) = (visitor.app.clone(), visitor.pass().await?.ok_or(Trouble::SignedOut)?);
        let caller = Caller { actor: pass.actor().clone(), client: CLIENT.into(), forms: Forms::Taps };
        let screen = Screen::new(pass.household(), &caller, pass.now()).ok_or(Trouble::SignedOut)?;
        let (t, people, token) = (screen.labels(), screen.people(), signed(&record::new_id(), visitor));
        let (query, aside) = (visitor.query.clone(), visitor.cookie(ASIDE));
        Ok(Self { app, pass, t, query, people, token, typed: Fields::default(), aside, caller })
    }

    /// The same, within the rate limit.
    pub async fn arriving(visitor: &Visitor) -> Result<Self, Trouble> {
        Some(Self::of(visitor).await?).filter(|viewer| viewer.app.within_rate(&viewer.pass)).ok_or(Trouble::TOO_MANY)
    }

    /// The same, for a form that one of our own pages gave to this browser.
    pub async fn posting(visitor: &Visitor, form: &Fields) -> Result<Self, Trouble> {
        let (viewer, token) = (Self::arriving(visitor).await?, form.get("_token").unwrap_or_default());
        let is_ours = token.split_once('.').is_some_and(|(nonce, _)| signed(nonce, visitor) == token);
        if is_ours && form.0.len() <= MOST_FIELDS { Ok(viewer) } else { Err(Trouble::FORGED) }
    }

    pub fn screen(&self) -> Screen<'_> {
        Screen::new(self.pass.household(), &self.caller, self.pass.now()).expect("a pass is for someone who belongs")
    }

    pub fn can(&self, tool: &str) -> bool {
        care::tools().iter().find(|known| known.name == tool).expect("a tool").allows(self.pass.standing())
    }

    pub async fn call(&self, call: Call, retry_key: Option<&[u8]>) -> Result<Reply, Fault> {
        self.app.call(&self.pass, CLIENT, Forms::Taps, call, retry_key).await
    }

    /// A tool's result, with its `speech`.
    pub async fn read<T: DeserializeOwned>(&self, tool: &str, arguments: Value) -> Result<T, Trouble> {
        let call = Call::tool(tool, serde_json::from_value(arguments)?).ok_or(Fault::Bug)?;
        match self.call(call, None).await? {
            reply if reply.outcome == Outcome::Done => Ok(serde_json::from_value(reply.into_structured())?),
            reply => Err(Trouble::Refused(reply.speech)),
        }
    }

    /// Nothing, if their role lacks the tool.
    pub async fn read_if_allowed<T: DeserializeOwned + Default>(&self, tool: &str, with: Value) -> Result<T, Trouble> {
        if self.can(tool) { self.read(tool, with).await } else { Ok(T::default()) }
    }

    pub fn resource<T: DeserializeOwned + Default>(&self, uri: &str) -> Result<T, Trouble> {
        let found = care::read_resource(self.pass.household(), self.pass.actor(), uri, self.pass.now());
        Ok(found.map(serde_json::from_value).transpose()?.unwrap_or_default())
    }

    /// A form that calls a tool. It is left out if their role lacks that tool.
    pub fn tool(&self, tool: &'static str) -> Form<'_> {
        Form::new(self, "_tool", tool).only_if(self.can(tool))
    }

    /// A form about signing in and devices, which `account` handles.
    pub fn deed(&self, deed: &'static str) -> Form<'_> {
        Form::new(self, "_deed", deed)
    }

    pub fn me(&self) -> Option<&Known> {
        self.people.iter().find(|person| person.is_reader)
    }

    pub fn is_me(&self, name: &str) -> bool {
        self.me().is_some_and(|me| me.name == name)
    }

    pub fn is_primary(&self) -> bool {
        self.pass.standing() == Standing::Primary
    }

    pub fn is_family(&self) -> bool {
        self.pass.standing().is_family()
    }

    pub fn is_cared_for(&self) -> bool {
        self.me().is_some_and(|me| me.role == Role::CareRecipient)
    }

    pub fn in_care(&self) -> Vec<&Known> {
        self.people.iter().filter(|person| person.is_in_care).collect()
    }

    /// The person that the query names.
    pub fn chosen(&self, parameter: &str) -> Option<&Known> {
        self.people.iter().find(|person| Some(person.id.to_string().as_str()) == self.query.get(parameter))
    }

    /// Whose care a page is about.
    pub fn about(&self) -> Option<&Known> {
        self.chosen("about").filter(|person| person.is_in_care).or(self.in_care().first().copied())
    }

    pub fn day_of(&self, at: &Timestamp) -> Date {
        self.pass.household().zone().to_datetime(*at).date()
    }

    pub fn today(&self) -> Date {
        self.day_of(&self.pass.now())
    }

    /// At home.
    pub fn clock(&self, at: &Timestamp) -> String {
        self.t.time(self.pass.household().zone().to_datetime(*at).time())
    }

    pub fn due(&self, at: &Timestamp, day_only: &bool) -> String {
        if *day_only { self.t.show(self.day_of(at)) } else { self.t.show(at) }
    }

    /// In full, for paper.
    pub fn dated(&self, at: &Timestamp) -> String {
        self.t.date_and_time(self.t.date(self.day_of(at)), self.clock(at))
    }

    /// This page's address, with one parameter changed.
    pub fn link(&self, name: &str, value: impl ToString) -> String {
        let others = self.query.0.iter().filter(|(other, _)| other != name && other != "page");
        let value = value.to_string();
        format!("?{}", Fields::encode(others.map(|(name, value)| (&**name, &**value)).chain([(name, &*value)])))
    }

    pub fn paged<T>(&self, all: Vec<T>, size: usize) -> Paged<T> {
        let last = all.len().div_ceil(size).max(1);
        let page = self.query.get("page").and_then(|page| page.parse().ok()).unwrap_or(1).clamp(1, last);
        Paged {
            items: all.into_iter().skip((page - 1) * size).take(size).collect(),
            earlier: (page > 1).then(|| self.link("page", page - 1)),
            later: (page < last).then(|| self.link("page", page + 1)),
        }
    }
}

/// Only someone who has the cookie can make this.
fn signed(nonce: &str, visitor: &Visitor) -> String {
    let hash = Sha256::new_with_prefix(visitor.cookie(SIGNED_IN).unwrap_or_default()).chain_update(nonce).finalize();
    format!("{nonce}.{}", base16ct::lower::encode_string(&hash[..16]))
}
