//! The household's country, for the number to call in an emergency.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::event::Event;
use crate::household::Household;
use crate::reply::{Done, Nothing, Result, ask, done, refuse};
use crate::turn::Turn;
use crate::wording::{Text, say};

pub struct Country {
    pub code: &'static str,
    number: &'static str,
    /// In English, parted by a comma and a space.
    pub names: &'static str,
    /// Parted by a space.
    pub zones: &'static str,
}

/// Those whose emergency number is known.
pub fn countries() -> impl Iterator<Item = Country> {
    include_str!("countries.txt").lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut fields = line.split(" | ");
        Some(Country { code: fields.next()?, number: fields.next()?, names: fields.next()?, zones: fields.next()? })
    })
}

/// What the family has set, in place of what the time zone suggests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    country: Option<String>,
    emergency_number: Option<String>,
}

impl Household {
    /// `None` where it is not known: a wrong number is worse than none.
    pub(crate) fn emergency_number(&self) -> Option<&str> {
        let is_ours = |country: &Country| match &self.place.country {
            Some(code) => country.code == code,
            None => country.zones.split(' ').any(|zone| zone == self.zone.name()),
        };
        self.place.emergency_number.as_deref().or_else(|| Some(countries().find(is_ours)?.number))
    }

    /// The number, or words for it.
    pub(crate) fn number_to_call(&self) -> Text {
        self.emergency_number().map_or_else(|| say!(local_emergency_number), Text::from)
    }
}

/// Set the household's country or its emergency number, when the one that get_started shows is wrong or missing. Both
/// follow the home's time zone until they are set. To call for help, use raise_urgent.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ChangeHousehold {
    /// Its English name, or its two-letter code.
    country: Option<String>,
    /// The number to call for an ambulance.
    #[schemars(length(max = 20))]
    emergency_number: Option<String>,
}

impl Handler for ChangeHousehold {
    const NAME: &str = "change_household";
    const TITLE: &str = "Set the country and emergency number";
    const WHO: Who = Who::PRIMARY;
    const EFFECT: Effect = Effect::Sets;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let is_dialled = |number: &String| {
            number.chars().filter(char::is_ascii_digit).count() >= 2 && !number.contains(char::is_alphabetic)
        };
        if self.emergency_number.as_ref().is_some_and(|number| !is_dialled(number)) {
            return refuse(say!(not_a_phone_number));
        }
        let said = self.country.as_deref().map(words::fold);
        let country = countries().find(|country| {
            country.names.split(", ").chain([country.code]).any(|name| Some(words::fold(name)) == said)
        });
        if country.is_none() && self.emergency_number.is_none() {
            return ask(say!(which_emergency_number));
        }
        turn.emit(Event::Placed(Place {
            country: country.map(|country| country.code.into()),
            emergency_number: self.emergency_number,
        }));
        turn.did_for_good(say!(did_set_number));
        done(say!(emergency_number_is, number = turn.home.number_to_call()))
    }
}
