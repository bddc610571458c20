//! What is said, as typed values. They become words only when someone hears them.

mod blame;
mod labels;
mod language;
mod voice;

use std::borrow::Cow;

pub use blame::blames;
use jiff::Timestamp;
use jiff::civil::{Date, Time};
pub use labels::Labels;
pub(crate) use language::language_called;
use serde::{Deserialize, Serialize};
pub(crate) use voice::Voice;

use crate::caller::Person;
use crate::id::SealId;

/// A struct for each message in `locales/en`.
#[allow(non_camel_case_types)]
pub(crate) mod phrases {
    use super::Text;
    include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
}

/// `say!(message, variable = value, other)` is that Fluent message with those variables.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::phrases::$key { $($name: $crate::wording::Text::from(say!(@value $name $($value)?))),* }.text()
    };
}
pub(crate) use say;

/// Speech names this many things, and counts the rest.
const NAMED: usize = 3;

/// Messages are stored in this form, so the name and variables of a phrase that is sent are part of the stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Text {
    /// Fluent sees it as the number 0, so that a message can leave a clause out.
    Absent,
    /// People's own words, and names: never translated.
    Words(String),
    /// A fact or a question in the vault, in the listener's language if it has been translated.
    Sealed(SealId),
    /// The same, without the question that it answered.
    SealedAnswer(SealId),
    Number(f64),
    When(Timestamp),
    /// The same, with "on" before a date.
    On(Timestamp),
    Day(Date),
    /// In full, even if it is today.
    Date(Date),
    /// Counted from Monday as 1.
    Weekday(i8),
    Clock(Time),
    /// "Ada", or "you" to Ada.
    You(Person),
    /// "Ada's", or "your" to Ada.
    Whose(Person),
    And(Vec<Text>),
    Or(Vec<Text>),
    Sentences(Vec<Text>),
    Phrase(Cow<'static, str>, Vec<(Cow<'static, str>, Text)>),
}

impl Text {
    pub fn and<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list(items.into_iter().map(Into::into).collect(), Self::And)
    }

    pub fn or(items: Vec<Text>) -> Self {
        Self::list(items, Self::Or)
    }

    /// The first few items, and a count of the rest.
    pub fn few<T: Into<Text>>(items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> Self {
        let items = items.into_iter();
        let rest = (items.len() > NAMED).then(|| say!(more, count = items.len() - NAMED));
        Self::and(items.take(NAMED).map(Into::into).chain(rest))
    }

    fn list(items: Vec<Text>, kind: fn(Vec<Text>) -> Self) -> Self {
        if items.is_empty() { Self::Absent } else { kind(items) }
    }

    /// This sentence, and then another if there is one.
    pub fn then(self, next: impl Into<Text>) -> Self {
        Self::Sentences(vec![self, next.into()])
    }
}

macro_rules! texts {
    ($($from:ty => $make:expr),*) => {$(
        impl From<$from> for Text {
            fn from(value: $from) -> Self {
                ($make)(value)
            }
        }
    )*};
}

texts!(
    String => Text::Words,
    &str => |words: &str| Text::Words(words.into()),
    &String => |words: &String| Text::Words(words.clone()),
    bool => |yes| Text::Number(if yes { 1.0 } else { 0.0 }),
    f64 => Text::Number,
    u32 => |number| Text::Number(f64::from(number)),
    usize => |number| Text::Number(number as f64),
    Timestamp => Text::When,
    Date => Text::Day,
    Time => Text::Clock,
    Vec<Text> => Text::Sentences
);

impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}
