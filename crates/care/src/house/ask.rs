use std::sync::Arc;

use recall::{Key, Topic};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fact::{Known, Sensitivity, Told, keys};
use super::question::{Question, Stage};
use super::teach::check_has_words;
use super::{HouseEvent, Words};
use crate::call::Need;
use crate::caller::Who;
use crate::catalogue::{Effect, Handler};
use crate::circle::Member;
use crate::id::SealId;
use crate::messages::Timing;
use crate::reply::{Done, Result, answer};
use crate::turn::Turn;
use crate::wording::{Text, say};

/// Of one person's, that wait for an answer.
const MOST_OPEN: usize = 50;
/// Past this many, a question that the house answers is no longer listed.
const MOST_KEPT: usize = 2000;

/// Ask what this household has been taught: where things are, how they work, who eats what, whom to call. It answers
/// only from what the speaker may hear; with no good match it passes the question to the primary caregiver. Give only
/// what it returns, and never guess. For someone's health or medicines today, use get_care_summary or
/// get_medications. Not for general knowledge.
#[derive(Deserialize, JsonSchema)]
pub(super) struct AskHouse {
    /// In the speaker's own words and language.
    question: String,
    /// Your translation of it, if it is not in English.
    in_english: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Found {
    facts: Vec<Told>,
    /// Whether it now waits for the primary caregiver.
    escalated: bool,
    urgent: bool,
}

impl Handler for AskHouse {
    const NAME: &str = "ask_house";
    const TITLE: &str = "Ask the house";
    const WHO: Who = Who::MEMBERS_AND_DEVICES;
    const EFFECT: Effect = Effect::Adds;
    const LOOKS_BACK: bool = true;
    type Answer = Found;

    fn need(&self, turn: &Turn) -> Option<Need> {
        Some(Need::Meanings(self.words(turn).wordings()))
    }

    fn run(self, turn: &mut Turn) -> Result<Done<Found>> {
        check_has_words(&self.question, "question")?;
        let words = self.words(turn);
        let (key, wordings) = (words.key(std::mem::take(&mut turn.past.meanings)), words.wordings());
        let urgent = wordings.iter().any(|wording| recall::is_emergency(wording));
        let known = turn.known();
        let mut given: Vec<_> = recall::answers(&key, &keys(&known)).into_iter().map(|place| known[place]).collect();
        let is_answered = !given.is_empty();
        given.extend(allergies(turn, &known, &given, &key, &wordings));
        let (spoken, voice) = (given.iter().map(|known| known.spoken(turn)).collect::<Vec<_>>(), turn.voice());
        let (facts, given): (_, Vec<_>) = given.iter().map(|known| (known.told(&voice), known.fact.id)).unzip();
        let spoken = Text::from(spoken).then(on_the_sheet(turn, &wordings));
        let help = urgent.then(|| say!(house_emergency, number = turn.home.number_to_call()));

        let primaries: Vec<_> =
            turn.home.circle.primaries().map(|member| member.id).filter(|id| turn.me() != Some(*id)).collect();
        // Knowing where the washing machine is does not stop it leaking.
        if (is_answered && !urgent) || primaries.is_empty() {
            if turn.home.house.questions.len() < MOST_KEPT {
                note(turn, &words, if is_answered { Stage::Answered } else { Stage::Unanswered }, false, given);
            }
            let speech = Text::from((!is_answered).then(|| say!(house_does_not_know))).then(spoken).then(help);
            return answer(speech, Found { facts, escalated: false, urgent: false });
        }
        escalate(turn, &words, urgent, given)?;
        let delays = turn.delays(&primaries[..1], if urgent { Timing::AnyHour } else { Timing::Waking });
        let who = turn.home.names(primaries);
        let speech = match is_answered {
            true => spoken.then(say!(house_also_asking, who)),
            false => say!(house_passed_on, who, urgent, can_reply = turn.me().is_some()).then(delays).then(spoken),
        };
        answer(speech.then(help), Found { facts, escalated: true, urgent })
    }
}

impl AskHouse {
    fn words(&self, turn: &Turn) -> Words {
        let translations = self
            .in_english
            .iter()
            .filter(|english| **english != self.question)
            .map(|english| ("en".into(), english.clone()));
        Words { translations: translations.collect(), ..Words::said(self.question.clone(), turn) }
    }
}

/// Whether it has an answer for the speaker, going by words alone.
pub(crate) fn knows(turn: &Turn, question: &str) -> bool {
    !recall::answers(&Key::of([question]), &keys(&turn.known())).is_empty()
}

/// All of someone's allergies go with anything about their food, even when the question itself has no answer.
fn allergies<'a>(
    turn: &Turn,
    known: &[Known<'a>],
    given: &[Known],
    question: &Key,
    wordings: &[String],
) -> Vec<Known<'a>> {
    let on_food: Vec<_> =
        given.iter().filter(|known| matches!(known.fact.topic, Topic::Food | Topic::Allergies)).collect();
    if on_food.is_empty() && !wordings.iter().any(|wording| recall::is_about_food(wording)) {
        return Vec::new();
    }
    let texts: Vec<_> =
        on_food.iter().flat_map(|known| known.opened.words.wordings()).chain(wordings.to_vec()).collect();
    // "Mum" in one fact is "Ada" in another.
    let members: Vec<_> =
        turn.home.members().filter(|member| texts.iter().any(|text| member.is_mentioned_in(text))).collect();
    let is_theirs = |Known { opened, .. }: &Known| {
        on_food
            .iter()
            .map(|known| &known.opened.key)
            .chain([question])
            .any(|key| recall::shares_a_name(key, &opened.key))
            || members.iter().any(|member| opened.words.wordings().iter().any(|text| member.is_mentioned_in(text)))
    };
    let is_new = |allergy: &Known| given.iter().all(|other| other.fact.id != allergy.fact.id);
    known
        .iter()
        .filter(|known| known.fact.topic == Topic::Allergies && is_new(known) && is_theirs(known))
        .copied()
        .collect()
}

/// Those on someone's own sheet, and those that the house was taught about them. A sheet is printed, so none is private.
pub(crate) fn allergies_of(turn: &Turn, person: &Member) -> Vec<String> {
    let is_theirs = |Known { fact, opened }: &Known| {
        let names_them = opened.words.wordings().iter().any(|text| person.is_mentioned_in(text));
        fact.topic == Topic::Allergies && fact.sensitivity != Sensitivity::Private && names_them
    };
    let taught =
        turn.known().into_iter().filter(is_theirs).map(|known| turn.voice().word(&Text::Sealed(known.fact.id)));
    person.care.allergies.iter().cloned().chain(taught).collect()
}

/// Likewise those on an emergency sheet, for someone who may hear it.
fn on_the_sheet(turn: &Turn, wordings: &[String]) -> Vec<Text> {
    let is_relevant =
        wordings.iter().any(|wording| recall::is_about_food(wording) || recall::topic(wording) == Topic::Allergies);
    let people = turn
        .home
        .circle
        .cared_for()
        .filter(|person| !person.care.allergies.is_empty() && turn.knows_health_of(person.id));
    let named = people.filter(|person| is_relevant && wordings.iter().any(|wording| person.is_mentioned_in(wording)));
    named
        .map(|person| {
            say!(allergies_on_sheet, whose = turn.home.whose(person.id), allergies = Text::and(&person.care.allergies))
        })
        .collect()
}

fn note(turn: &mut Turn, words: &Words, stage: Stage, urgent: bool, given: Vec<SealId>) -> Arc<Question> {
    let question = Arc::new(Question { id: turn.new_unseen_id(), asked: turn.said(), stage, urgent, chased: 0, given });
    turn.emit(HouseEvent::Question(Arc::clone(&question)));
    turn.seal(question.id, words, Vec::new());
    question
}

/// The same open question is not sent twice, unless it has become urgent.
fn escalate(turn: &mut Turn, words: &Words, urgent: bool, given: Vec<SealId>) -> Result<()> {
    let key = &words.key(Vec::new());
    let is_mine = |question: &Question| question.asked.by.is_same(&turn.speaker);
    let is_recent =
        |question: &Question| !urgent || (question.urgent && turn.now - question.asked.at < crate::time::hours(1));
    let alike: Vec<_> = turn
        .open_questions()
        .filter(|(question, other)| is_recent(question) && recall::is_same_question(key, other))
        .collect();
    if alike.iter().any(|(question, _)| is_mine(question)) {
        return Ok(());
    }
    let is_first = alike.is_empty();
    if !urgent {
        turn.check_room(turn.open_questions().filter(|(question, _)| is_mine(question)).count(), MOST_OPEN)?;
    }
    let question = note(turn, words, Stage::Waiting, urgent, given);
    if is_first {
        question.pass_on(turn);
    }
    Ok(())
}
