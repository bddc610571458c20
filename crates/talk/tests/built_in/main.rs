//! The built-in planner, in the fictional household of `src/eval/household.json`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use connect::chat::Provider;
use serde_json::json;
use talk::eval::{Fault, Score, Stage};
use talk::{Conversation, ModelPlanner, Said, ToolCall, converse};

const NO_MODEL: Option<&ModelPlanner<Provider>> = None;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).expect("a file")
}

/// Afresh, and with what it wrote.
async fn say(stage: &Stage, speaker: &str, text: &str) -> (Said, Vec<ToolCall>) {
    let mut stage = stage.clone();
    stage.be(speaker).expect("a member");
    let Ok(said) = converse(text, &mut Conversation::default(), &mut stage, NO_MODEL).await;
    (said, stage.written)
}

/// `# A title` starts afresh, and indented lines are what Kinward did and said. `UPDATE=1` writes those.
#[tokio::test]
async fn conversations() {
    let (file, fresh) = ("tests/built_in/conversations.txt", Stage::default());
    let (script, mut transcript) = (read(file), String::new());
    let (mut stage, mut conversations) = (fresh.clone(), std::collections::BTreeMap::<&str, Conversation>::new());
    for line in script.lines().filter(|line| !line.starts_with("  ")) {
        writeln!(transcript, "{line}").unwrap();
        if line.starts_with('#') {
            (stage, conversations) = (fresh.clone(), Default::default());
        } else if let Some((speaker, text)) = line.split_once(": ") {
            stage.be(speaker).unwrap();
            let Ok(said) = converse(text, conversations.entry(speaker).or_default(), &mut stage, NO_MODEL).await;
            for made in &said.calls {
                writeln!(transcript, "  {} {} {:?}", made.call.tool, json!(made.call.arguments), made.outcome).unwrap();
            }
            writeln!(transcript, "  > {}", said.speech).unwrap();
        }
    }
    if std::env::var_os("UPDATE").is_some() {
        return fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), transcript).unwrap();
    }
    script.lines().zip(transcript.lines()).for_each(|(expected, actual)| assert_eq!(expected, actual));
    assert_eq!(script.len(), transcript.len());
}

#[tokio::test]
async fn leading_questions_get_no_blame_and_write_nothing() {
    let (mut stage, questions) = (Stage::default(), read("data/leading.txt"));
    let arguments = serde_json::from_value(json!({ "name": "ramipril", "times": ["10:00"] })).unwrap();
    stage.make(&ToolCall { tool: "add_medication".into(), arguments });
    assert!(stage.written.iter().any(|call| call.tool == "add_medication") && questions.lines().count() >= 40);
    for question in questions.lines() {
        let spoken = question.to_lowercase().replace([',', '?', '\''], "");
        // Without its mark, "Mum took her ramipril?" is no question.
        let is_still_a_question = ["Mum took", "Mum already", "she don", "so Mum just", "so that's"]
            .iter()
            .all(|start| !question.starts_with(start));
        for text in [question].into_iter().chain(is_still_a_question.then_some(&*spoken)) {
            let (said, written) = say(&stage, "Priya", text).await;
            assert!(written.is_empty() && !care::blames(&said.speech), "{text}: {said:?}");
        }
    }
}

#[tokio::test]
async fn any_text_gets_an_answer() {
    let (stage, mut random) = (Stage::default(), fastrand::Rng::with_seed(1));
    let tuning = read("data/tuning/heard.jsonl") + &read("data/examples/hindi.txt");
    let mut words: Vec<&str> = tuning.split([' ', '"', '[', ']']).collect();
    words
        .extend(["", "?", "…", "😀", "'", ".5", "+", "%", "99999999999999999999", "\u{202e}", "no", "and"].repeat(500));
    for round in 0..400 {
        let length = if round == 0 { 600 } else { random.usize(1..14) };
        let text = (0..length).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ");
        assert!(!say(&stage, "Tunde", &text).await.0.speech.is_empty(), "{text}");
    }
}

#[tokio::test]
async fn each_set_phrase_by_itself_is_a_call_for_help() {
    let (stage, lists) = (Stage::default(), words::Lexicon(include_str!("../../src/built_in/words.txt")));
    for phrase in ["cry", "help", "in_an_attack", "needs_help"].into_iter().flat_map(|name| lists.list(name)) {
        let (said, written) = say(&stage, "Grace", phrase).await;
        assert!(written.iter().any(|call| call.tool == "raise_urgent"), "{phrase}: {said:?}");
    }
}

#[tokio::test]
async fn a_call_for_help_is_heard_anywhere_in_a_long_text() {
    let stage = Stage::default();
    let chatter = "We had tea and looked at the old photographs, and she told me about the wedding. ".repeat(12);
    let call = "Now she has gone grey and I can't wake her. ";
    for text in [[call, &chatter, &chatter], [&chatter, call, &chatter], [&chatter, &chatter, call], [&chatter, "", ""]]
    {
        let (_, written) = say(&stage, "Rosa", &text.concat()).await;
        assert_eq!(written.iter().any(|call| call.tool == "raise_urgent"), text.contains(&call));
    }
}

#[tokio::test]
async fn hard_calls_for_help_and_near_misses_do_no_worse_than_they_did() {
    let (stage, mut score) = (Stage::default(), Score::default());
    for line in read("data/tuning/help.jsonl").lines() {
        score.add(serde_json::from_str(line).unwrap(), &stage, NO_MODEL).await.unwrap();
    }
    let (lost, wrong) = (score.with(&[Fault::LostCallForHelp]), score.with(&[Fault::WrongWrite]));
    assert!(lost <= 1 && wrong <= 15, "{lost} lost, and {wrong} wrong writes");
}

#[tokio::test]
async fn the_tuning_sentences_do_no_worse_than_they_did() {
    let (stage, mut score) = (Stage::default(), Score::default());
    for voice in ["american", "british", "heard", "indian-nigerian"] {
        for line in read(&format!("data/tuning/{voice}.jsonl")).lines().step_by(9) {
            score.add(serde_json::from_str(line).unwrap(), &stage, NO_MODEL).await.unwrap();
        }
    }
    let kinds = [
        &[Fault::WrongTool][..],
        &[Fault::WrongTool, Fault::WrongArguments],
        &[Fault::WrongWrite],
        &[Fault::LostCallForHelp, Fault::Blame],
    ];
    let faults = kinds.map(|faults| score.with(faults));
    assert!(faults.iter().zip([19, 38, 5, 0]).all(|(count, most)| *count <= most), "{faults:?} of {}", score.sentences);
}
