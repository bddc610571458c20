//! Joining, changing and leaving the circle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::care_details::CareDetails;
use super::details::{Details, check_name};
use super::{CircleEvent, Member, Role};
use crate::caller::{Person, Standing, Who};
use crate::catalogue::{Effect, Handler};
use crate::chores::Chore;
use crate::id::MemberId;
use crate::messages::{Draft, Kind};
use crate::reply::{Done, Nothing, Result, answer, ask, done, refuse};
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work::{self, Release};
use crate::{appointments, medicines, routines, urgent};

const MOST_MEMBERS: usize = 200;

/// Add a person to the household's circle: someone cared for, family, paid help or a guest. It contacts nobody; the
/// result has an invitation link for the speaker to pass on. To change someone who is already there, use
/// change_member. Not for doctors, shops or other contacts.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AddMember {
    name: String,
    /// care_recipient: looked after. primary_caregiver: runs the circle. caregiver: family. helper: paid or regular
    /// help, who sees only their own part. guest: a neighbour or tradesperson, who hears nothing about anyone's care.
    role: Role,
    #[serde(flatten)]
    details: Details,
    #[serde(flatten)]
    care: CareDetails,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Invitation {
    /// A link that lets this person join, once. It is theirs alone.
    // The server fills it in, because a secret cannot come from a pure function.
    #[serde(skip_serializing_if = "Option::is_none")]
    invite_url: Option<String>,
}

impl Handler for AddMember {
    const NAME: &str = "add_member";
    const TITLE: &str = "Add someone to the circle";
    const WHO: Who = Who::PRIMARY.and(Standing::Operator);
    const EFFECT: Effect = Effect::Adds;
    type Answer = Invitation;

    fn run(self, turn: &mut Turn) -> Result<Done<Invitation>> {
        turn.check_room(turn.home.members().count(), MOST_MEMBERS)?;
        let mut member = Member::new(turn.new_id(), self.name, self.role);
        self.details.put_on(&mut member, turn)?;
        let care = self.care.put_on(&mut member, turn)?;
        let speech = say!(member_added, who = &member.name, role = member.role, until = member.access_until);
        turn.did(say!(did_add_member, who = &member.name));
        turn.invited = Some(member.id);
        save(turn, member)?;
        answer(speech.then(care), Invitation { invite_url: None })
    }
}

/// Remove a person from the circle for good. Their access ends at once and their work goes back on the board. It
/// needs the speaker's approval. For someone who is only away for a while, use set_availability.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RemoveMember {
    who: String,
}

impl Handler for RemoveMember {
    const NAME: &str = "remove_member";
    const TITLE: &str = "Remove someone from the circle";
    const WHO: Who = Who::PRIMARY;
    const EFFECT: Effect = Effect::Removes;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let member = turn.named(&self.who)?;
        let (who, cared_for) = (member.person(), member.role == Role::CareRecipient);
        keep_a_primary(turn, who.id)?;
        turn.get_approval("remove", say!(approve_removal, who = &who, cared_for))?;
        turn.did_for_good(say!(did_remove_member, who = &who));
        let reopened = dismiss(turn, &who)?;
        done(say!(member_removed, who = &who).then(work::reopened(reopened)))
    }
}

pub(crate) const END_ACCESS: Chore = Chore {
    due: |home, _| home.members().filter_map(|member| member.access_until).min(),
    run: |turn| {
        let ended: Vec<_> =
            turn.home.members().filter(|member| !member.has_access(turn.now)).map(Member::person).collect();
        ended.iter().for_each(|who| drop(leave(turn, who)));
    },
};

/// Whoever holds the link can speak as that member, so it is no tool: an assistant must not be able to ask for one.
pub(crate) fn invite_again(turn: &mut Turn, id: MemberId) -> Result<Done> {
    let Some(member) = turn.home.circle.get(id).cloned() else { return refuse(say!(access_ended)) };
    turn.emit(CircleEvent::Invited(id));
    turn.did_for_good(say!(did_invite, who = &member.name));
    if member.joined {
        turn.post(id, Draft::new(Kind::Notice, say!(sent_invited_again, who = &turn.speaker)));
    }
    turn.invited = Some(id);
    done(say!(invited_again, who = &member.name))
}

/// Saves a new or changed member, and gives the work that this reopened.
pub(crate) fn save(turn: &mut Turn, member: Member) -> Result<Vec<Text>> {
    member.names().try_for_each(check_name)?;
    let clash = member
        .names()
        .find_map(|name| Some((name, turn.home.member_called(name).filter(|other| other.id != member.id)?)));
    if let Some((name, _)) = clash {
        return ask(say!(name_taken, name));
    }
    let is_reserved = |name: &&str| {
        [say!(words_for_everyone), say!(words_for_me), say!(words_for_the_house)]
            .into_iter()
            .any(|words| turn.is_one_of(name, words))
    };
    if let Some(name) = member.names().find(is_reserved) {
        return ask(say!(name_is_a_word, name));
    }
    if member.role == Role::CareRecipient && member.access_until.is_some() {
        return refuse(say!(cared_for_has_no_limit));
    }
    if member.role == Role::PrimaryCaregiver && member.access_until.is_some() {
        return refuse(say!(primary_has_no_limit));
    }
    if member.role != Role::PrimaryCaregiver {
        keep_a_primary(turn, member.id)?;
    }
    let was_cared_for = turn.home.circle.cared_for().any(|old| old.id == member.id);
    if was_cared_for && member.role != Role::CareRecipient && turn.home.medicines.of(member.id).next().is_some() {
        return refuse(say!(still_has_medicines, who = &member.name));
    }
    let (who, can_work) = (member.person(), member.standing().is(Who::DOERS));
    if member.role != Role::PrimaryCaregiver {
        step_down(turn, who.id);
    }
    turn.emit(CircleEvent::Set(Box::new(member)));
    Ok(if can_work { Vec::new() } else { give_up_everything(turn, &who) })
}

/// Takes someone out of the circle, and gives the work that this reopened.
pub(crate) fn dismiss(turn: &mut Turn, who: &Person) -> Result<Vec<Text>> {
    keep_a_primary(turn, who.id)?;
    Ok(leave(turn, who))
}

fn leave(turn: &mut Turn, who: &Person) -> Vec<Text> {
    routines::stop_those_about(turn, who.id);
    appointments::cancel_those_about(turn, who.id);
    work::set_aside_all(turn, |work| work.about == Some(who.id));
    medicines::end_those_of(turn, who.id);
    urgent::close_those_about(turn, who.id);
    let reopened = give_up_everything(turn, who);
    step_down(turn, who.id);
    turn.emit(CircleEvent::Left(who.id));
    reopened
}

fn step_down(turn: &mut Turn, member: MemberId) {
    if turn.home.circle.primaries().any(|primary| primary.id == member) {
        work::forget_warnings(turn);
    }
}

fn give_up_everything(turn: &mut Turn, who: &Person) -> Vec<Text> {
    [routines::release(turn, who, |_| true), work::release(turn, who, Release::Left, |_| true)].concat()
}

fn keep_a_primary(turn: &Turn, leaving: MemberId) -> Result<()> {
    match turn.home.circle.primaries().collect::<Vec<_>>().as_slice() {
        [last] if last.id == leaving => refuse(say!(last_primary)),
        _ => Ok(()),
    }
}
