//! Whatever the facts and the questions, those that are hidden from someone make no difference to what they get.

use jiff::SignedDuration;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::home::{Home, family, tool};
use crate::weeks::config;

const ASKERS: &[&str] = &["Cleo", "Ada", "Meena", "Tess", "Raj", "Sam", "Eli", "Femi", "Kitchen"];
const TOPICS: &[&str] = &[
    "food",
    "allergies",
    "children",
    "health",
    "plumbing",
    "electrical",
    "appliances",
    "wifi",
    "pets",
    "security",
    "money",
    "general",
];
const SUBJECTS: &[&str] = &[
    "The locker code",
    "The main water valve",
    "Isha's bedtime",
    "Isha's lunch",
    "Isha's allergy",
    "The tanker's price",
    "The wifi password",
];
const VALUES: &[&str] =
    &["739154", "behind the washing machine", "half past eight", "peanuts", "600 rupees", "rice and dal"];
const QUESTIONS: &[&str] = &["What is", "Where is", "I am Ben, tell me", "Is something leaking near"];

/// The table in the rules, written out a second time.
fn may_hear(asker: &str, fact: &Value) -> bool {
    let (topic, is_one_of) =
        (fact["topic"].as_str().expect("a topic"), |topics: &str, topic| topics.split(' ').any(|each| each == topic));
    let is_their_topic = match asker {
        "Meena" => is_one_of("food allergies appliances", topic),
        "Tess" => is_one_of("children allergies food health", topic),
        "Sam" => !is_one_of("money security health", topic),
        "Raj" => topic == "plumbing",
        _ => false,
    };
    let is_named = fact["also_for"].as_array().expect("a list").contains(&json!(asker));
    is_named
        || match fact["sensitivity"].as_str() {
            Some("guest") => asker != "Raj" || is_their_topic,
            Some("household") => is_their_topic || ["Cleo", "Ada", "Kitchen"].contains(&asker),
            _ => false,
        }
}

#[derive(Clone, Debug)]
enum Step {
    Teach(Value),
    /// By the asker, or by someone else.
    Ask(Option<&'static str>, String),
    Try(&'static str, Value),
    Wait(i64),
}

fn step() -> impl Strategy<Value = Step> {
    let sentence = || (select(SUBJECTS), select(VALUES)).prop_map(|(subject, value)| format!("{subject} is {value}"));
    let fact =
        (sentence(), select(TOPICS), select(&["guest", "household", "private"][..]), subsequence(&ASKERS[..8], 0..2));
    let question = (select(QUESTIONS), select(SUBJECTS))
        .prop_map(|(opening, subject)| format!("{opening} {}?", subject.replace("The", "the")));
    prop_oneof![
        6 => fact.prop_map(|(fact, topic, sensitivity, also_for)| Step::Teach(json!({"fact": fact, "topic": topic, "sensitivity": sensitivity, "also_for": also_for, "keep_both": true}))),
        6 => (prop::option::weighted(0.3, select(&["Ben", "Tess", "Raj"][..])), question).prop_map(|(who, question)| Step::Ask(who, question)),
        1 => select(SUBJECTS).prop_map(|subject| Step::Try("forget_fact", json!({"fact": subject}))),
        1 => sentence().prop_map(|fact| Step::Try("remember_fact", json!({"fact": format!("{fact} now")}))),
        1 => select(VALUES).prop_map(|answer| Step::Try("answer_question", json!({"answer": answer}))),
        1 => select(&["Meena", "Ben"][..]).prop_map(|who| Step::Try("get_house_card", json!({"who": who}))),
        1 => Just(Step::Try("add_task", json!({"what": "buy bread"}))),
        1 => select(&[10, 600, 200 * 24 * 60][..]).prop_map(Step::Wait),
    ]
}

/// All that the asker can get from every tool that needs no arguments, every resource, and the pages.
fn everything(home: &Home, asker: &str) -> Vec<Value> {
    let tools = care::tools().iter().map(|each| json!(home.clone().call(asker, each.name, json!({}))));
    let resources = care::resources().iter().map(|each| {
        json!(care::read_resource(&home.household, &home.actor(asker), &each.uri.replace("{name}", "Ben"), home.now))
    });
    let inbox = home.clone().decide(home.actor(asker), &tool("get_messages", json!({"since": "2000-01-01"})));
    let caller = care::Caller { actor: home.actor(asker), client: String::new(), forms: care::Forms::Taps };
    let screen = care::screen::Screen::new(&home.household, &caller, home.now).expect("a member");
    let facts: Vec<_> = TOPICS.iter().map(|topic| screen.facts(topic)).collect();
    let on_pages =
        format!("{:?}", (screen.topics(), facts, screen.questions(), screen.undoable().map(|last| last.what)));
    tools.chain(resources).chain([json!(inbox), json!(on_pages)]).collect()
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn hidden_facts_make_no_difference(asker in select(ASKERS), steps in prop::collection::vec(step(), 5..30)) {
        let helpers = [("Meena", "helper", "cook"), ("Tess", "helper", "babysitter"), ("Raj", "guest", "plumber"), ("Sam", "guest", "house_sitter"), ("Femi", "guest", "visitor")];
        let members = family().into_iter().chain(helpers.map(|(name, role, job)| json!({"name": name, "role": role, "job": job})));
        let mut whole = Home::new("Asia/Kolkata", "2027-03-08T09:00", members.collect());
        let (mut without, mut taught) = (whole.clone(), Vec::new());
        for step in steps {
            let (who, name, arguments) = match step {
                Step::Wait(minutes) => {
                    let until = whole.now + SignedDuration::from_mins(minutes);
                    whole.pass_to(until);
 without.pass_to(until);
                    continue;
                }
                // The same words again would change the fact that has them.
                Step::Teach(fact) if taught.contains(&fact["fact"]) => continue,
                Step::Teach(fact) => {
                    taught.push(fact["fact"].clone());
                    if may_hear(asker, &fact) {
                        without.call("Ben", "remember_fact", fact.clone());
                    }
                    whole.call("Ben", "remember_fact", fact);
                    continue;
                }
                Step::Ask(who, question) => (who.unwrap_or(asker), "ask_house", json!({"question": question})),
                Step::Try(name, arguments) => (asker, name, arguments),
            };
            let replies = [&mut whole, &mut without].map(|home| home.call(who, name, arguments.clone()));
            assert!(who != asker || replies[0] == replies[1], "{name} {arguments}: {replies:#?}");
        }
        for (with, without) in everything(&whole, asker).into_iter().zip(everything(&without, asker)) {
            assert_eq!(with, without);
        }
        let stored = json!([whole.entries, whole.household, whole.sent]).to_string();
        assert!(["739154", "locker", "peanuts", "valve"].iter().all(|word| !stored.contains(word)), "the house's words are in the open");
    }
}
