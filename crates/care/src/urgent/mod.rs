//! Urgent alerts, which repeat until someone nearby is on it.

pub(crate) mod screen;
mod tools;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
pub(crate) use tools::tools;

use crate::caller::{Person, Said};
use crate::chores::Chore;
use crate::circle::{Member, Role};
use crate::household::Household;
use crate::id::{AlertId, MemberId};
use crate::messages::{Draft, Kind, Matter, Timing};
use crate::time::minutes;
use crate::turn::Turn;
use crate::wording::{Text, say};

const AT_FIRST: SignedDuration = minutes(5);
/// After this long it slows to once in this long. It is also how long "on it" lasts without an all clear.
const HALF_HOUR: SignedDuration = minutes(30);

/// Those that are open: at most one for each person, and one for the house.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Urgents(Vec<Urgent>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Urgent {
    pub id: AlertId,
    pub about: Option<MemberId>,
    /// The first report, and the newest few if there have been more.
    reports: Vec<(Said, String)>,
    /// When it was raised, or last left with nobody on it.
    since: Timestamp,
    last_sent: Timestamp,
    on_it: Option<(Person, Timestamp)>,
    /// Who was on it, until that lapsed.
    lapsed: Option<Person>,
    /// They have answered from too far away to come, and need no repeats.
    far_away: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum UrgentEvent {
    Set(Box<Urgent>),
    Closed(AlertId),
}

impl Urgents {
    pub fn apply(&mut self, event: &UrgentEvent) {
        match event {
            UrgentEvent::Set(urgent) => {
                self.0.retain(|old| old.id != urgent.id);
                self.0.push(*urgent.clone());
            }
            UrgentEvent::Closed(id) => self.0.retain(|old| old.id != *id),
        }
    }

    pub fn get(&self, id: AlertId) -> Option<&Urgent> {
        self.0.iter().find(|urgent| urgent.id == id)
    }

    pub fn concern(&self, member: MemberId, home: &Household) -> bool {
        self.0.iter().any(|urgent| urgent.concerned(home).contains(&member))
    }

    pub fn about(&self, about: Option<MemberId>) -> Option<&Urgent> {
        self.0.iter().find(|urgent| urgent.about == about)
    }
}

impl Urgent {
    /// Everyone but the person it is about, whoever raised it, and guests who are not marked for it.
    fn audience<'a>(&'a self, home: &'a Household) -> impl Iterator<Item = &'a Member> {
        let is_left_out =
            |member: &Member| Some(member.id) == self.about || self.reports[0].0.by.id() == Some(member.id);
        home.members().filter(move |member| {
            member.is_living() && !is_left_out(member) && (member.role != Role::Guest || member.urgent)
        })
    }

    /// Its audience, and those who are waiting for the help.
    fn concerned(&self, home: &Household) -> Vec<MemberId> {
        self.audience(home).map(|member| member.id).chain(self.reports[0].0.by.id()).chain(self.about).collect()
    }

    /// Someone who is looked after is no help to count on, and may well be whom it is about.
    fn may_be_attended_by(&self, member: &Member) -> bool {
        self.about != Some(member.id) && member.role != Role::CareRecipient
    }

    fn next_repeat(&self) -> Timestamp {
        match &self.on_it {
            Some((_, at)) => *at + HALF_HOUR,
            None => self.last_sent + if self.last_sent - self.since < HALF_HOUR { AT_FIRST } else { HALF_HOUR },
        }
    }

    fn words(&self, home: &Household) -> Text {
        let each = self.reports.iter().map(|(said, words)| {
            let about = self.about.filter(|about| said.by.id() != Some(*about)).map(|about| home.you(about));
            say!(urgent_words, who = &said.by, about, when = said.at, words)
        });
        each.collect::<Vec<_>>().into()
    }

    /// What it is, and who is on it.
    pub fn spoken(&self, home: &Household) -> Text {
        say!(urgent_open, words = self.words(home), on_it = self.on_it.as_ref().map(|(who, _)| Text::You(who.clone())))
    }
}

fn send(turn: &mut Turn, urgent: Urgent) {
    let (on_it, lapsed) =
        (urgent.on_it.as_ref().map(|(who, _)| Text::You(who.clone())), urgent.lapsed.clone().map(Text::You));
    let text = say!(sent_urgent, words = urgent.words(&turn.home), on_it, lapsed, number = turn.home.number_to_call());
    let from = urgent.reports[0].0.by.person().map(|person| person.name.as_str());
    let draft = Draft::new(Kind::Urgent, text).about(Matter::Urgent(urgent.id)).from(from).timed(Timing::AnyHour);
    // Whoever let it lapse hears so, even if they raised it.
    let audience = urgent.audience(&turn.home).map(|member| member.id).chain(urgent.lapsed.as_ref().map(|who| who.id));
    let audience = audience.filter(|id| !urgent.far_away.contains(id)).collect();
    turn.post_to_each(audience, draft);
    turn.emit(UrgentEvent::Set(Box::new(Urgent { last_sent: turn.now, ..urgent })));
}

pub(crate) const REPEAT: Chore = Chore {
    due: |home, _| home.urgents.0.iter().map(Urgent::next_repeat).min(),
    run: |turn| {
        let due: Vec<_> =
            turn.home.urgents.0.iter().filter(|urgent| urgent.next_repeat() <= turn.now).cloned().collect();
        for mut urgent in due {
            if let Some((who, _)) = urgent.on_it.take() {
                (urgent.since, urgent.lapsed) = (turn.now, Some(who));
            }
            send(turn, urgent);
        }
    },
};

/// Ends it, and tells everyone who had heard of it.
pub(crate) fn stand_down(turn: &mut Turn, id: AlertId, note: Option<Text>) {
    let Some(urgent) = turn.home.urgents.get(id) else { return };
    let (told, words) = (urgent.concerned(&turn.home), urgent.words(&turn.home));
    turn.emit(UrgentEvent::Closed(id));
    let text = say!(sent_all_clear, who = &turn.speaker).then(note).then(say!(the_alert_was, words));
    turn.post_to_each(told, Draft::new(Kind::Notice, text).timed(Timing::AnyHour));
}

pub(crate) fn close_those_about(turn: &mut Turn, member: MemberId) {
    if let Some(id) = turn.home.urgents.about(Some(member)).map(|urgent| urgent.id) {
        turn.emit(UrgentEvent::Closed(id));
    }
}
