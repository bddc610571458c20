//! One piece of work.

use std::sync::LazyLock;

use jiff::civil::{Date, Time, time};
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use words::{Lexicon, When};

use super::state::{Search, State, Step};
use crate::appointments::Appointment;
use crate::caller::Said;
use crate::circle::{Availability, Circle, Member, Presence};
use crate::household::Household;
use crate::id::{AppointmentId, MemberId, RoutineId, SupplyId, WorkId};
use crate::messages::Timing;
use crate::time::{Zone, hours, minutes};
use crate::wording::{Text, say};

const WORDS: Lexicon = Lexicon(include_str!("words.txt"));
const USUAL_MINUTES: u32 = 30;
/// Work that only makes sense at its time leaves the board this long after it.
const LAPSES_AFTER: SignedDuration = hours(12);
/// When work that is given only a day falls due.
const END_OF_A_DAYS_WORK: Time = time(20, 0, 0, 0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub id: WorkId,
    pub title: Title,
    pub about: Option<MemberId>,
    pub area: Area,
    pub due: Option<Due>,
    pub in_person: bool,
    pub minutes: u32,
    /// Where someone far away could order it.
    pub order_from: Option<String>,
    pub source: Source,
    pub added: Said,
    pub state: State,
    pub search: Search,
    /// What has happened to it since it was added.
    pub trail: Vec<(Said, Step)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Title {
    Words(String),
    /// To this appointment.
    Ride(String),
    /// At this appointment.
    Notes(String),
    /// This thing, which has been ordered.
    TakeIn(String),
    /// More of this.
    Refill(String),
    /// To place an order, or to cancel it.
    Phone {
        supplier: String,
        number: Option<String>,
        order: Text,
        when: Text,
        cancels: bool,
    },
    /// Going through the medicine list after a stay away.
    Review,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Area {
    Medical,
    #[default]
    Logistical,
    Social,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Due {
    pub at: Timestamp,
    /// False when only the day was said.
    pub timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Person,
    Appointment(AppointmentId),
    Refill(SupplyId),
    Delivery {
        item: SupplyId,
        slot: Timestamp,
        count: Option<f64>,
    },
    Homecoming,
    /// `slot` is its place in the series, which stays put if this one occurrence is moved.
    Routine {
        id: RoutineId,
        slot: Timestamp,
    },
}

impl Due {
    pub fn at(at: Timestamp) -> Self {
        Self { at, timed: true }
    }

    pub fn from_words(when: &When, zone: &Zone, now: Timestamp) -> Self {
        when.at.map_or_else(|| Self::by(when.last, zone, now), Self::at)
    }

    pub fn by(date: Date, zone: &Zone, now: Timestamp) -> Self {
        let evening = zone.at(date, END_OF_A_DAYS_WORK);
        let is_later_today = zone.date(now) == date && now + hours(1) > evening;
        Self { at: if is_later_today { zone.end_of(date) - minutes(1) } else { evening }, timed: false }
    }
}

impl Work {
    /// Unowned work with no deadline, which gets its id when it goes on the board.
    pub fn new(title: Title, about: Option<MemberId>, added: Said) -> Self {
        Self {
            id: 0.into(),
            title,
            about,
            area: Area::default(),
            due: None,
            in_person: true,
            minutes: USUAL_MINUTES,
            order_from: None,
            source: Source::Person,
            state: State::Unowned,
            search: Search::from(added.at),
            added,
            trail: Vec::new(),
        }
    }

    pub fn due_at(&self) -> Option<Timestamp> {
        self.due.map(|due| due.at)
    }

    pub fn has_only_a_day(&self) -> bool {
        self.due.is_some_and(|due| !due.timed)
    }

    /// Undated work is always ahead.
    pub fn is_ahead(&self, now: Timestamp) -> bool {
        self.due_at().is_none_or(|due| now < due)
    }

    /// When it leaves the board by itself, if it only makes sense at its time.
    pub fn lapses(&self) -> Option<Timestamp> {
        match (&self.state, self.source) {
            (State::Proposed, _) => self.due_at(),
            (_, Source::Appointment(_) | Source::Routine { .. }) => Some(self.due_at()? + LAPSES_AFTER),
            _ => None,
        }
    }

    /// What is over takes its time along, so that the diary shows why nothing is needed then.
    pub(super) fn reslot(&mut self, new: Timestamp) {
        let Source::Routine { id, slot } = self.source else { return };
        if !self.state.is_open() && self.due_at() == Some(slot) {
            self.due = Some(Due::at(new));
        }
        self.source = Source::Routine { id, slot: new };
    }

    /// Whether it is pointless while the person is in hospital or a care home.
    pub fn is_only_for_home(&self) -> bool {
        matches!(self.source, Source::Routine { .. } | Source::Refill(_) | Source::Homecoming)
    }

    pub fn is_on_board(&self, now: Timestamp) -> bool {
        self.state.is_open() && self.lapses().is_none_or(|lapses| now < lapses)
    }

    /// When someone doing it is busy, if it has a set time.
    pub fn span(&self) -> Option<(Timestamp, Timestamp)> {
        self.due.filter(|due| due.timed).map(|due| (due.at, due.at + minutes(self.minutes.into())))
    }

    /// Where someone stands at its time; for work that is due by a day, at the best hour of that day.
    pub fn presence(&self, availability: &Availability, zone: &Zone) -> Presence {
        match (self.span(), self.due_at()) {
            (Some((from, to)), _) => availability.during(from, to, zone),
            (None, Some(due)) => {
                let each_hour = (1..=12).map(|back| due - hours(back)).map(|at| availability.during(at, at, zone));
                each_hour.max().unwrap_or(Presence::Unsaid)
            }
            (None, None) => Presence::Unsaid,
        }
    }

    /// Medical work may wake someone if the morning would be too late.
    pub fn timing(&self) -> Timing {
        self.due_at().filter(|_| self.area == Area::Medical).map_or(Timing::Waking, Timing::Before)
    }

    pub fn appointment<'a>(&self, home: &'a Household) -> Option<&'a Appointment> {
        if let Source::Appointment(id) = self.source { home.appointments.get(&id).map(AsRef::as_ref) } else { None }
    }

    pub fn place_spoken(&self, home: &Household) -> Option<Text> {
        self.appointment(home)?.place.as_ref().map(|place| say!(it_is_at, place))
    }

    pub fn needs_a_car(&self, circle: &Circle) -> bool {
        match &self.title {
            Title::Words(words) => {
                let is_a_ride = || WORDS.finds("driving", words) || takes_someone_somewhere(words, circle);
                self.in_person && is_a_ride() && !WORDS.finds("not_driving", words)
            }
            title => matches!(title, Title::Ride(_)),
        }
    }

    /// Its bare name, for a result's `what`.
    pub fn label(&self) -> Text {
        match &self.title {
            Title::Words(words) => words.into(),
            Title::Ride(to) => say!(ride_to, place = place(to)),
            Title::Notes(at) => say!(notes_at, place = place(at)),
            Title::TakeIn(what) => say!(take_in, what),
            Title::Refill(name) => say!(refill, name),
            Title::Phone { supplier, number, order, when, cancels } => say!(
                phone_supplier,
                supplier,
                number = number.as_ref(),
                order = order.clone(),
                when = when.clone(),
                cancels = *cancels
            ),
            Title::Review => say!(review_the_list),
        }
    }

    /// Its name within a sentence.
    pub fn spoken(&self, home: &Household) -> Text {
        match &self.title {
            Title::Ride(_) => say!(whose_work, whose = home.whose(self.about), work = self.label()),
            Title::Notes(at) => say!(taking_notes, place = place(at), who = home.you(self.about)),
            Title::TakeIn(what) => say!(taking_in, what),
            _ if home.circle.cared_for().nth(1).is_some() && self.about.is_some() => {
                say!(quoted_for, words = self.label(), who = home.you(self.about))
            }
            _ => say!(quoted, words = self.label()),
        }
    }

    pub fn when(&self, home: &Household) -> Text {
        let say_due = |due: Due| if due.timed { due.at.into() } else { say!(by_day, day = home.zone.date(due.at)) };
        self.due.map(say_due).into()
    }

    /// Its name and its time.
    pub fn in_full(&self, home: &Household) -> Text {
        say!(work_and_when, work = self.spoken(home), when = self.when(home))
    }
}

/// "Take Mum to the hospital" and "pick up Dad", but not "take Mum's coat to the cleaner" or "take her to the toilet".
fn takes_someone_somewhere(what: &str, circle: &Circle) -> bool {
    let tokens = words::tokens(what);
    let starts_a_journey = |verb: usize| {
        let rest = &tokens[verb + 1..];
        let is_phrasal = rest.first().is_some_and(|word| WORDS.has("particle", word));
        let rest = &rest[usize::from(is_phrasal)..];
        let is_bound = |after: &[String]| after.first().map_or(is_phrasal, |word| WORDS.has("bound", word));
        let is_taken = |name: &str| rest.strip_prefix(words::tokens(name).as_slice()).is_some_and(is_bound);
        WORDS.list("passenger").any(is_taken) || circle.members().flat_map(Member::names).any(is_taken)
    };
    (0..tokens.len()).any(|at| WORDS.has("taking", &tokens[at]) && starts_a_journey(at))
        && !WORDS.finds("no_journey", what)
}

/// "The dentist", but "Dr Rao" and "cardiology".
fn place(name: &str) -> Text {
    // Read once, because this runs whenever a ride is named.
    static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| WORDS.list("title").map(words::fold).collect());
    let has_a_title = name.split_once([' ', '.']).is_some_and(|(first, _)| TITLES.contains(&words::fold(first)));
    let is_a_person = has_a_title && !words::has_phrase(name, "appointment");
    let is_a_subject = ["ology", "therapy", "dialysis"].iter().any(|ending| name.ends_with(ending));
    if is_a_person || is_a_subject { name.into() } else { say!(the_place, name) }
}
