//! Urgent alerts, for a page.

use super::Urgent;
use crate::caller::Standing;
use crate::screen::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct Emergency {
    /// Changes each time that the alert is sent again.
    pub round: String,
    pub words: String,
    /// As `respond_to_alert` takes it.
    pub about: String,
    /// It is meant for the reader, and nobody is on it.
    pub is_calling: bool,
    pub may_go: bool,
    pub may_clear: bool,
}

impl Screen<'_> {
    pub fn emergencies(&self) -> Vec<Emergency> {
        let (turn, home) = (&self.0, &*self.0.home);
        let me = turn.me().and_then(|id| home.circle.get(id));
        let concerns = |urgent: &&Urgent| {
            turn.standing == Standing::Shared || me.is_some_and(|me| urgent.concerned(home).contains(&me.id))
        };
        let shown = |urgent: &Urgent| {
            let answerer = me.filter(|me| !me.care.supported).map(|me| me.id);
            let has_answered =
                |id| urgent.far_away.contains(&id) || urgent.on_it.as_ref().is_some_and(|(who, _)| who.id == id);
            let goer = answerer.filter(|id| me.is_some_and(|me| urgent.may_be_attended_by(me)) && !has_answered(*id));
            Emergency {
                round: format!("{}-{}", urgent.id, urgent.last_sent.as_millisecond()),
                words: turn.voice().speak(&urgent.spoken(home)),
                about: turn.as_argument(urgent.about),
                is_calling: urgent.on_it.is_none() && urgent.audience(home).any(|member| Some(member.id) == goer),
                may_go: goer.is_some(),
                may_clear: answerer.is_some(),
            }
        };
        home.urgents.0.iter().filter(concerns).map(shown).collect()
    }
}
