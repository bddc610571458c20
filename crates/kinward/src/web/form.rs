//! A form, built from its fields. A field is named as the tool's argument is, with a dot for one inside another.

use std::borrow::Borrow;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;

use super::viewer::Viewer;
use crate::http::Fields;

#[derive(Template)]
#[template(path = "form.html")]
pub struct Form<'a> {
    v: &'a Viewer,
    is_shown: bool,
    hidden: Vec<(String, String)>,
    fields: Vec<Field>,
    /// Where the fields that are seldom needed begin.
    more_from: Option<usize>,
    buttons: Vec<Button>,
    /// What opens it, if it is folded away.
    summary: Option<String>,
    /// What it is about, for someone who hears only the button.
    subject: Option<String>,
}

impl askama::filters::HtmlSafe for Form<'_> {}

#[derive(Default)]
struct Field {
    /// An input's type, or `textarea`, `select`, `checkboxes` or `radios`.
    kind: &'static str,
    name: String,
    label: String,
    hint: Option<String>,
    options: Vec<(String, String)>,
    values: Vec<String>,
    is_needed: bool,
}

struct Button {
    label: String,
    class: &'static str,
    sends: Vec<(&'static str, String)>,
}

impl<'a> Form<'a> {
    pub fn new(v: &'a Viewer, kind: &str, name: &str) -> Self {
        let (hidden, (fields, more_from, buttons, summary, subject)) =
            (vec![(kind.into(), name.into())], Default::default());
        Self { v, is_shown: true, hidden, fields, more_from, buttons, summary, subject }
    }

    /// A template passes a field by reference.
    pub fn only_if(self, is_wanted: impl Borrow<bool>) -> Self {
        Self { is_shown: self.is_shown && *is_wanted.borrow(), ..self }
    }

    pub fn when(self, is_wanted: bool, add: impl FnOnce(Self) -> Self) -> Self {
        if is_wanted { add(self) } else { self }
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.hidden.push((name.into(), value.to_string()));
        self
    }

    pub fn field(mut self, kind: &'static str, name: &str, label: impl Display) -> Self {
        self.fields.push(Field { kind, name: name.into(), label: label.to_string(), ..Field::default() });
        self
    }

    pub fn text(self, name: &str, label: impl Display) -> Self {
        self.field("text", name, label)
    }

    /// `kind` is `select`, `checkboxes` or `radios`. Each option is a value and its label.
    pub fn pick(self, kind: &'static str, name: &str, label: impl Display, options: Vec<(String, String)>) -> Self {
        self.field(kind, name, label).last(|field| field.options = options)
    }

    /// Asks whom it is for, if several people are cared for.
    pub fn for_whom(self) -> Self {
        let is_asked = self.v.in_care().len() > 1;
        self.about_whom_if_known().when(is_asked, Self::needed)
    }

    pub fn about_whom_if_known(self) -> Self {
        let (v, people) = (self.v, self.v.in_care());
        let options = people.iter().map(|person| (person.id.to_string(), person.name.clone())).collect();
        self.when(people.len() > 1, |form| form.pick("radios", "about", v.t.for_whom(), options))
    }

    pub fn needed(self) -> Self {
        self.last(|field| field.is_needed = true)
    }

    pub fn hint(self, hint: String) -> Self {
        self.last(|field| field.hint = Some(hint))
    }

    pub fn value(self, value: impl Display) -> Self {
        self.last(|field| field.values = vec![value.to_string()])
    }

    /// Fills the last field with what is so now. It is passed on only if it is changed.
    pub fn was(self, value: impl Display) -> Self {
        let Field { kind, name, .. } = self.fields.last().expect("a field");
        let (is_box, name) = (*kind == "checkbox", name.clone());
        // A box that is not ticked sends nothing.
        self.when(is_box, |form| form.with(&name, false)).with(&format!("_was.{name}"), &value).value(value)
    }

    pub fn more(self) -> Self {
        Self { more_from: Some(self.fields.len()), ..self }
    }

    pub fn button(self, label: impl Display) -> Self {
        self.styled("main", label)
    }

    pub fn quiet(self, label: impl Display) -> Self {
        self.styled("quiet", label)
    }

    pub fn styled(mut self, class: &'static str, label: impl Display) -> Self {
        self.buttons.push(Button { label: label.to_string(), class, sends: Vec::new() });
        self
    }

    /// The last button sends this too.
    pub fn sending(mut self, name: &'static str, value: impl Display) -> Self {
        self.buttons.last_mut().expect("a button").sends.push((name, value.to_string()));
        self
    }

    pub fn folded(self, summary: impl Display) -> Self {
        Self { summary: Some(summary.to_string()), ..self }
    }

    pub fn about(self, subject: impl Display) -> Self {
        Self { subject: Some(subject.to_string()), ..self }
    }

    fn last(mut self, change: impl FnOnce(&mut Field)) -> Self {
        change(self.fields.last_mut().expect("a field"));
        self
    }

    /// The same each time that the page is drawn, so that a live update leaves what is being typed alone.
    fn id(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.hidden.iter().filter(|(name, _)| !name.starts_with("_was.")).for_each(|pair| pair.hash(&mut hasher));
        self.fields.iter().for_each(|field| field.name.hash(&mut hasher));
        self.buttons.iter().for_each(|button| (&button.label, &button.sends).hash(&mut hasher));
        format!("f{:x}", hasher.finish() >> 16)
    }

    /// Whether this is the form that was just sent and not taken.
    fn came_back(&self) -> bool {
        self.v.typed.get("_form").is_some_and(|id| id == self.id())
    }

    fn values(&self, field: &Field) -> Vec<String> {
        if self.came_back() { self.v.typed.all(&field.name).map(String::from).collect() } else { field.values.clone() }
    }

    fn shown_in(&self, field: &Field) -> String {
        self.values(field).pop().unwrap_or_default()
    }

    fn is_picked(&self, field: &Field, option: &str) -> bool {
        self.values(field).iter().any(|value| value == option)
    }
}

impl Button {
    /// A button has one name and value, so its fields travel as a query, which `press` unpacks.
    fn packed(&self) -> String {
        Fields::encode(self.sends.iter().map(|(name, value)| (*name, value.as_str())))
    }
}

/// The options for an argument that takes one of these keys, each with its label.
pub fn options(keys: &str, label: impl Fn(&str) -> String) -> Vec<(String, String)> {
    keys.split_whitespace().map(|key| (key.into(), label(key))).collect()
}

/// With a first option that sends nothing.
pub fn or_none(label: String, options: Vec<(String, String)>) -> Vec<(String, String)> {
    [(String::new(), label)].into_iter().chain(options).collect()
}

pub fn weekdays(v: &Viewer) -> Vec<(String, String)> {
    "mon tue wed thu fri sat sun".split(' ').zip(1..).map(|(day, number)| (day.into(), v.t.weekday(number))).collect()
}
