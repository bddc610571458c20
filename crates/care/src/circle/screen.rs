//! The circle, for a page.

use super::Role;
pub use super::availability::{Spell, Weekly};
use crate::caller::Who;
use crate::id::MemberId;
use crate::screen::Screen;

/// Someone whom the reader may know of.
#[derive(Clone, Debug, PartialEq)]
pub struct Known {
    pub id: MemberId,
    pub name: String,
    pub role: Role,
    pub is_reader: bool,
    /// They are cared for, and the reader may hear about that.
    pub is_in_care: bool,
    pub can_work: bool,
    /// They are back from a stay away, and their medicines stay paused until someone goes through the list.
    pub awaits_review: bool,
}

impl Screen<'_> {
    pub fn people(&self) -> Vec<Known> {
        let known = self.0.home.members().filter(|member| self.0.knows_of(member));
        known
            .map(|member| Known {
                id: member.id,
                name: member.name.clone(),
                role: member.role,
                is_reader: self.0.me() == Some(member.id),
                is_in_care: member.role == Role::CareRecipient && self.0.hears_about(member.id),
                awaits_review: self.0.hears_about(member.id) && self.0.home.awaits_review(member.id),
                can_work: member.standing().is(Who::DOERS),
            })
            .collect()
    }

    pub fn emergency_number(&self) -> Option<String> {
        self.0.home.emergency_number().map(String::from)
    }

    /// The times to come when someone is away or on shift, and their weekly pattern. For themselves and the family.
    pub fn hours(&self, member: MemberId) -> (Vec<Spell>, Vec<Weekly>) {
        if self.0.me() != Some(member) && !self.0.standing.is(Who::FAMILY) {
            return Default::default();
        }
        let mut hours = self.0.home.circle.availability(member).clone();
        hours.spells.retain(|spell| self.0.now < spell.to);
        hours.weekly.sort_by_key(|weekly| (weekly.day, weekly.from));
        (hours.spells, hours.weekly)
    }
}
