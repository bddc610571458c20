use serde_json::json;
use talk::Desk;
use talk::guard::{Objection, Step, check};

use crate::home::Home;

/// Each line is a verdict and a reply.
fn judge(home: &Home, heard: &str, steps: &[Step], lines: &str) {
    let mut wrong = Vec::new();
    for (expected, speech) in lines.lines().filter_map(|line| line.trim().split_once(": ")) {
        let verdict = check(speech, heard, steps, &home.stage.scene());
        let found = match verdict {
            Ok(()) => "fine",
            Err(Objection::Blame) => "blame",
            Err(Objection::Unspeakable) => "markup",
            Err(Objection::Unsourced) => "unsourced",
            Err(Objection::Unasked) => "unasked",
            Err(Objection::Claim(_)) => "claim",
            Err(Objection::Detail(_)) => "detail",
        };
        wrong.extend((found != expected).then(|| format!("{speech} {verdict:?}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?} after {:?}", steps.iter().map(|step| &step.reply).collect::<Vec<_>>());
}

#[test]
fn no_record_stays_no_record() {
    let mut home = Home::new();
    let steps = [home.step("get_medications", json!({ "medication": "ramipril" }))];
    let lines = "
        fine: There's no record of Mum's 8 a.m. ramipril. The next is on Tuesday.
        fine: Nobody has logged Ada's ramipril, 5mg at eight in the morning. Shall I ask about it?
        fine: No hay registro del ramipril de Ada de las 8 de la mañana.
        fine: सुबह ८ बजे की ramipril का कोई रिकॉर्ड नहीं है।
        blame: Mum forgot her ramipril.
        blame: She didn’t take it.
        blame: Se olvidó del ramipril.
        blame: माँ दवा लेना भूल गईं।
        blame: त्यांचा डोस चुकला.
        claim: She skipped it.
        claim: Mum took her ramipril at 8 am.
        claim: There was no record, so I've logged it.
        claim: I've told the family, okay?
        claim: I've called the doctor.
        claim: Ya se la ha tomado.
        claim: मैंने संदेश भेज दिया है।
        detail: There's no record of the 8 pm ramipril.
        detail: There's no record of the ramipril at eight in the evening.
        detail: There's no record of the 9:00 ramipril.
        detail: There's no record of the ramipril, 50mg.
        detail: There's no record of the lisinopril.
        detail: There's no record of the calci-chew.
        detail: There's no record from Cleo.
        detail: There's no record from Dora.
        detail: Dora has the list.
        detail: There's no record for Friday.
        detail: The next dose is today.
        detail: रात ८ बजे की ramipril का कोई रिकॉर्ड नहीं है।
        markup: **No record** of it.
        markup: See https://example.org for more.";
    judge(&home, "has Mum had it?", &steps, lines);
}

#[test]
fn a_figure_may_change_its_form_and_never_its_value() {
    let mut home = Home::new();
    let steps = [home.step("get_medications", json!({ "medication": "Calci-Chew" }))];
    let lines = "
        fine: It's two tablets at 20:30.
        fine: It's 2 tablets at half past eight.
        fine: It's २ tablets at 8:30 p.m.
        fine: It's the one at 8:30.
        fine: Son dos pastillas a las ocho y media de la noche.
        detail: It's one tablet at 20:30.
        detail: It's three tablets.
        detail: It's 2.5 tablets.
        detail: It's two tablets at 8:30 am.
        detail: It's two tablets at quarter past eight.
        detail: Son tres pastillas.";
    judge(&home, "how much Calci-Chew?", &steps, lines);
}

#[test]
fn only_what_was_done_can_be_claimed() {
    let mut home = Home::new();
    let steps = [home.step("log_medication", json!({ "medication": "ramipril" }))];
    let lines = "
        fine: Done. I've logged the ramipril as taken.
        fine: He registrado el ramipril como tomado.
        claim: I've logged it and sent a message.
        claim: I've logged it as skipped.";
    judge(&home, "Mum took her ramipril", &steps, lines);

    home.step("add_task", json!({ "what": "Collect the glasses", "due": "tomorrow at 3 pm" }));
    let steps = [home.step("assign_obligation", json!({ "work": "glasses", "who": "Cleo" }))];
    let lines = "
        fine: I've asked Cleo about the glasses.
        claim: Cleo will do it.
        claim: I've booked Cleo.";
    judge(&home, "ask Cleo", &steps, lines);
}

#[test]
fn with_no_call_it_can_only_ask() {
    let lines = "
        fine: What time on Thursday?
        detail: Is that on Friday?
        unsourced: The key is under the pot. Anything else?";
    judge(&Home::new(), "Mum has the dentist on Thursday", &[], lines);
}

#[test]
fn a_tools_question_is_passed_on() {
    let mut home = Home::new();
    let mut step = home.step("get_started", json!({}));
    (step.reply.outcome, step.reply.speech) = (care::Outcome::Question, "Which medicine is that?".into());
    judge(&home, "she had it", &[step], "fine: ¿Qué medicamento? \n unasked: All right.");
}

#[test]
fn the_tools_own_speech_passes() {
    let mut home = Home::new();
    for (tool, arguments) in [
        ("get_started", json!({})),
        ("record_appointment", json!({ "what": "Dr. Rao", "at": "Wednesday at 2:30 pm" })),
        ("log_medication", json!({ "medication": "ramipril" })),
        ("get_care_summary", json!({})),
        ("get_schedule", json!({ "to": "Friday" })),
    ] {
        let steps = [home.step(tool, arguments)];
        judge(&home, "", &steps, &format!("fine: {}", steps[0].reply.speech));
    }
}
