use std::sync::Arc;

use jiff::SignedDuration;
use recall::{Key, Topic};
use schemars::JsonSchema;
use serde::Deserialize;

use super::fact::{Fact, Sensitivity, keys};
use super::question::{self, Question};
use super::teach::RememberFact;
use super::{HouseEvent, Words};
use crate::call::Need;
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::find::which;
use crate::id::SealId;
use crate::reply::{Done, Nothing, Result, ask, done, refuse};
use crate::time::hours;
use crate::turn::Turn;
use crate::wording::{Text, say};

/// How long an answer for the moment is given to others who ask.
const A_WHILE: SignedDuration = hours(12);

/// Answer a question that the house passed on to the speaker. The answer goes to whoever asked, and is kept as a fact.
/// It also takes a "yes" to "is this still right?". For an ask about a job, use respond_to_request; to teach something
/// that nobody asked, remember_fact.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AnswerQuestion {
    /// The speaker's own words.
    answer: Option<String>,
    /// Which question, in words or by who asked it, if more than one is waiting.
    question: Option<String>,
    /// Who else may hear it later, as in remember_fact.
    sensitivity: Option<Sensitivity>,
    /// True, in place of an answer, if the speaker will not give one. The asker is told only that.
    #[serde(default)]
    decline: bool,
}

pub(super) enum Waiting {
    Question(Arc<Question>),
    Recheck(Arc<Fact>),
}

impl Handler for AnswerQuestion {
    const NAME: &str = "answer_question";
    const TITLE: &str = "Answer a question to the house";
    const WHO: Who = Who::ARRANGERS;
    const EFFECT: Effect = Effect::Adds;
    const LOOKS_BACK: bool = true;
    type Answer = Nothing;

    fn need(&self, turn: &Turn) -> Option<Need> {
        Some(Need::Meanings(match self.find(turn).ok()? {
            Waiting::Question(question) => self.words(turn, &question)?.wordings(),
            Waiting::Recheck(_) => vec![self.answer.clone()?],
        }))
    }

    fn run(self, turn: &mut Turn) -> Result<Done> {
        let question = match self.find(turn)? {
            Waiting::Question(question) => question,
            Waiting::Recheck(fact) => return self.recheck(turn, &fact),
        };
        let (asker, who) = (question.asked.by.id(), Text::from(&question.asked.by));
        turn.did_for_good(say!(did_answer_question, who = who.clone()));
        if self.decline {
            question.close(turn, None);
            question::pass_on_those_left_waiting(turn);
            return done(say!(answer_declined, who));
        }
        let Some(words) = self.words(turn, &question) else {
            return ask(say!(what_is_the_answer, asked = question.spoken()));
        };
        let (key, known) = (words.key(turn.past.meanings.clone()), turn.known());
        let differs = recall::contradicted(&key, &keys(&known)).map(|place| Text::Sealed(known[place].fact.id));
        let mut fact = self.keep(turn, &question, &words, differs.is_some())?;
        // Whoever needed to ask will need it again, unless it is a secret.
        let left_out = asker.filter(|id| {
            fact.sensitivity != Sensitivity::Private
                && turn.home.circle.get(*id).is_some_and(|asker| !fact.reaches(Some(asker)))
        });
        if let Some(asker) = left_out {
            fact = Arc::new(Fact { also_for: [&fact.also_for[..], &[asker]].concat(), ..Fact::clone(&fact) });
            turn.emit(HouseEvent::Fact(Arc::clone(&fact)));
        }
        question.close(turn, Some(fact.id));
        question::settle_with(turn, &fact);
        let who = asker.filter(|id| turn.me() != Some(*id) && turn.home.circle.get(*id).is_some()).map(|_| who);
        done(match (fact.holds_until, differs) {
            (None, _) => say!(answer_sent, who).then(fact.audience(&turn.home)),
            (_, differs) => {
                let kept = differs.map_or_else(|| say!(answer_for_now), |old| say!(answer_differs, old));
                Text::from(who.map(|who| say!(answer_passed_on, who))).then(kept)
            }
        })
    }
}

impl Words {
    fn repeats(&self, other: &Self) -> bool {
        let question = |words: &Self| Key::of(words.answers.as_deref());
        self.text == other.text
            && other.answers.is_some()
            && recall::is_same_question(&question(self), &question(other))
    }
}

impl AnswerQuestion {
    fn words(&self, turn: &Turn, question: &Question) -> Option<Words> {
        let asked = turn.home.vault.get(question.id)?.words.in_language(turn.member().language()).0;
        Some(Words { answers: Some(asked.into()), ..Words::said(self.answer.clone()?, turn) })
    }

    /// The fact for this answer: the one that it repeats, or else a new one.
    fn keep(&self, turn: &mut Turn, question: &Question, words: &Words, contradicts: bool) -> Result<Arc<Fact>> {
        let same = turn.known().into_iter().find(|known| words.repeats(&known.opened.words)).map(|known| known.fact);
        if let Some(same) = same.filter(|same| self.sensitivity.is_none_or(|said| said == same.sensitivity)) {
            return Ok(Arc::clone(same));
        }
        let fact = Fact::of(turn, words, None, self.sensitivity, Vec::new());
        // What to do for one fever is not what to do for the next.
        let is_first_aid = question.urgent && matches!(fact.topic, Topic::Health | Topic::Children | Topic::Allergies);
        let is_passing = is_first_aid || turn.mentions(&words.wordings()[0], say!(words_for_the_moment));
        let holds_until = if contradicts { Some(turn.now) } else { is_passing.then(|| turn.now + A_WHILE) };
        Fact { holds_until, ..fact }.keep(turn, words)
    }

    fn recheck(self, turn: &mut Turn, fact: &Fact) -> Result<Done> {
        let (said, old) = (self.answer.unwrap_or_default(), Text::Sealed(fact.id));
        if turn.is_one_of(&words::tokens(&said).join(" "), say!(words_for_still_right)) {
            turn.emit(HouseEvent::Fact(Arc::new(Fact { checked: Some(turn.now), asked_again: None, ..fact.clone() })));
            turn.did_for_good(say!(did_confirm_fact));
            return done(say!(fact_confirmed));
        }
        let old_key = Vec::from_iter(turn.home.vault.get(fact.id).map(|opened| &opened.key));
        if recall::contradicted(&Key::of([said.as_str()]), &old_key).is_none() {
            return ask(say!(what_is_it_now, fact = old));
        }
        done(RememberFact::correction(said, turn.home.plain_voice(turn.now).word(&old)).run(turn)?.speech)
    }

    fn find(&self, turn: &Turn) -> Result<Waiting> {
        let mut waiting = waiting(turn);
        if waiting.is_empty() {
            return refuse(say!(no_question_waiting));
        }
        let meant = match self.question.as_deref().filter(|said| !words::is_vague(said)) {
            None => (0..waiting.len()).collect(),
            Some(said) => meant_by(turn, said, &waiting),
        };
        match meant.as_slice() {
            [only] => Ok(waiting.swap_remove(*only).0),
            _ => {
                let offered = waiting.iter().enumerate().filter(|(place, _)| meant.is_empty() || meant.contains(place));
                which(offered.map(|(_, (each, _))| each.label(turn)), |choices| say!(which_question, choices))
            }
        }
    }
}

pub(crate) fn waits_for_speaker(turn: &Turn) -> bool {
    !waiting(turn).is_empty()
}

pub(super) fn waiting<'a>(turn: &'a Turn) -> Vec<(Waiting, &'a Key)> {
    let questions = turn.home.house.questions.values().filter(|question| question.waits_for_speaker(turn));
    let questions = questions
        .filter_map(|question| Some((Waiting::Question(Arc::clone(question)), &turn.home.vault.get(question.id)?.key)));
    let rechecks = turn
        .known()
        .into_iter()
        .filter(|known| known.fact.is_being_checked() && known.fact.checker(&turn.home) == turn.me());
    questions.chain(rechecks.map(|known| (Waiting::Recheck(Arc::clone(known.fact)), &known.opened.key))).collect()
}

fn meant_by(turn: &Turn, said: &str, waiting: &[(Waiting, &Key)]) -> Vec<usize> {
    let those = |wanted: &dyn Fn(&Waiting) -> bool| {
        Some((0..waiting.len()).filter(|place| wanted(&waiting[*place].0)).collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
    };
    let (voice, asker) = (turn.home.plain_voice(turn.now), turn.named(said).ok().map(|member| member.id));
    let as_offered = those(&|each| voice.word(&each.label(turn)) == said);
    let by_asker = || {
        those(&|each| matches!(each, Waiting::Question(question) if asker.is_some() && question.asked.by.id() == asker))
    };
    let by_words = || {
        Some(recall::named(&Key::of([said]), &waiting.iter().map(|(_, key)| *key).collect::<Vec<_>>()))
            .filter(|all| !all.is_empty())
    };
    as_offered.or_else(by_words).or_else(by_asker).unwrap_or_default()
}

impl Waiting {
    fn id(&self) -> SealId {
        match self {
            Self::Question(question) => question.id,
            Self::Recheck(fact) => fact.id,
        }
    }

    pub(super) fn label(&self, turn: &Turn) -> Text {
        let who = if let Self::Question(question) = self {
            Text::from(&question.asked.by)
        } else {
            turn.home.name_of(turn.me()).into()
        };
        say!(done_by, what = say!(quoted, words = Text::Sealed(self.id())), who)
    }
}
