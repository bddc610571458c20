//! One language: its Fluent catalogue, and ICU's dates, lists and plurals.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use icu_calendar::Gregorian;
use icu_calendar::types::Weekday;
use icu_datetime::fieldsets::{E, M, MDE, T, YMD, YMDE};
use icu_datetime::options::TimePrecision;
use icu_datetime::{FixedCalendarDateTimeFormatter as Formatter, NoCalendarFormatter, input};
use icu_list::ListFormatter;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralOperands, PluralRules};
use jiff::civil::{Date, Time};

use super::{Text, say};

/// Each folder in `locales`, as its name and its phrases.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The messages that a catalogue may add, to word times and dates in place of ICU.
const OWN_CLOCK: &str = "own_clock";
const OWN_DATE: &str = "own_date";

pub(super) struct Language {
    phrases: FluentBundle<FluentResource>,
    day: Formatter<Gregorian, MDE>,
    day_and_year: Formatter<Gregorian, YMDE>,
    short_day: Formatter<Gregorian, YMD>,
    weekday: Formatter<Gregorian, E>,
    month: Formatter<Gregorian, M>,
    clock: NoCalendarFormatter<T>,
    has_own_clock: bool,
    has_own_date: bool,
    pub and: ListFormatter,
    pub or: ListFormatter,
}

/// A person as a variable, so that a phrase can ask `YOU($who)` and `NAME($who)`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Someone {
    pub words: String,
    pub name: String,
    pub is_listener: bool,
}

impl Language {
    /// English, for a language that has no catalogue.
    pub fn of(code: &str) -> &'static Self {
        static LOADED: [OnceLock<Language>; CATALOGUES.len()] = [const { OnceLock::new() }; CATALOGUES.len()];
        let place = |code| CATALOGUES.iter().position(|(known, _)| *known == code);
        let place = place(code).or(place("en")).expect("there is an English catalogue");
        LOADED[place].get_or_init(|| Self::load(CATALOGUES[place]).expect("a catalogue names locales that ICU knows"))
    }

    fn load((code, source): (&str, &str)) -> Option<Self> {
        let mut phrases = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // Isolation marks are for screens; a speaker may stumble on them.
        phrases.set_use_isolating(false);
        phrases.add_resource_overriding(FluentResource::try_new(source.into()).ok()?);
        let locale = |setting| {
            let Text::Phrase(key, _) = setting else { return None };
            phrases.format_pattern(phrases.get_message(&key)?.value()?, None, &mut Vec::new()).parse::<Locale>().ok()
        };
        let (dates, times) = (&locale(say!(locale_for_dates))?, &locale(say!(locale_for_times))?);
        let plurals = PluralRules::try_new_cardinal(dates.into()).ok()?;
        phrases.add_function("PLURAL", move |values, _| plural(&plurals, values.first()).into()).ok()?;
        phrases
            .add_function("YOU", |values, _| u8::from(someone(values).is_some_and(|who| who.is_listener)).into())
            .ok()?;
        phrases
            .add_function("NAME", |values, _| {
                someone(values).map_or_else(|| values[0].clone(), |who| who.name.clone().into())
            })
            .ok()?;
        Some(Self {
            has_own_clock: phrases.has_message(OWN_CLOCK),
            has_own_date: phrases.has_message(OWN_DATE),
            phrases,
            day: Formatter::try_new(dates.into(), MDE::long()).ok()?,
            day_and_year: Formatter::try_new(dates.into(), YMDE::long()).ok()?,
            short_day: Formatter::try_new(dates.into(), YMD::medium()).ok()?,
            weekday: Formatter::try_new(dates.into(), E::long()).ok()?,
            month: Formatter::try_new(dates.into(), M::long()).ok()?,
            clock: NoCalendarFormatter::try_new(
                times.into(),
                T::short().with_time_precision(TimePrecision::MinuteOptional),
            )
            .ok()?,
            and: ListFormatter::try_new_and(dates.into(), Default::default()).ok()?,
            or: ListFormatter::try_new_or(dates.into(), Default::default()).ok()?,
        })
    }

    pub fn phrase(&self, key: &str, arguments: &FluentArgs) -> String {
        let pattern = self.phrases.get_message(key).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("the catalogue has lost the phrase {key}"));
        self.phrases.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    }

    pub fn date(&self, date: Date, with_year: bool) -> String {
        let input = for_icu(date);
        let whole =
            if with_year { self.day_and_year.format(&input).to_string() } else { self.day.format(&input).to_string() };
        if !self.has_own_date {
            return whole;
        }
        let parts: [(_, FluentValue); 5] = [
            ("date", whole.into()),
            ("weekday", self.weekday(date.weekday().to_monday_one_offset()).into()),
            ("day", date.day().into()),
            ("month", self.month.format(&input).to_string().into()),
            ("year", if with_year { date.year() } else { 0 }.into()),
        ];
        self.phrase(OWN_DATE, &parts.into_iter().collect())
    }

    /// For the eye: "4 Jan 2027".
    pub fn short_date(&self, date: Date) -> String {
        self.short_day.format(&for_icu(date)).to_string()
    }

    /// Counted from Monday as 1.
    pub fn weekday(&self, number: i8) -> String {
        self.weekday.format(&Weekday::from_days_since_sunday(number.into())).to_string()
    }

    pub fn clock(&self, time: Time) -> String {
        if self.has_own_clock {
            let (hour, minute) = (time.hour(), time.minute());
            let on_the_face = (hour + 11) % 12 + 1;
            let figures = if minute == 0 { on_the_face.to_string() } else { format!("{on_the_face}:{minute:02}") };
            let parts: [(_, FluentValue); 3] =
                [("hour", hour.into()), ("minute", minute.into()), ("figures", figures.into())];
            return self.phrase(OWN_CLOCK, &parts.into_iter().collect());
        }
        self.short_clock(time)
    }

    /// In ICU's figures, even where the language has its own way to say it.
    pub fn short_clock(&self, time: Time) -> String {
        let time = input::Time::try_new(time.hour() as u8, time.minute() as u8, 0, 0).expect("the same clock");
        // ICU's narrow spaces trip up speech engines, and searches for "8 AM".
        self.clock.format(&time).to_string().replace(['\u{202f}', '\u{a0}'], " ")
    }
}

fn for_icu(date: Date) -> input::Date<Gregorian> {
    input::Date::try_new_gregorian(date.year().into(), date.month() as u8, date.day() as u8).expect("the same calendar")
}

pub(super) fn codes() -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().map(|(code, _)| *code)
}

/// The code of the catalogue that goes by this name.
pub(crate) fn language_called(name: &str) -> Option<String> {
    let Text::Phrase(key, _) = say!(words_for_this_language) else { return None };
    let goes_by = |code: &&str| {
        Language::of(code)
            .phrase(&key, &FluentArgs::new())
            .split(", ")
            .any(|known| words::fold(known) == words::fold(name))
    };
    codes().find(goes_by).map(String::from)
}

fn plural(rules: &PluralRules, value: Option<&FluentValue>) -> &'static str {
    let Some(FluentValue::Number(number)) = value else { return "other" };
    let operands =
        number.value.to_string().parse::<fixed_decimal::Decimal>().map(|decimal| PluralOperands::from(&decimal));
    match operands.map(|operands| rules.category_for(operands)) {
        Ok(PluralCategory::Zero) => "zero",
        Ok(PluralCategory::One) => "one",
        Ok(PluralCategory::Two) => "two",
        Ok(PluralCategory::Few) => "few",
        Ok(PluralCategory::Many) => "many",
        Ok(PluralCategory::Other) | Err(_) => "other",
    }
}

fn someone<'a>(values: &'a [FluentValue]) -> Option<&'a Someone> {
    if let Some(FluentValue::Custom(value)) = values.first() { (**value).as_any().downcast_ref() } else { None }
}

impl FluentType for Someone {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.words.clone().into()
    }
}
