//! Finding a medicine by its name, its purpose or a family word. A name that is only alike is asked about, never used.

use std::ops::Range;
use std::sync::Arc;

use jiff::Timestamp;
use words::{Fit, Lean, Lexicon, When};

use super::Course;
use super::course::Label;
use crate::caller::Who;
use crate::find::{Found, each_named, which};
use crate::id::{MedicineId, MemberId};
use crate::reply::Result;
use crate::time::hours;
use crate::turn::Turn;
use crate::wording::{Text, say};

const WORDS: Lexicon = Lexicon(include_str!("words.txt"));

impl Label {
    /// `Whole` only for the name with its strength, or a family word: "metformin" alone may be either of two.
    pub(super) fn fit(&self, said: &str) -> Option<Fit> {
        let names = [self.full_name()].into_iter().chain(self.also_called.iter().cloned());
        let mut best = None;
        for name in names {
            let fit = (words::fold(said) == words::fold(&name))
                .then_some(Fit::Whole)
                .or_else(|| words::phrase_fit(said, &name));
            best = best.max(fit).max(self.fit_by_description(said, &name));
        }
        best
    }

    /// "Her blood pressure pill", "the metformin tablets".
    fn fit_by_description(&self, said: &str, name: &str) -> Option<Fit> {
        let is_swallowed = self.is_swallowed();
        let general = WORDS.list("any").chain(WORDS.list("swallowed").filter(|_| is_swallowed));
        let short = self.purpose.as_deref().and_then(|purpose| WORDS.first_with("short", purpose));
        let details = [name].into_iter().chain(self.purpose.as_deref()).chain(short).chain(self.unit.as_deref());
        let described = [details.collect::<Vec<_>>(), general.collect()].concat().join(" ");
        let fit = words::phrase_fit(said, &described).filter(|fit| *fit > Fit::Near).map(|_| Fit::Part);
        fit.or_else(|| words::phrase_fit(said, self.purpose.as_ref()?).map(|fit| fit.min(Fit::Part)))
    }

    /// The same medicine under any of its names. Another strength, or another release form, is another medicine.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let strength = |label: &Self| {
            label.strength.clone().or_else(|| {
                Some(label.name[label.name.find(|letter: char| letter.is_ascii_digit())?..].into())
                    .filter(|rest: &String| milligrams(rest).is_some())
            })
        };
        let are_apart = |(one, other): (String, String)| match milligrams(&one).zip(milligrams(&other)) {
            Some((one, other)) => (one / other - 1.0).abs() > 1e-6,
            None => words::fold(&one) != words::fold(&other) && words::phrase_fit(&one, &other) != Some(Fit::Whole),
        };
        let is_named_alike = self.names().any(|name| other.names().any(|theirs| name_the_same_drug(name, theirs)));
        is_named_alike && !strength(self).zip(strength(other)).is_some_and(are_apart)
    }

    pub(super) fn is_swallowed(&self) -> bool {
        ![Some(&self.name), self.unit.as_ref()].into_iter().flatten().any(|text| WORDS.finds("not_swallowed", text))
    }
}

impl Course {
    /// By the strength that is still being taken, when another is set for a later day.
    fn fit_before_a_change(&self, said: &str, now: Timestamp) -> Option<Fit> {
        let (label, strength) = (&self.medicine.label, &self.medicine.plan_at(now).strength);
        (*strength != label.strength).then(|| Label { strength: strength.clone(), ..label.clone() }.fit(said))?
    }
}

/// The entries that someone has for this very medicine, as for a different amount on other weekdays.
pub(crate) fn entries_of<'a>(turn: &'a Turn, course: &Course) -> impl Iterator<Item = &'a Arc<Course>> {
    let name = words::fold(&course.medicine.label.full_name());
    turn.medicines_of(course.medicine.about).filter(move |other| words::fold(&other.medicine.label.full_name()) == name)
}

/// Its name, with its schedule if another entry has the same name.
fn told_apart(turn: &Turn, course: &Course) -> Text {
    let name = course.medicine.label.full_name();
    match turn.knows_health_of(course.medicine.about) && entries_of(turn, course).nth(1).is_some() {
        true => say!(medicine, name, schedule = course.schedule_spoken(turn)),
        false => name.into(),
    }
}

/// Without "tablets", a strength, or a salt that only one of them names.
fn name_the_same_drug(one: &str, other: &str) -> bool {
    let is_a_strength = |word: &str| {
        milligrams(word).is_some()
            || words::amount(word).is_some()
            || ["mg", "g", "mcg"].iter().any(|unit| WORDS.has(unit, word))
    };
    let bare = |name| {
        words::tokens(name)
            .into_iter()
            .filter(|word| !WORDS.has("any", word) && !WORDS.has("swallowed", word) && !is_a_strength(word))
            .collect::<Vec<_>>()
    };
    let [(one_salts, one_drug), (other_salts, other_drug)] =
        [one, other].map(|name| bare(name).into_iter().partition::<Vec<_>, _>(|word| WORDS.has("salt", word)));
    let usual = |drug: Vec<String>| {
        drug.iter().map(|word| WORDS.first_with("same", word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
    };
    let (is_same_salt, one_drug, other_drug) = (
        one_salts.is_empty() || other_salts.is_empty() || one_salts == other_salts,
        usual(one_drug),
        usual(other_drug),
    );
    words::fold(one) == words::fold(other)
        || (is_same_salt && words::phrase_fit(&one_drug, &other_drug) == Some(Fit::Whole))
}

/// "Dad's aspirin" is "aspirin", and about Dad.
pub(super) fn without_owner<'a>(turn: &Turn, said: &'a str, about: Option<MemberId>) -> (&'a str, Option<MemberId>) {
    let split = said.split_once("'s ").or_else(|| said.split_once("’s "));
    let owner = split
        .and_then(|(name, _)| turn.named(name).ok())
        .filter(|owner| owner.role == crate::Role::CareRecipient && about.is_none_or(|about| about == owner.id));
    owner.zip(split).map_or((said, about), |(owner, (_, rest))| (rest, Some(owner.id)))
}

/// "Morning tablets" are "tablets", and of the morning. So are "breakfast tablets".
pub(super) fn without_time(turn: &Turn, said: &str) -> (String, Option<When>) {
    let split = |said: &str| words::split_when(said, &turn.zoned_now(), Lean::Past);
    let (rest, when) = split(said);
    let by_meal = || {
        let meal = rest.split(' ').find(|word| WORDS.has("meal", word))?;
        Some(split(&rest.replacen(meal, WORDS.first_with("meal", meal)?, 1)))
    };
    when.is_none().then(by_meal).flatten().unwrap_or((rest, when))
}

fn milligrams(strength: &str) -> Option<f64> {
    let strength = words::fold(strength);
    let (number, unit) = strength.split_at(strength.find(char::is_alphabetic)?);
    let scale = [("mg", 1.0), ("g", 1e3), ("mcg", 1e-3)].into_iter().find(|(list, _)| WORDS.has(list, unit))?.1;
    Some(words::amount(number)? * scale)
}

/// Words that mean whatever is due, and name no medicine.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Handful {
    Everything,
    Tablets,
}

impl Handful {
    pub fn read(said: &str) -> Option<Self> {
        let tokens = words::tokens(said);
        let is_in = |list, token: &String| WORDS.has(list, token);
        let is_general =
            tokens.iter().all(|token| is_in("any", token) || is_in("swallowed", token) || words::is_vague(token));
        let are_tablets = tokens.iter().any(|token| is_in("swallowed", token));
        is_general.then_some(if are_tablets { Self::Tablets } else { Self::Everything })
    }

    pub fn covers(self, label: &Label) -> bool {
        self == Self::Everything || label.is_swallowed()
    }
}

/// The medicines that best fit `said`, among those of the people whom the speaker may hear about.
pub(crate) fn search(turn: &Turn, said: &str, about: Option<MemberId>) -> Found<Arc<Course>> {
    let id = said.parse::<MedicineId>().ok();
    let found = Found::among(visible(turn, about).cloned(), |course| match id {
        Some(id) => (course.medicine.id == id).then_some(Fit::Whole),
        None => course.medicine.label.fit(said).max(course.fit_before_a_change(said, turn.now)),
    });
    let found =
        turn.as_offered(said, visible(turn, about).cloned(), |course| told_apart(turn, course)).unwrap_or(found);
    found.preferring(|course| !course.medicine.is_stopped())
}

/// Those that a question is about: all of them, or each that it names.
pub(crate) fn meant(turn: &Turn, said: &str, about: Option<MemberId>) -> Result<Vec<MedicineId>> {
    let (words, _) = without_time(turn, said);
    if let Some(handful) = Handful::read(&words) {
        let covered = visible(turn, about).filter(|course| handful.covers(&course.medicine.label));
        return Ok(covered.map(|course| course.medicine.id).collect());
    }
    let each = each_named(&words);
    let names = if each == [said] || search(turn, said, about).is_sure() { vec![said] } else { each };
    names.into_iter().map(|name| Ok(find(turn, name, about)?.medicine.id)).collect()
}

pub(crate) fn other_names(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    WORDS.line_with("same", name)
}

pub(crate) fn names(turn: &Turn) -> Vec<String> {
    let offered = visible(turn, None).filter(|course| may_be_offered(turn, course));
    offered.flat_map(|course| course.medicine.label.names().cloned()).collect()
}

pub(super) fn visible<'a>(turn: &'a Turn, about: Option<MemberId>) -> impl Iterator<Item = &'a Arc<Course>> {
    let is_wanted = move |whose| turn.hears_about(whose) && about.is_none_or(|about| about == whose);
    turn.home.medicines.all().filter(move |course| {
        is_wanted(course.medicine.about) && (may_be_offered(turn, course) || course.is_as_needed_at(turn.now))
    })
}

/// The one medicine that `said` names, or else a question.
pub(crate) fn find(turn: &Turn, said: &str, about: Option<MemberId>) -> Result<Arc<Course>> {
    let (said, about) = without_owner(turn, said, about);
    let mut found = search(turn, said, about);
    let name = |course: &Arc<Course>| told_apart(turn, course);
    if found.is_sure() && found.best.iter().any(|course| course.medicine.about != found.best[0].medicine.about) {
        return find(turn, said, Some(turn.about_someone(None)?));
    }
    if found.is_sure() {
        return found.one(name).map(|course| course.expect("a sure fit has a medicine"));
    }
    found.best.retain(|course| may_be_offered(turn, course));
    if found.best.is_empty() {
        found.best.extend(
            visible(turn, about)
                .filter(|course| !course.medicine.is_stopped() && may_be_offered(turn, course))
                .cloned(),
        );
    }
    which(found.best.iter().map(name), |choices| say!(unknown_medicine, said, choices))
}

/// Someone who may hear only today's doses is not read the rest of the list.
fn may_be_offered(turn: &Turn, course: &Course) -> bool {
    let Range { start, end } = loggable(turn);
    turn.standing.is(Who::ARRANGERS_AND_CARERS) || !course.doses(start, end, &turn.home.zone).is_empty()
}

/// Logging must not tell a helper of days that they may not hear of. Last night's dose can always be logged.
pub(super) fn loggable(turn: &Turn) -> Range<Timestamp> {
    let (from, to) = turn.window();
    from.min(turn.now - hours(14))..to.max(turn.now + hours(4))
}
