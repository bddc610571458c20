//! The planner that needs no key, no download and no network. `docs/planner.md` describes it.

mod assent;
mod building;
mod calls;
mod caution;
mod courses;
mod gaps;
mod lists;
mod odds;
mod parts;
mod plan;
pub mod reading;
mod replies;
mod urgency;
mod verdict;

use care::{Outcome, Remark, Reply, Scene, Want};
use gaps::{is_for_a_new_job, lacking};
use plan::{Planner, Step};
use reading::Sentence;
use serde::{Deserialize, Serialize};

use crate::{Desk, Made, Said, ToolCall};

/// The last call, and what it left open: what "yes" or "no, Friday" would be about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    last: Option<ToolCall>,
    is_done: bool,
    needs_approval: bool,
    /// Of what it added.
    id: Option<String>,
    wants: Option<Want>,
    options: Vec<String>,
    open: Option<Open>,
}

/// What the planner itself has asked, in place of making the call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Open {
    Check,
    NewJob,
    Lacking(String),
}

impl Thread {
    /// Takes up from a call, whichever planner made it.
    pub fn after(call: &ToolCall, reply: &Reply) -> Self {
        let options = reply.data.get("options").and_then(|options| options.as_array()).into_iter().flatten();
        let slots =
            reply.data.get("slots").and_then(|slots| slots.as_array()).into_iter().flatten().map(|slot| &slot["from"]);
        Self {
            last: Some(call.clone()),
            is_done: reply.outcome == Outcome::Done,
            needs_approval: reply.approval().is_some(),
            id: reply.data.get("id").and_then(|id| id.as_str()).map(String::from),
            wants: reply.wants,
            options: options.chain(slots).filter_map(|option| option.as_str()).map(String::from).collect(),
            open: None,
        }
    }
}

pub async fn answer<D: Desk>(text: &str, thread: &mut Thread, desk: &mut D) -> Result<Said, D::Error> {
    let steps = plan(text, thread, &desk.scene());
    let (mut sentences, mut calls) = (Vec::new(), Vec::new());
    let is_adding_first = thread.open == Some(Open::NewJob) && steps.len() > 1;
    for step in steps {
        let (call, open) = match step {
            Step::Say(remark) => {
                // An aside leaves a question open, but a later yes must not be taken for one to a doubtful call.
                if remark == Remark::Dropped || thread.open == Some(Open::Check) {
                    *thread = Thread::default();
                }
                sentences.push(desk.scene().say(remark));
                continue;
            }
            Step::Check(call, taken) => {
                sentences.extend(taken.or_else(|| subject(&call).map(Remark::About)).map(|it| desk.scene().say(it)));
                (call, Some(Open::Check))
            }
            Step::Call(call) => (call.clone(), lacking(&call).map(Open::Lacking)),
        };
        let is_allowed = call.declared().is_some_and(|tool| tool.allows(desk.scene().standing()));
        let (outcome, open) = match open.filter(|_| is_allowed) {
            Some(open) => (Outcome::Question, Some(open)),
            None => {
                let reply = desk.call(&call).await?;
                *thread = Thread::after(&call, &reply);
                let is_new = reply.outcome == Outcome::Question && is_for_a_new_job(&call, &desk.scene());
                // The next reply names the job, and settles who is asked.
                let is_implied = is_adding_first && calls.is_empty() && reply.outcome == Outcome::Done;
                sentences.extend((!is_new && !is_implied).then_some(reply.speech));
                (reply.outcome, is_new.then_some(Open::NewJob))
            }
        };
        if let Some(open) = open {
            sentences.push(desk.scene().say(open.remark(&call)));
            *thread = Thread { last: Some(call.clone()), open: Some(open), ..Thread::default() };
        }
        calls.push(Made { call, outcome });
        // Whatever follows might depend on it, and only one question can be answered at a time.
        if outcome != Outcome::Done {
            break;
        }
    }
    Ok(Said { speech: sentences.join(" "), calls })
}

fn plan(text: &str, thread: &Thread, scene: &Scene) -> Vec<Step> {
    let planner = Planner::new(scene, thread);
    let sentence = Sentence::read(text.trim(), &planner.cast);
    if sentence.words.is_empty() {
        return vec![Step::Say(Remark::Unsure)];
    }
    let whole = planner.choose(&sentence);
    planner
        .reply(&sentence, &whole)
        .or_else(|| planner.course(&sentence, &whole).map(|step| vec![step]))
        .or_else(|| planner.parts(&sentence, &whole))
        .unwrap_or_else(|| planner.check_in(&sentence, &whole).into_iter().chain([whole.step.clone()]).collect())
}

/// The tool, or the argument that turns it into something else: a yes must not approve the opposite of what was meant.
fn deed(call: &ToolCall) -> String {
    let is_set = |name: &&str| call.arguments.get(*name).is_some_and(|value| *value != false);
    let turned = ["skipped", "stop", "cancel", "hand_back", "hold_until", "accept", "approve", "available"]
        .into_iter()
        .find(is_set);
    let answer = call.text("answer").filter(|_| call.tool == "respond_to_alert");
    turned.or(answer).unwrap_or(&call.tool).into()
}

fn subject(call: &ToolCall) -> Option<String> {
    let named =
        ["who", "medication", "name", "work", "appointment", "item"].into_iter().filter_map(|name| call.text(name));
    Some(named.filter(|said| *said != "me" && !words::is_vague(said)).collect::<Vec<_>>().join(", "))
        .filter(|all| !all.is_empty())
}

impl Open {
    fn remark(&self, call: &ToolCall) -> Remark {
        match self {
            Self::Check => Remark::Probably(deed(call)),
            Self::NewJob => Remark::NewJob(call.text("work").unwrap_or_default().into()),
            Self::Lacking(name) if ["at", "from", "to"].contains(&&**name) => Remark::Lacking("when".into()),
            Self::Lacking(name) => Remark::Lacking(name.clone()),
        }
    }
}

/// Whether the sentence is a call for help, which no other planner may leave unraised.
pub fn is_a_call_for_help(text: &str, scene: &Scene) -> bool {
    matches!(&plan(text, &Thread::default(), scene)[..], [Step::Call(call)] if call.tool == "raise_urgent")
}

/// Whether the sentence only asks, denies or plans, and so must not be logged as done.
pub fn reports_nothing(text: &str, scene: &Scene) -> bool {
    let thread = Thread::default();
    let planner = Planner::new(scene, &thread);
    let sentence = Sentence::read(text, &planner.cast);
    sentence.words.is_empty()
        || caution::asks(&sentence)
        || matches!(planner.choose(&sentence).label.name, "not_yet" | "ask_dose")
}

/// The speaker's own clear yes or no.
pub fn yes_or_no(text: &str, scene: &Scene) -> Option<bool> {
    let thread = Thread::default();
    let planner = Planner::new(scene, &thread);
    let choice = planner.choose(&Sentence::read(text, &planner.cast));
    assent::yes_or_no(choice.label).filter(|_| choice.chance >= verdict::GRAVE)
}
