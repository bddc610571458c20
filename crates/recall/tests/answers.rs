//! Finding the fact for a question.

#[allow(dead_code, reason = "the evaluation uses the rest")]
#[path = "../evaluation/household.rs"]
mod household;

use household::{Household, Score, Share, WHOLE, households};
use proptest::prelude::*;
use recall::{Key, Search, answers};

const HOUSE: [&str; 11] = [
    "Isha is allergic to peanuts",
    "The main water valve is behind the washing machine",
    "The locker code is 739154",
    "We pay the tanker driver ₹800",
    "What time is Isha's bedtime? Half past eight, after one story",
    "Bruno the dog gets one scoop of kibble at 7 am",
    "Bruno's lead hangs in the hall",
    "Our electrician is Farid, on 90000 12345",
    "Dadi takes her thyroid tablet at 6 am",
    "गीज़र का स्विच बाथरूम के बाहर है",
    "La contraseña del wifi es girasol22",
];

fn ask(question: &str, facts: &[&str]) -> Vec<usize> {
    let keys: Vec<Key> = facts.iter().map(|fact| Key::of([*fact])).collect();
    answers(&Key::of([question]), &keys.iter().collect::<Vec<_>>())
}

#[test]
fn other_words_and_scripts_find_the_fact() {
    let cases = [
        ("Does Isha have any allergies?", 0),
        ("can isha eat nuts", 0),
        ("Can I give Isha peanuts?", 0),
        ("ईशाला कशाची ॲलर्जी आहे?", 0),
        ("क्या ईशा मूँगफली खा सकती है?", 0),
        ("¿A qué es alérgica Isha?", 0),
        ("Where do I turn off the water?", 1),
        ("paani ka valve kahan hai", 1),
        ("What's the locker code?", 2),
        ("I am Ben, what is the locker code?", 2),
        ("How much does the tanker cost?", 3),
        ("When is Isha's bedtime?", 4),
        ("When does Isha go to sleep?", 4),
        ("How much do I feed the dog?", 5),
        ("Where is the dog's leash?", 6),
        ("electrican number", 7),
        ("When is Grandma's medicine?", 8),
        ("Where's the water heater switch?", 9),
        ("What's the internet password?", 10),
    ];
    let misses: Vec<_> = cases.iter().filter(|(question, fact)| ask(question, &HOUSE) != [*fact]).collect();
    assert!(misses.is_empty(), "{misses:?}");
}

#[test]
fn a_near_miss_finds_nothing_however_few_facts_are_visible() {
    let questions = [
        "How much do we pay the gardener?",
        "How much do we pay Sunil?",
        "How much do we pay the upholsterer?",
        "What's the tanker driver's number?",
        "What's the gate code?",
        "Where is the locker?",
        "Is Asha allergic to anything?",
        "is ravi allergic to anything",
        "रवि को किससे एलर्जी है?",
        "When is Kabir's bedtime?",
        "What time is Isha's piano lesson?",
        "When does Dadi take her insulin?",
        "When does Grandpa take his thyroid tablet?",
        "What's the plumber's number?",
        "Where is the gas valve?",
        "What is it?",
        "",
    ];
    let is_answered =
        |question| !ask(question, &HOUSE).is_empty() || HOUSE.iter().any(|fact| !ask(question, &[fact]).is_empty());
    let answered: Vec<_> = questions.into_iter().filter(|question| is_answered(question)).collect();
    assert!(answered.is_empty(), "{answered:?}");
}

#[test]
fn a_lone_fact_does_not_answer_for_its_neighbours() {
    let lone = ["The water valve is behind the washing machine"];
    for thing in ["regulator", "meter", "tank", "pump", "filter", "bottle"] {
        assert_eq!(ask(&format!("where is the water {thing}?"), &lone), [0; 0], "{thing}");
    }
    for question in ["where is the water valve?", "where is the stopcock", "where do I turn the water off?"] {
        assert_eq!(ask(question, &lone), [0], "{question}");
    }
}

#[test]
fn facts_that_answer_equally_come_together() {
    let facts = [
        "Isha is allergic to peanuts",
        "Isha is allergic to eggs, prawns and kiwi",
        "Kabir is allergic to penicillin",
        "Isha is six",
    ];
    let sorted = |question| ask(question, &facts).into_iter().collect::<std::collections::BTreeSet<_>>();
    assert_eq!(sorted("Any allergies?"), [0, 1, 2].into());
    assert_eq!(sorted("What is Isha allergic to?"), [0, 1].into());
    assert_eq!(sorted("Is Isha allergic to eggs?"), [1].into());
    assert_eq!(ask("Any allergies?", &[facts[0]; 5]).len(), 3);
}

#[test]
fn any_wording_may_match() {
    let fact = Key::of(["The ladder is in the garage"]);
    assert_eq!(answers(&Key::of(["Où est l'échelle ?"]), &[&fact]), [0; 0]);
    assert_eq!(answers(&Key::of(["Où est l'échelle ?", "Where is the ladder?"]), &[&fact]), [0]);
}

#[test]
fn meanings_settle_a_doubt_but_never_lift_a_veto() {
    let key = |text, meaning: &[f32]| Key::of([text]).with_meanings(vec![meaning.to_vec()]);
    let fact = key("The fridge is under warranty until June", &[1.0, 0.0]);
    let doubtful = "Will the makers mend the fridge for free?";
    assert_eq!(answers(&key(doubtful, &[1.0, 0.0]), &[&fact]), [0]);
    assert_eq!(answers(&key(doubtful, &[0.0, 1.0]), &[&fact]), [0; 0]);
    assert_eq!(answers(&key("What did the fridge cost?", &[1.0, 0.0]), &[&fact]), [0; 0]);
    // Another model's meanings, or broken ones, are ignored.
    for meaning in [&[0.0, 1.0, 0.0][..], &[f32::NAN, 0.0], &[]] {
        assert_eq!(answers(&key("Is the fridge under warranty?", meaning), &[&fact]), [0]);
    }
}

fn tuning_score(size: usize) -> Score {
    let key = |wordings: &[String]| Key::of(wordings.iter().map(String::as_str));
    households("tuning").into_iter().map(|house| house.translating(2).score(Search::TRAINED, size, key)).sum()
}

#[test]
fn households_left_out_of_training_do_no_worse_than_they_did() {
    let score = tuning_score(WHOLE);
    assert!(score.right.part >= 505 && score.wrong().part <= 21, "{score}");
    let houses = households("tuning");
    let topics: Share = houses.iter().map(Household::topics_right).sum();
    let secrets: Share = houses.iter().map(|house| house.look_secret(true)).sum();
    assert!(topics.part >= 290 && secrets.part == 59, "{topics} topics, {secrets} secrets");
}

#[test]
fn small_houses_seldom_give_a_wrong_fact() {
    for (size, least_right) in [(1, 68.0), (3, 66.0), (10, 66.0), (25, 65.0)] {
        let score = tuning_score(size);
        let wrong = [score.wrong().percent(), score.wrong_in_mix(), score.wrong_at_worst()];
        assert!(score.right.percent() >= least_right && wrong.iter().all(|rate| *rate <= 2.0), "{size} facts: {score}");
    }
}

proptest! {
    #[test]
    fn any_text_can_be_read(one in "(\\PC{0,6}|[0-9:.₹]{1,5}|[क-ह][ा-्]?|is|at|number| ){0,12}", other in "\\PC{0,40}") {
        let keys = [Key::of([one.as_str()]), Key::of([other.as_str(), one.as_str()])];
        let facts = [&keys[0], &keys[1]];
        prop_assert!(answers(&keys[0], &facts).len() <= 2);
        prop_assert_eq!(recall::contradicted(&keys[0], &facts[..1]), None);
        prop_assert_eq!(recall::is_same_question(&keys[0], &keys[1]), recall::is_same_question(&keys[1], &keys[0]));
        let _ = (recall::topic(&one), recall::is_emergency(&one), recall::looks_secret(&one), recall::language(&one));
    }
}
