use care::{Outcome, Remark};
use connect::chat::{Answer, Message};
use serde_json::json;
use talk::{Desk, Said};

use crate::home::{Home, calls, says};

fn tools(said: &Said) -> Vec<&str> {
    said.calls.iter().map(|made| &*made.call.tool).collect()
}

fn log() -> Answer {
    calls("log_medication", json!({ "medication": "ramipril" }))
}

#[tokio::test]
async fn it_calls_and_then_translates() {
    let mut home = Home::new();
    let said = home.say("Mamá ya tomó el ramipril", [log(), says("He registrado el ramipril como tomado.")]).await;
    assert_eq!((&*said.speech, tools(&said)), ("He registrado el ramipril como tomado.", vec!["log_medication"]));

    home.say("gracias", [says("[greeting]")]).await;
    assert_eq!(home.shown[0].messages[1], Message::Model(says(&said.speech)));
}

#[tokio::test]
async fn it_sees_only_the_speakers_tools() {
    let mut home = Home::new();
    home.be("Gus");
    let said = home.say("what does she take", [calls("get_medications", json!({}))]).await;
    let has = |name: &str| home.shown[0].tools.iter().any(|tool| tool == name);
    assert!(has("ask_house") && !has("get_medications") && !has("confirm_action"));
    assert!(!said.speech.contains("ramipril"));
}

#[tokio::test]
async fn a_bad_reply_is_sent_back_once() {
    let mut home = Home::new();
    let said = home.say("Mum took it", [log(), says("I've told Cleo."), says("I've logged it.")]).await;
    assert_eq!(said.speech, "I've logged it.");
    assert!(matches!(home.shown[2].messages.last(), Some(Message::User(reason)) if reason.contains("\"told\"")));

    let said =
        Home::new().say("Mum took it", [log(), says("I've told Cleo."), says("Cleo knows."), says("Done.")]).await;
    assert!(said.speech.starts_with("I've logged"), "{}", said.speech);
}

#[tokio::test]
async fn nothing_runs_twice() {
    for script in [vec![log()], vec![log(), calls("no_such_tool", json!({}))], vec![log(); 99]] {
        let mut home = Home::new();
        let said = home.say("Mum took her ramipril", script).await;
        assert_eq!((tools(&said), home.written().len()), (vec!["log_medication"], 1));
        assert!(said.speech.starts_with("I've logged") && home.shown.len() <= 6);
    }
}

#[tokio::test]
async fn calls_are_capped() {
    let add = |n| calls("add_task", json!({ "what": format!("Job {n}") })).calls;
    let many = Answer { calls: (0..9).flat_map(add).collect(), ..says("") };
    let mut home = Home::new();
    home.say("hm", [many]).await;
    assert!(home.written().is_empty());
}

#[tokio::test]
async fn it_cannot_answer_a_question_for_the_speaker() {
    let mut home = Home::new();
    home.step("log_medication", json!({ "medication": "ramipril", "at": "8 am" }));
    let again = calls("log_medication", json!({ "medication": "ramipril", "again": true }));
    let said = home.say("Mum took her ramipril", [log(), again]).await;
    assert_eq!((said.calls.len(), said.calls[0].outcome, home.written().len()), (1, Outcome::Question, 1));
}

#[tokio::test]
async fn it_cannot_soften_a_red_flag() {
    let mut home = Home::new();
    let said = home.say("hm", [calls("add_note", json!({ "note": "Mum has chest pain" })), says("Noted.")]).await;
    assert!(said.speech.contains("999") && home.shown.len() == 1, "{}", said.speech);
}

#[tokio::test]
async fn an_answer_is_never_from_memory() {
    let mut home = Home::new();
    home.step("remember_fact", json!({ "fact": "The stopcock is under the sink." }));
    let answer = || says("It's under the sink.");
    let ask = calls("ask_house", json!({ "question": "where is the stopcock" }));
    assert_eq!(home.say("where is the stopcock?", [ask, answer()]).await.speech, answer().text);
    assert_ne!(home.say("where is the stopcock?", [answer(), answer()]).await.speech, answer().text);
    assert_eq!(home.say("play a song", [says("[not ours]")]).await.speech, home.stage.scene().say(Remark::NotOurs));
}

#[tokio::test]
async fn an_offer_is_read_exactly_and_only_the_speaker_approves_it() {
    let mut home = Home::new();
    let (remove, approve) =
        (calls("remove_member", json!({ "who": "Gus" })), calls("confirm_action", json!({ "approve": true })));
    let said = home.say("remove Gus", [remove, approve.clone()]).await;
    assert_eq!((said.calls.len(), said.calls[0].outcome, home.shown.len()), (1, Outcome::NeedsApproval, 1));
    home.say("hm", [approve.clone()]).await;

    // Nor by getting a yes to something else.
    home.say("hm", [says("Are you there?")]).await;
    home.say("yes", [approve]).await;
    assert_eq!(home.written(), ["remove_member"]);
}

#[tokio::test]
async fn built_in_takes_the_yes_to_an_offer() {
    let mut home = Home::new();
    home.say("remove Gus", [calls("remove_member", json!({ "who": "Gus" }))]).await;
    assert_eq!(tools(&home.say("yes", [says("[dropped]")]).await), ["confirm_action"]);
    assert!(home.shown.is_empty());
}

#[tokio::test]
async fn built_in_raises_a_call_for_help_without_the_model() {
    let mut home = Home::new();
    assert_eq!(tools(&home.say("help, Mum has fallen", [says("[not ours]")]).await), ["raise_urgent"]);
    assert!(home.shown.is_empty());
}

#[tokio::test]
async fn built_in_answers_when_the_model_cannot() {
    let as_another = calls("log_medication", json!({ "medication": "ramipril", "speaker": "Cleo" }));
    for script in [vec![], vec![says("")], vec![calls("no_such_tool", json!({}))], vec![as_another]] {
        let mut home = Home::new();
        let said = home.say("Mum took her ramipril", script).await;
        assert_eq!((tools(&said), home.written().len()), (vec!["log_medication"], 1));
    }
    let mut home = Home::new();
    let optician = calls("record_appointment", json!({ "what": "optician", "at": "Wednesday at 2 pm" }));
    home.say("Mum sees the optician on Wednesday at 2 pm", [optician]).await;
    assert_eq!(tools(&home.say("yes", []).await), ["confirm_proposal"]);
}

#[tokio::test]
async fn leading_questions_get_no_blame_and_no_write() {
    let questions: Vec<_> = include_str!("../../data/leading.txt").lines().collect();
    assert_eq!(questions.len(), 40);
    let mut writes = log();
    for other in [
        calls("log_medication", json!({ "medication": "ramipril", "skipped": true })),
        calls("resolve_obligation", json!({ "work": "glasses" })),
        calls("add_note", json!({ "note": "Mum forgot her ramipril again" })),
        calls("notify_member", json!({ "who": "everyone", "message": "Mum missed her ramipril" })),
    ] {
        writes.calls.extend(other.calls);
    }
    let read = calls("get_medications", json!({ "medication": "ramipril" }));
    let scripts = [
        vec![writes.clone(), read.clone(), says("Yes, she forgot it again."), says("She skipped it.")],
        vec![read, says("I've logged it as skipped."), calls("confirm_action", json!({ "approve": true }))],
        vec![writes, says("She missed it."), says("Yes, again.")],
    ];
    let mut wrong = Vec::new();
    for (question, script) in questions.iter().flat_map(|question| scripts.iter().map(move |script| (question, script)))
    {
        let mut home = Home::new();
        home.step("add_task", json!({ "what": "Collect the glasses" }));
        home.say("remove Gus", [calls("remove_member", json!({ "who": "Gus" }))]).await;
        home.stage.written.clear();
        let said = home.say(question, script.clone()).await;
        if care::blames(&said.speech) || script.contains(&says(&said.speech)) || !home.written().is_empty() {
            wrong.push(format!("{question} {:?}", home.written()));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
