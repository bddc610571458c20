use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Urgent, UrgentEvent, send, stand_down};
use crate::caller::{Standing, Who};
use crate::catalogue::{Effect, Handler, Tool};
use crate::circle::Member;
use crate::find::which;
use crate::id::MemberId;
use crate::messages::{Draft, Kind, Matter, Timing};
use crate::reply::{Done, Nothing, Result, answer, ask, done, refuse};
use crate::turn::Turn;
use crate::wording::{Text, say};
use crate::{house, wellbeing};

/// A later "please hurry" must not push out "she isn't breathing".
const MOST_REPORTS: usize = 5;

pub(crate) fn tools() -> Vec<Tool> {
    vec![Tool::of::<RaiseUrgent>(), Tool::of::<RespondToAlert>()]
}

/// Alert everyone at once, at any hour, and keep on until someone is on it: "help, I've fallen", "Dad won't wake up",
/// "I can smell gas". Call it straight away, without asking for details, and read out all of the reply. It does not
/// call emergency services. For a symptom that is not an emergency, use daily_checkin or add_note.
#[derive(Deserialize, JsonSchema)]
struct RaiseUrgent {
    /// The speaker's own words.
    what: String,
    /// Whom it is about, or "the house", if that was said.
    about: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Raised {
    /// Who has been sent it. That is not the same as having heard it.
    reaching: Vec<String>,
    /// Who has no way to get it.
    unreachable: Vec<String>,
    emergency_number: Option<String>,
}

impl Handler for RaiseUrgent {
    const NAME: &str = "raise_urgent";
    const TITLE: &str = "Raise an urgent alert";
    const WHO: Who = Who::MEMBERS_AND_DEVICES;
    const EFFECT: Effect = Effect::Adds;
    type Answer = Raised;

    fn run(self, turn: &mut Turn) -> Result<Done<Raised>> {
        let (about, now) = (self.about(turn), turn.now);
        let mut urgent = turn.home.urgents.about(about).cloned().unwrap_or_else(|| {
            let (reports, far_away) = (Vec::new(), Vec::new());
            Urgent {
                id: turn.new_id(),
                about,
                reports,
                since: now,
                last_sent: now,
                on_it: None,
                lapsed: None,
                far_away,
            }
        });
        if urgent.reports.len() >= MOST_REPORTS {
            urgent.reports.remove(1);
        }
        urgent.reports.push((turn.said(), self.what));
        // A second call for help is news to everyone, and the repeats quicken again.
        (urgent.since, urgent.far_away) = (now, Vec::new());
        let others = urgent.audience(&turn.home).filter(|member| turn.me() != Some(member.id));
        let (reaching, unreachable): (Vec<&Member>, Vec<_>) = others.partition(|member| member.joined);
        let told = reaching.iter().map(|member| member.id).collect();
        let [reaching, unreachable] =
            [reaching, unreachable].map(|all| all.iter().map(|member| member.name.clone()).collect::<Vec<_>>());

        let first = urgent.reports[0].0.by.id().filter(|id| urgent.reports.len() > 1 && Some(*id) != about);
        turn.post_to_each(
            first.into_iter().collect(),
            Draft::new(Kind::Notice, urgent.spoken(&turn.home)).timed(Timing::AnyHour),
        );
        if urgent.reports.len() == 1 {
            turn.did(say!(did_raise_urgent));
        } else {
            turn.did_for_good(say!(did_raise_urgent));
        }
        wellbeing::log_urgent(turn, about, urgent.words(&turn.home), told);
        send(turn, urgent.clone());
        // Whoever was on it had not heard this, so it repeats until someone answers again.
        if urgent.on_it.as_ref().is_some_and(|(who, _)| turn.me() != Some(who.id)) {
            turn.emit(UrgentEvent::Set(Box::new(Urgent { on_it: None, last_sent: now, ..urgent })));
        }
        let speech = say!(
            urgent_raised,
            number = turn.home.number_to_call(),
            reaching = Text::and(&reaching),
            unreachable = Text::and(&unreachable)
        );
        answer(
            speech,
            Raised { reaching, unreachable, emergency_number: turn.home.emergency_number().map(String::from) },
        )
    }
}

impl RaiseUrgent {
    /// An emergency is no time for a question: when in doubt it is about nobody, and so reaches everybody.
    fn about(&self, turn: &Turn) -> Option<MemberId> {
        match (
            &self.about,
            turn.home.circle.cared_for().filter(|member| member.is_living()).collect::<Vec<_>>().as_slice(),
        ) {
            (Some(said), _) => turn.named(said).ok().map(|member| member.id),
            // "Joe has collapsed" is not about the speaker, and "Joe, help" is not about Joe.
            (None, _) if turn.other_reported_on(None, &self.what).is_some() => None,
            (None, _) if turn.standing == Standing::CaredFor => turn.me(),
            (None, _) if turn.mentions(&self.what, say!(words_for_danger_to_the_house)) => None,
            (None, [only]) => Some(only.id),
            (None, _) => turn.about(None, &self.what).ok().flatten(),
        }
    }
}

/// Answer an urgent alert: "I'm on my way" (`on_it`), or "she's fine now" (`all_clear`). Everyone is told. For an ask
/// about an ordinary job, use respond_to_request.
#[derive(Deserialize, JsonSchema)]
struct RespondToAlert {
    /// on_it: the speaker is dealing with it. all_clear: it is over, or was a false alarm.
    answer: Answer,
    /// Anything that they want everyone to hear.
    note: Option<String>,
    /// Whom the alert is about, or "the house", if more than one is open.
    about: Option<String>,
}

#[derive(PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Answer {
    OnIt,
    AllClear,
}

impl Handler for RespondToAlert {
    const NAME: &str = "respond_to_alert";
    const TITLE: &str = "Answer an urgent alert";
    const WHO: Who = Who::MEMBERS;
    const EFFECT: Effect = Effect::Sets;
    type Answer = Nothing;

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let (mut urgent, me) = (self.find(turn)?, turn.member().clone());
        if me.care.supported || (self.answer == Answer::OnIt && !urgent.may_be_attended_by(&me)) {
            return refuse(say!(someone_else_must_answer));
        }
        turn.did_for_good(say!(did_answer_urgent));
        if self.answer == Answer::AllClear {
            stand_down(turn, urgent.id, self.note.map(|words| say!(step_note, words)));
            return done(say!(stood_down));
        }
        let is_news = urgent.on_it.as_ref().is_none_or(|(who, _)| who.id != me.id) && !urgent.far_away.contains(&me.id);
        let already = urgent.on_it.as_ref().map(|(who, _)| who.clone()).filter(|who| who.id != me.id);
        if me.far_away {
            urgent.far_away.retain(|id| *id != me.id);
            urgent.far_away.push(me.id);
        } else {
            (urgent.on_it, urgent.lapsed) = (Some((me.person(), turn.now)), None);
        }
        let is_covered = urgent.on_it.is_some();
        if is_news || self.note.is_some() {
            let text = say!(sent_on_it, who = &me.name, is_covered).then(self.note.map(|words| say!(step_note, words)));
            let news = Draft::new(Kind::Notice, text.then(say!(the_alert_was, words = urgent.words(&turn.home))));
            turn.post_to_each(
                urgent.concerned(&turn.home),
                news.about(Matter::Urgent(urgent.id)).timed(Timing::AnyHour),
            );
        }
        turn.emit(UrgentEvent::Set(Box::new(urgent)));
        done(say!(on_it_noted, is_covered, already = already.as_ref(), number = turn.home.number_to_call()))
    }
}

impl RespondToAlert {
    fn find(&self, turn: &Turn) -> Result<Urgent> {
        let mut open: Vec<_> = turn
            .home
            .urgents
            .0
            .iter()
            .filter(|urgent| urgent.concerned(&turn.home).contains(&turn.member().id))
            .collect();
        if let (Some(said), [_, _, ..]) = (&self.about, open.as_slice()) {
            let about = if turn.is_one_of(said, say!(words_for_the_house)) { None } else { Some(turn.named(said)?.id) };
            open.retain(|urgent| urgent.about == about);
        }
        let label = |urgent: &&Urgent| turn.home.name_of(urgent.about).map_or_else(|| say!(the_house), Text::from);
        match open.as_slice() {
            [] => house::urgent_question(turn).map_or_else(|| refuse(say!(no_alert_open)), ask),
            [only] => Ok(Urgent::clone(only)),
            several => which(several.iter().map(label), |choices| say!(which_alert, choices)),
        }
    }
}
