use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use words::Fit;

use super::check_open;
use super::guess::ConfirmProposal;
use super::take::{take, take_all};
use crate::caller::{Person, Who};
use crate::catalogue::{Effect, Handler};
use crate::circle::Role;
use crate::find::Found;
use crate::id::{MemberId, RoutineId};
use crate::messages::{Draft, Kind};
use crate::reply::{Done, Nothing, Result, done, refuse};
use crate::routines;
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::work::candidates::Reason;
use crate::work::state::Query;
use crate::work::{Concern, Promise, Sought, Source, State, Step, Work, changes};

/// Give the speaker's yes or no to something that Kinward asked them: "can you take this?" or "are you still on?". "No
/// problem" is a yes. To offer without having been asked, use claim_obligation; to say that it is done,
/// resolve_obligation; for a result that needs approval, confirm_action.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RespondToRequest {
    /// Which job, in words or by id, or "all". Leave it out if only one is waiting for them.
    work: Option<String>,
    /// True for yes.
    accept: bool,
    /// Anything that they want passed on with their answer.
    note: Option<String>,
    /// For a caregiver passing on the answer of a neighbour who has no way to give it here: that person's name.
    on_behalf_of: Option<String>,
}

enum Request {
    Work(Arc<Work>),
    Series(RoutineId),
}

impl Handler for RespondToRequest {
    const NAME: &str = "respond_to_request";
    const TITLE: &str = "Answer an ask";
    const WHO: Who = Who::DOERS;
    const EFFECT: Effect = Effect::Sets;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let who = self.whose_answer(turn)?;
        let open = requests(turn, who.id);
        if self.work.as_ref().is_some_and(|said| turn.is_one_of(said, say!(words_for_all_of_them))) && !open.is_empty()
        {
            return done(self.answer_all(turn, &open, &who)?);
        }
        let is_put_to_them = |work: &Work| Concern::Guess.is_open(work, who.id, turn.now) && work.search.primary_told;
        let is_vague = self.work.as_deref().is_none_or(words::is_vague) && self.on_behalf_of.is_none();
        if is_vague
            && open.is_empty()
            && turn.standing.is(Who::PRIMARY)
            && turn.home.board.all().any(|work| is_put_to_them(work))
        {
            return ConfirmProposal { work: None, needed: self.accept }.run(turn);
        }
        done(match self.find(turn, &who)? {
            Request::Series(id) => routines::answer(turn, id, who, self.accept, self.note)?,
            Request::Work(work) if !self.accept => decline(turn, &work, who, self.note)?,
            Request::Work(work) => {
                match work.state.promise().filter(|promise| promise.who.id == who.id).and_then(Promise::open_query) {
                    Some(query) => {
                        let what = work.in_full(&turn.home);
                        turn.step(work.id, Step::Reaffirmed);
                        if let Some(words) = &self.note {
                            let text = say!(sent_still_held, who = &who, what = what.clone(), when = turn.now)
                                .then(say!(step_note, words));
                            turn.post_to_primaries(work.notice(text));
                        }
                        turn.did(say!(did_take, what = work.spoken(&turn.home)));
                        say!(still_held, who = Text::You(who), what, overdue = query == Query::Overdue)
                    }
                    None => take(turn, &work, who, self.note)?,
                }
            }
        })
    }
}

impl RespondToRequest {
    /// "All of them" answers the asks about single jobs. A whole routine takes an answer of its own.
    fn answer_all(&self, turn: &mut Turn, open: &[Request], who: &Person) -> Result<Text> {
        let jobs =
            open.iter().filter_map(|request| if let Request::Work(work) = request { Some(&**work) } else { None });
        let jobs: Vec<_> = jobs.filter(|work| work.state.needs_an_owner()).collect();
        if jobs.is_empty() {
            return refuse(say!(one_at_a_time));
        }
        if self.accept {
            return take_all(turn, &jobs, who.clone(), self.note.clone());
        }
        jobs.iter().try_for_each(|work| decline(turn, work, who.clone(), self.note.clone()).map(drop))?;
        let what = Text::few(jobs.iter().map(|work| work.spoken(&turn.home)));
        turn.did(say!(did_decline, what = what.clone()));
        Ok(say!(declined, who = Text::You(who.clone()), what, looking = true))
    }

    fn whose_answer(&self, turn: &Turn) -> Result<Person> {
        let member = turn.named_or_me(self.on_behalf_of.as_deref())?;
        let who = member.person();
        match member.role {
            _ if turn.me() == Some(who.id) => Ok(who),
            _ if !turn.standing.is(Who::FAMILY) => refuse(say!(only_your_own_answer)),
            Role::CareRecipient => refuse(say!(cared_for_is_not_asked, who = &who)),
            Role::Guest => Ok(who),
            _ if member.joined => refuse(say!(can_answer_for_themselves, who = &who)),
            _ => Ok(who),
        }
    }

    fn find(&self, turn: &mut Turn, who: &Person) -> Result<Request> {
        let said = self.work.as_deref().unwrap_or("that");
        let label = |request: &Request| match request {
            Request::Work(work) => work.in_full(&turn.home),
            Request::Series(id) => turn.home.routines.get(*id).map(|routine| routine.spoken(turn.today())).into(),
        };
        let offered = turn.as_offered(said, requests(turn, who.id).into_iter(), label);
        let look = |sought: &Sought| {
            Found::among(requests(turn, who.id), |request| match request {
                Request::Work(work) if said == work.id.to_string() => Some(Fit::Whole),
                Request::Work(work) => {
                    sought.fit(&work.label(), work.about).filter(|_| sought.matches_time(work.due_at()))
                }
                Request::Series(id) if said == id.to_string() => Some(Fit::Whole),
                Request::Series(id) => {
                    let routine = turn.home.routines.get(*id).filter(|_| sought.when.is_none())?;
                    sought.fit(&routine.what.as_str().into(), routine.about)
                }
            })
        };
        let found = offered.unwrap_or_else(|| Sought::look(turn, said, look));
        if found.is_sure() || words::is_vague(said) {
            let is_current = |request: &Request| match request {
                Request::Work(work) => work.state.is_asked_of(who.id) || work.state.is_held_by(who.id),
                Request::Series(_) => true,
            };
            let is_still_open =
                |request: &Request| matches!(request, Request::Work(work) if work.state.needs_an_owner());
            let found = match found.best.iter().any(is_current) {
                true => found.preferring(is_current),
                false => found.preferring(is_still_open),
            };
            return found.one(label)?.map_or_else(|| refuse(say!(nothing_asked, who = Text::You(who.clone()))), Ok);
        }
        let now = turn.now;
        let is_likely = |work: &Work| work.is_on_board(now) && (work.state.is_held_by(who.id) != self.accept);
        turn.find_work(said, is_likely).map(Request::Work)
    }
}

/// What this member might be answering. Work that someone else got to first is here so that they can be told so.
fn requests(turn: &Turn, member: MemberId) -> Vec<Request> {
    let series: Vec<_> =
        turn.home.routines.all().filter(|routine| routine.is_asked_of(member)).map(|routine| routine.id).collect();
    let work = turn.home.board.those(|work| {
        let is_open = |concern: Concern| concern.is_open(work, member, turn.now);
        let was_asked = work.search.times_asked(member) > 0 && !work.search.declined.contains(&member);
        let is_gone =
            was_asked && work.is_ahead(turn.now) && work.state.holder().is_some_and(|holder| holder.id != member);
        let is_in_series = matches!(work.source, Source::Routine { id, .. } if series.contains(&id));
        let is_primary = turn.home.circle.primaries().any(|primary| primary.id == member);
        let was_warned = is_primary
            && work.search.primary_told
            && is_open(Concern::Unowned)
            && !work.search.declined.contains(&member);
        (is_open(Concern::Ask) && !is_in_series) || was_warned || is_open(Concern::Check) || is_gone
    });
    series.into_iter().map(Request::Series).chain(work.into_iter().map(Request::Work)).collect()
}

fn decline(turn: &mut Turn, work: &Work, who: Person, note: Option<String>) -> Result<Text> {
    check_open(turn, work)?;
    let what = work.in_full(&turn.home);
    if work.state == State::Proposed {
        return refuse(say!(only_a_guess, what));
    }
    let was_named = match &work.state {
        State::Asked(ask) => ask.who.id == who.id && ask.because == Reason::Named,
        _ => work.state.is_asked_of(who.id),
    };
    let is_theirs = work.state.is_held_by(who.id);
    // Whoever asked hears of a no only if they chose this person, or there is something to pass on.
    if let Some(asker) = work.search.asker.as_ref().filter(|_| !is_theirs && (was_named || note.is_some())) {
        let text = say!(sent_declined, who = &who, what = what.clone())
            .then(note.as_ref().map(|words| say!(step_note, words)));
        turn.post(asker.id, Draft::new(Kind::Notice, text));
    }
    if is_theirs {
        changes::tell_of_reopening(turn, work, note.as_ref());
    }
    turn.did(say!(did_decline, what = work.spoken(&turn.home)));
    let work = turn.step(work.id, Step::Declined { who: who.clone(), note });
    Ok(say!(declined, who = Text::You(who), what, looking = work.state.needs_an_owner()))
}
