//! Who is asked, and why them.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{State, Work};
use crate::caller::{Person, Standing, Who};
use crate::circle::{Job, Member, Presence};
use crate::household::Household;
use crate::id::MemberId;
use crate::time::days;
use crate::wording::{Text, say};

/// How far back work that someone did, and asks that they got, still count.
const LATELY: SignedDuration = days(7);
const RECENTLY: SignedDuration = days(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Named,
    OnShift,
    LeastLoaded,
    Free,
    /// They have something else on, but so has everyone who could.
    NobodyFreer,
    CouldOrder,
    AskedAgain,
    /// A change that let them go has been undone.
    HadIt,
}

/// Why someone is not asked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Obstacle {
    NotAskedUnlessNamed,
    IsAsking,
    Declined,
    Unavailable,
    FarAway,
    DoesNotDrive,
    QuietUntilTooLate,
}

pub(super) struct Candidate {
    pub who: Person,
    pub because: Reason,
    pub recent_asks: usize,
}

#[derive(Default)]
pub(super) struct Load {
    pub held: usize,
    /// Lately.
    pub done: usize,
    recent_asks: usize,
    busy: Vec<(Timestamp, Timestamp)>,
}

/// The circle at one moment, with what each person already carries.
pub(super) struct Rota<'a> {
    pub home: &'a Household,
    pub now: Timestamp,
    loads: OnceCell<BTreeMap<MemberId, Load>>,
}

impl<'a> Rota<'a> {
    pub fn new(home: &'a Household, now: Timestamp) -> Self {
        Self { home, now, loads: OnceCell::new() }
    }

    /// The best person who has not been asked yet, or failing that someone far away who could order it.
    pub fn first_choice(&self, work: &Work) -> Option<Candidate> {
        let can_order =
            |member: &Member| work.order_from.is_some() && self.obstacle(work, member) == Some(Obstacle::FarAway);
        self.best(work, 0, |member| self.may_ask(work, member))
            .or_else(|| Some(Candidate { because: Reason::CouldOrder, ..self.best(work, 0, can_order)? }))
    }

    /// The best person who was asked once and has not answered.
    pub fn second_try(&self, work: &Work) -> Option<Candidate> {
        let best = self.best(work, 1, |member| self.may_ask(work, member))?;
        Some(Candidate { because: Reason::AskedAgain, ..best })
    }

    /// The warning that nobody has it is the primary caregiver's ask.
    fn may_ask(&self, work: &Work, member: &Member) -> bool {
        self.obstacle(work, member).is_none() && !(work.search.primary_told && member.standing() == Standing::Primary)
    }

    pub fn obstacle(&self, work: &Work, member: &Member) -> Option<Obstacle> {
        // Only the family can go through the medicines after a stay away.
        let is_paid_help = member.standing() == Standing::Carer || is_driver(member);
        let is_asked_unnamed = member.is_family() || (is_paid_help && work.source != super::Source::Homecoming);
        let hears_too_late = || work.due_at().is_some_and(|due| self.now < due && self.hears_at(work, member) >= due);
        if !is_asked_unnamed {
            Some(Obstacle::NotAskedUnlessNamed)
        } else if work.search.asker.as_ref().is_some_and(|asker| asker.id == member.id) {
            Some(Obstacle::IsAsking)
        } else if work.search.declined.contains(&member.id) {
            Some(Obstacle::Declined)
        } else if self.is_available(work, member) && hears_too_late() {
            Some(Obstacle::QuietUntilTooLate)
        } else {
            self.hindrance(work, member)
        }
    }

    /// What would keep them from doing it, however willing.
    fn hindrance(&self, work: &Work, member: &Member) -> Option<Obstacle> {
        if !self.is_available(work, member) {
            Some(Obstacle::Unavailable)
        } else if member.far_away && work.in_person {
            Some(Obstacle::FarAway)
        } else {
            (!member.drives && work.needs_a_car(&self.home.circle)).then_some(Obstacle::DoesNotDrive)
        }
    }

    /// What to bear in mind when this member takes it on, or is asked by name.
    pub fn doubt(&self, work: &Work, member: &Member) -> Option<Text> {
        let busy = || self.clash(work, member).then(|| say!(obstacle_busy, who = Text::You(member.person())));
        let obstacle = self.hindrance(work, member).and_then(|obstacle| obstacle.spoken(member)).or_else(busy)?;
        Some(say!(bear_in_mind, obstacle))
    }

    /// Driving to an appointment and taking notes at it go together.
    fn clash(&self, work: &Work, member: &Member) -> bool {
        let held = self.home.board.all().filter(|other| other.state.is_held_by(member.id) && other.id != work.id);
        let mut others = held
            .filter(|other| work.appointment(self.home).is_none() || other.source != work.source)
            .filter_map(|other| other.span());
        work.span().is_some_and(|(from, to)| others.any(|(start, end)| start < to && from < end))
    }

    /// Paid help is not called on outside their shifts. Family's usual hours are only a preference.
    pub fn is_available(&self, work: &Work, member: &Member) -> bool {
        let least = if member.is_family() { Presence::OffShift } else { Presence::Unsaid };
        self.presence(work, member) >= least && member.has_access(work.due_at().unwrap_or(self.now))
    }

    fn presence(&self, work: &Work, member: &Member) -> Presence {
        let availability = self.home.circle.availability(member.id);
        match work.due {
            Some(_) => work.presence(availability, &self.home.zone),
            None => availability.during(self.now, self.now, &self.home.zone),
        }
    }

    fn hears_at(&self, work: &Work, member: &Member) -> Timestamp {
        work.timing().reaches(member, self.now, &self.home.zone)
    }

    fn best(&self, work: &Work, times_asked: usize, can: impl Fn(&Member) -> bool) -> Option<Candidate> {
        let unasked = self.home.members().filter(|member| work.search.times_asked(member.id) == times_asked);
        let mut ranked: Vec<_> =
            unasked.filter(|member| can(member)).map(|member| (self.order(work, member), member)).collect();
        ranked.sort_by_key(|(order, _)| *order);
        let (order, member) = ranked.first()?;
        let because = match order {
            Order { busy: true, .. } => Reason::NobodyFreer,
            Order { not_on_shift: false, .. } => Reason::OnShift,
            _ if ranked.len() > 1 && ranked[1..].iter().all(|(other, _)| other.jobs > order.jobs) => {
                Reason::LeastLoaded
            }
            _ => Reason::Free,
        };
        Some(Candidate { who: member.person(), because, recent_asks: order.recent_asks })
    }

    fn order(&self, work: &Work, member: &Member) -> Order {
        let (unloaded, presence) = (Load::default(), self.presence(work, member));
        let load = self.loads.get_or_init(|| loads(self.home, self.now)).get(&member.id).unwrap_or(&unloaded);
        let clashes =
            work.span().is_some_and(|(from, to)| load.busy.iter().any(|(start, end)| *start < to && from < *end));
        let wait = self.hears_at(work, member) - self.now;
        Order {
            cannot_answer: !member.joined,
            asleep_too_long: work.due_at().is_some_and(|due| wait.is_positive() && wait > (due - self.now) / 4),
            busy: clashes || presence == Presence::OffShift,
            not_on_shift: member.is_family() || presence != Presence::OnShift,
            paid: !member.standing().is(Who::FAMILY),
            jobs: load.held + load.done,
            put_it_on_the_board: work.added.by.id() == Some(member.id) || work.confirmer() == Some(member.id),
            recent_asks: load.recent_asks,
        }
    }
}

/// Lower is asked sooner, and each field outweighs all those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    cannot_answer: bool,
    busy: bool,
    asleep_too_long: bool,
    not_on_shift: bool,
    paid: bool,
    jobs: usize,
    /// They could have taken it there and then.
    put_it_on_the_board: bool,
    recent_asks: usize,
}

fn is_driver(member: &Member) -> bool {
    member.standing() == Standing::Helper && member.job == Some(Job::Driver)
}

pub(super) fn loads(home: &Household, now: Timestamp) -> BTreeMap<MemberId, Load> {
    let mut loads = BTreeMap::<MemberId, Load>::new();
    for work in home.board.all() {
        // Asks made at this very moment share one message, and so are one interruption.
        for (member, _) in work.search.asked.iter().filter(|(_, at)| (now - RECENTLY..now).contains(at)) {
            loads.entry(*member).or_default().recent_asks += 1;
        }
        match &work.state {
            State::Owned(promise) if work.is_on_board(now) => {
                let load = loads.entry(promise.who.id).or_default();
                load.held += 1;
                load.busy.extend(work.span());
            }
            State::Done { reported, owner } if now - reported.at <= LATELY => {
                let doer = owner.as_ref().or(reported.by.person());
                doer.into_iter().for_each(|doer| loads.entry(doer.id).or_default().done += 1);
            }
            _ => {}
        }
    }
    loads
}

impl Work {
    fn confirmer(&self) -> Option<MemberId> {
        self.trail.iter().find(|(_, step)| *step == super::Step::Confirmed)?.0.by.id()
    }
}

impl Reason {
    /// As a clause: "Cleo is on shift then", or to her, "you're on shift then".
    pub fn spoken(self, who: &Person, work: &Work) -> Text {
        let who = Text::You(who.clone());
        match self {
            Self::Named => say!(reason_named, who),
            Self::OnShift => say!(reason_on_shift, who),
            Self::LeastLoaded => say!(reason_least_loaded, who),
            Self::Free => say!(reason_free, who, timed = work.span().is_some()),
            Self::NobodyFreer => say!(reason_nobody_freer),
            Self::CouldOrder => say!(reason_could_order, who, shop = work.order_from.as_ref()),
            Self::HadIt => say!(reason_had_it, who),
            Self::AskedAgain => say!(reason_asked_again),
        }
    }
}

impl Obstacle {
    pub fn spoken(self, who: &Member) -> Option<Text> {
        let who = Text::You(who.person());
        Some(match self {
            Self::NotAskedUnlessNamed | Self::IsAsking => return None,
            Self::Declined => say!(obstacle_declined, who),
            Self::Unavailable => say!(obstacle_unavailable, who),
            Self::FarAway => say!(obstacle_far_away, who),
            Self::DoesNotDrive => say!(obstacle_does_not_drive, who),
            Self::QuietUntilTooLate => say!(obstacle_quiet, who),
        })
    }
}
