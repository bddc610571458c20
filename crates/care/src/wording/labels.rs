//! The words on a page. Each `page_…` message is a method, which takes its variables in their English order.

use std::borrow::Cow;

use jiff::Timestamp;
use jiff::civil::{Date, Time};

use super::language::codes;
use super::{Text, Voice};
use crate::household::Household;

pub struct Labels(pub(crate) Voice);

include!(concat!(env!("OUT_DIR"), "/labels.rs"));

impl Labels {
    /// For someone who has not signed in: the first of their languages that has a catalogue, or else English.
    pub fn for_stranger<'a>(mut wanted: impl Iterator<Item = &'a str>, now: Timestamp) -> Self {
        let code = wanted.find_map(|wanted| codes().find(|code| *code == wanted));
        Self(Household::default().voice_in(code.unwrap_or("en"), now))
    }

    /// The code of the language that these are in.
    pub fn code(&self) -> &'static str {
        codes().find(|code| *code == self.0.language()).unwrap_or("en")
    }

    /// Each language's code, and what it calls itself.
    pub fn languages() -> Vec<(String, String)> {
        let name = |code| Self::for_stranger([code].into_iter(), Timestamp::UNIX_EPOCH).own_language();
        codes().map(|code| (code.into(), name(code))).collect()
    }

    /// A moment, a day, a time of day or a number, standing by itself.
    pub fn show(&self, value: impl Variable) -> String {
        self.0.speak(&value.value().0)
    }

    /// Never "today", so that it is still true on paper.
    pub fn date(&self, date: Date) -> String {
        self.0.language.short_date(date)
    }

    /// With its weekday, as a heading.
    pub fn long_date(&self, date: Date) -> String {
        self.0.speak(&Text::Date(date))
    }

    /// Short enough for a column.
    pub fn time(&self, time: Time) -> String {
        self.0.language.short_clock(time)
    }

    /// Counted from Monday as 1.
    pub fn weekday(&self, number: i8) -> String {
        self.0.speak(&Text::Weekday(number))
    }

    fn word(&self, key: &'static str, variables: Vec<(Cow<'static, str>, Text)>) -> String {
        self.0.word(&Text::Phrase(key.into(), variables))
    }
}

/// What can stand in a label.
pub trait Variable {
    fn value(&self) -> Value;
}

pub struct Value(Text);

macro_rules! variables {
    ($($kind:ty),*) => {$(
        impl Variable for $kind {
            fn value(&self) -> Value {
                Value(self.to_owned().into())
            }
        }
    )*};
}

variables!(str, String, bool, usize, f64, Timestamp, Date, Time);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

impl<T: Variable> Variable for Option<T> {
    fn value(&self) -> Value {
        self.as_ref().map_or(Value(Text::Absent), T::value)
    }
}
