//! Words a [`Text`] for one listener at one moment.

use fluent_bundle::{FluentArgs, FluentValue};
use icu_list::ListFormatter;
use jiff::Timestamp;
use jiff::civil::Date;

use super::language::{Language, Someone};
use super::{Text, say};
use crate::circle::Member;
use crate::house::Vault;
use crate::household::Household;
use crate::id::{MemberId, SealId};
use crate::time::{Zone, days_between};

/// A date further off than this is given with its year.
const DAYS_WITHOUT_YEAR: i64 = 180;

pub(crate) struct Voice {
    /// The listener's, even if there is no catalogue for it: a fact may have that translation.
    code: String,
    pub(super) language: &'static Language,
    home: Zone,
    listener: Option<MemberId>,
    listener_zone: Option<Zone>,
    today: Date,
    vault: Vault,
}

impl Household {
    /// With no listener, as on a shared device, it speaks the primary caregiver's language.
    pub(crate) fn voice(&self, listener: Option<MemberId>, now: Timestamp) -> Voice {
        let member = listener.and_then(|id| self.circle.get(id));
        let code = member.or_else(|| self.circle.primaries().next()).map_or("en", Member::language);
        Voice { listener, listener_zone: member.and_then(|member| member.zone.clone()), ..self.voice_in(code, now) }
    }

    /// For what may be passed back as an argument, and so must read the same for everyone.
    pub(crate) fn plain_voice(&self, now: Timestamp) -> Voice {
        self.voice_in("en", now)
    }

    pub(crate) fn voice_in(&self, code: &str, now: Timestamp) -> Voice {
        let (home, vault) = (self.zone.clone(), self.vault.clone());
        Voice {
            code: code.into(),
            language: Language::of(code),
            today: home.date(now),
            home,
            listener: None,
            listener_zone: None,
            vault,
        }
    }
}

impl Voice {
    pub fn is_abroad(&self, now: Timestamp) -> bool {
        self.listener_zone.as_ref().is_some_and(|zone| zone.local(now) != self.home.local(now))
    }

    pub fn language(&self) -> &str {
        &self.code
    }

    /// As whole sentences.
    pub fn speak(&self, text: &Text) -> String {
        let mut words = self.word(text);
        let first = words.char_indices().find(|(_, letter)| !matches!(letter, '¿' | '¡'));
        if let Some((at, first)) = first.filter(|(_, first)| first.is_lowercase()) {
            words.replace_range(at..at + first.len_utf8(), &first.to_uppercase().to_string());
        }
        words
    }

    /// As part of a sentence, or a field of a result.
    pub fn word(&self, text: &Text) -> String {
        match text {
            Text::Absent => String::new(),
            Text::Words(words) => words.clone(),
            Text::Sealed(id) => self.unseal(*id, true),
            Text::SealedAnswer(id) => self.unseal(*id, false),
            Text::Number(number) => number.to_string(),
            Text::When(at) => self.word(&self.when(*at)),
            Text::On(at) if days_between(self.today, self.home.date(*at)).abs() > 1 => self.word(&say!(on, when = *at)),
            Text::On(at) => self.word(&self.when(*at)),
            Text::Day(date) => self.day(*date),
            Text::Date(date) => self.language.date(*date, false),
            Text::Weekday(number) => self.language.weekday(*number),
            Text::Clock(time) => self.language.clock(*time),
            Text::You(person) if self.listener == Some(person.id) => self.word(&say!(you)),
            Text::You(person) => person.name.clone(),
            Text::Whose(person) if self.listener == Some(person.id) => self.word(&say!(your)),
            Text::Whose(person) => self.word(&say!(whose, name = person)),
            Text::And(items) => self.list(items, &self.language.and, |first, last| say!(long_list_and, first, last)),
            Text::Or(items) => self.list(items, &self.language.or, |first, last| say!(long_list_or, first, last)),
            Text::Sentences(sentences) => {
                let spoken = sentences.iter().map(|sentence| self.speak(sentence)).filter(|words| !words.is_empty());
                spoken.collect::<Vec<_>>().join(" ")
            }
            Text::Phrase(key, variables) => {
                let mut arguments = FluentArgs::with_capacity(variables.len());
                variables.iter().for_each(|(name, value)| arguments.set(name.as_ref(), self.value(value)));
                self.language.phrase(key, &arguments)
            }
        }
    }

    fn value<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match text {
            Text::Absent => 0.into(),
            Text::Number(number) => (*number).into(),
            Text::Words(words) => words.as_str().into(),
            Text::And(items) if items.len() == 1 => self.value(&items[0]),
            Text::You(person) | Text::Whose(person) => {
                let is_listener = self.listener == Some(person.id);
                FluentValue::Custom(Box::new(Someone {
                    words: self.word(text),
                    name: person.name.clone(),
                    is_listener,
                }))
            }
            _ => self.word(text).into(),
        }
    }

    /// Items that have commas of their own are set apart more strongly.
    fn list(&self, items: &[Text], plain: &ListFormatter, long: fn(String, String) -> Text) -> String {
        let mut words: Vec<_> = items.iter().map(|item| self.word(item)).collect();
        if words.len() < 2 || !words.iter().any(|item| item.contains(", ")) {
            return plain.format_to_string(words.iter());
        }
        let last = words.pop().unwrap_or_default();
        let first = words.into_iter().reduce(|first, next| self.word(&say!(long_list_next, first, next)));
        self.word(&long(first.unwrap_or_default(), last))
    }

    fn unseal(&self, id: SealId, with_question: bool) -> String {
        let Some(words) = self.vault.get(id).map(|opened| &opened.words) else { return self.word(&say!(erased_words)) };
        let (text, _) = words.in_language(&self.code);
        match words.answers.as_ref().filter(|_| with_question) {
            Some(question) => self.word(&say!(learned, question, answer = text)),
            None => text.into(),
        }
    }

    fn when(&self, at: Timestamp) -> Text {
        let local = self.home.local(at);
        let (day, time) = (local.date(), local.time());
        match self.listener_zone.as_ref().map(|zone| zone.local(at)).filter(|theirs| *theirs != local) {
            None => say!(when, day, time),
            Some(theirs) => {
                let other_day = (theirs.date() != day).then(|| Text::Weekday(theirs.weekday().to_monday_one_offset()));
                say!(when_far_away, day, time, theirs = theirs.time(), other_day)
            }
        }
    }

    fn day(&self, date: Date) -> String {
        match days_between(self.today, date) {
            -1 => self.word(&say!(yesterday)),
            0 => self.word(&say!(today)),
            1 => self.word(&say!(tomorrow)),
            away => self.language.date(date, away.abs() > DAYS_WITHOUT_YEAR),
        }
    }
}
