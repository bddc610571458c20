//! What holds for every page. `interop` looks at them in a real browser.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use reqwest::Method;
use serde_json::json;

use crate::place::Place;
use crate::support::browser::{Browser, Page, encoded, path_of};
use crate::support::process::{Process, kinward};
use crate::support::*;

const MARKUP: &str = "<i x=\"1\" y='2'>";

/// Every page that can be reached by links, once for each path and set of parameters.
async fn wander(browser: &mut Browser) -> Vec<(String, Page)> {
    let (mut pages, mut seen, mut waiting) = (Vec::new(), BTreeSet::new(), vec!["/".to_owned(), "/welcome".into()]);
    while let Some(path) = waiting.pop() {
        let kind: String =
            path.split('&').map(|part| part.split_once("day=").map_or(part, |(before, _)| before)).collect();
        if !seen.insert(kind) {
            continue;
        }
        let page = browser.get(&path).await;
        for link in
            page.html.split(" href=\"").skip(1).map(|rest| rest.split('"').next().unwrap().replace("&#38;", "&"))
        {
            match link.chars().next() {
                Some('?') => waiting.push(path.split('?').next().unwrap().to_owned() + &link),
                Some('/') if !link.contains('.') => waiting.push(link),
                _ => {}
            }
        }
        pages.push((path, page));
    }
    pages
}

async fn with_a_medicine(server: &Running) -> Family {
    let family = Family::with_clock(&server.app, Some(jiff::Timestamp::now())).await;
    let medicine = json!({ "name": "Amlodipine", "times": ["19:30"], "stock": 40 });
    family.call(&server.app, "Ben", "add_medication", medicine).await;
    family
}

#[tokio::test]
async fn markup_stays_text_and_no_link_is_dead_for_any_role_in_any_language() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let (app, mut family, marked) =
        (&server.app, with_a_medicine(&server).await, |words: &str| format!("{words} {MARKUP}"));
    let (carer, guest) = (marked("Funmi"), marked("Raj"));
    for (tool, arguments) in [
        (
            "add_member",
            json!({ "name": carer, "role": "helper", "job": "carer", "phone": marked("555 0100"), "language": "hi" }),
        ),
        ("add_member", json!({ "name": guest, "role": "guest", "language": "mr", "urgent": true })),
        ("add_member", json!({ "name": marked("Obi"), "role": "care_recipient" })),
        ("change_member", json!({ "who": "Cleo", "language": "es" })),
        (
            "change_member",
            json!({ "who": "Ada", "allergies": [marked("nuts")], "needs": [marked("cane")], "contacts": [{ "name": marked("Dr"), "phone": MARKUP }] }),
        ),
        (
            "add_medication",
            json!({ "about": "Ada", "name": marked("Timolol"), "purpose": MARKUP, "strength": MARKUP, "instructions": MARKUP, "times": ["20:00"] }),
        ),
        ("add_task", json!({ "about": "Ada", "what": marked("buy rice") })),
        ("assign_obligation", json!({ "work": "buy rice", "who": guest })),
        ("set_routine", json!({ "about": "Ada", "what": marked("bins"), "times": ["21:00"], "mine": true })),
        (
            "record_appointment",
            json!({ "about": "Ada", "what": marked("eye clinic"), "at": "tomorrow at ten", "where": MARKUP }),
        ),
        ("add_note", json!({ "about": "Ada", "note": marked("She felt dizzy") })),
        (
            "daily_checkin",
            json!({ "about": "Ada", "mood": 4, "sleep_hours": 7, "readings": [{ "kind": "blood_pressure", "value": "130/85" }] }),
        ),
        ("notify_member", json!({ "who": "everyone", "message": MARKUP })),
        ("update_supply", json!({ "item": marked("gloves"), "count": 3, "new": true })),
        (
            "set_supplier",
            json!({ "name": marked("Chemist"), "windows": [{ "days": ["mon", "thu"], "from": "10:00", "to": "12:00" }] }),
        ),
        ("remember_fact", json!({ "fact": marked("The water valve is under the sink"), "sensitivity": "guest" })),
    ] {
        family.call(app, "Ben", tool, arguments).await;
    }
    let token = app.create_token(&family.id, &kinward::app::Holder::Member(guest.clone())).await.unwrap().token.secret;
    family.tokens.insert(guest.clone(), token);
    family.call(app, &guest, "ask_house", json!({ "question": marked("where is the ladder") })).await;
    family.try_call(app, "Ben", "remove_member", json!({ "who": carer }), None).await;
    family.call(app, "Ada", "raise_urgent", json!({ "what": marked("help") })).await;
    let takeover = Browser::of(&server, &family, "Ben").await.get("/board").await.html;
    assert!(takeover.contains("class=\"takeover\"") && !takeover.contains("<i x"));
    family.call(app, "Ben", "respond_to_alert", json!({ "answer": "on_it" })).await;

    let mut paths = BTreeSet::new();
    for name in ["Ben", "Cleo", "Ada", &carer, &guest] {
        for (path, page) in wander(&mut Browser::of(&server, &family, name).await).await {
            assert_eq!(page.status, 200, "{name} at {path}: {}", page.speech());
            assert!(
                !["<i x", "x=\"1\"", "y='2'", "{$"].iter().any(|raw| page.html.contains(raw)),
                "{name} at {path}: {}",
                page.html
            );
            assert!(
                page.headers["content-security-policy"]
                    .to_str()
                    .unwrap()
                    .starts_with("default-src 'none'; script-src 'self';")
            );
            assert_eq!(page.headers["cache-control"], "no-store");
            paths.extend(page.html.contains("&#60;i x").then(|| path.split('?').next().unwrap().to_owned()));
        }
    }
    assert!(paths.len() >= 20, "the markup reached only {paths:?}");
}

#[tokio::test]
async fn a_guests_pages_and_live_updates_tell_nothing_of_care_or_hidden_facts() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = with_a_medicine(&server).await;
    family.call(&server.app, "Ben", "add_member", json!({ "name": "Raj", "role": "guest", "job": "plumber" })).await;
    let mut raj = Browser::of(&server, &family, "Raj").await;
    let mut live = raj.request(Method::GET, "/live?at=/house").send().await.unwrap();
    assert_eq!(live.chunk().await.unwrap().unwrap(), "data: changed\n\n");
    for fact in ["The locker code is 739154", "Ada likes her rice soft"] {
        family.call(&server.app, "Ben", "remember_fact", json!({ "fact": fact })).await;
    }
    for (path, page) in wander(&mut raj).await {
        assert!(!["Ada", "Cleo", "Amlodipine", "739154"].iter().any(|word| page.html.contains(word)), "{path}");
    }
    assert_eq!(live.chunk().await.unwrap().unwrap(), "data: here\n\n");
    family.call(&server.app, "Ben", "remember_fact", json!({ "fact": "The water valve is under the sink" })).await;
    assert_eq!(live.chunk().await.unwrap().unwrap(), "data: changed\n\n");
}

#[tokio::test]
async fn a_form_needs_its_own_browsers_token_and_counts_once() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = with_a_medicine(&server).await;
    let (mut ben, mut cleo) = (Browser::of(&server, &family, "Ben").await, Browser::of(&server, &family, "Cleo").await);
    let (bens, cleos) = (ben.token().await, cleo.token().await);
    let form = |token| [("_token", token), ("_tool", "notify_member"), ("who", "Cleo"), ("message", "kettle")];
    assert_eq!((ben.post("/", &form("")).await.status, ben.post("/", &form(&cleos)).await.status), (403, 403));
    let from_another_port =
        ben.request(Method::POST, "/").header("Sec-Fetch-Site", "same-site").body(encoded(&form(&bens)));
    assert_eq!(ben.send(from_another_port).await.status, 403);
    assert_eq!(times_sent(&place, "kettle").await, 0);

    ben.post("/", &form(&bens)).await;
    place.execute(&format!("UPDATE results SET expires = expires - {}", 3_600_000_000_000_i64)).await;
    ben.post("/", &form(&bens)).await;
    assert_eq!(times_sent(&place, "kettle").await, 1);

    for _ in 0..2 {
        ben.post("/", &[("_token", &bens), ("_say", "tell Cleo the toaster is mended")]).await;
        ben.post("/", &[("_token", &bens), ("_deed", "make_token"), ("name", "My editor")]).await;
    }
    assert_eq!(
        (times_sent(&place, "toaster").await, place.count("credentials WHERE details LIKE '%My editor%'").await),
        (1, 1)
    );
}

#[tokio::test]
async fn an_approval_is_logged_as_a_tap_and_no_ticks_is_a_no() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = with_a_medicine(&server).await;
    let mut ben = Browser::of(&server, &family, "Ben").await;
    for (ticked, sent) in [("", 0), ("tell", 1)] {
        let parts =
            json!({ "remind": { "who": "Ada", "text": "kettle" }, "tell": { "who": "Cleo", "text": "kettle" } });
        family.try_call(&server.app, "Ben", "follow_up", parts, None).await;
        let page = ben.get("/").await;
        let form = [("id", page.value_of("id")), ("_was.parts", page.value_of("_was.parts")), ("parts", ticked)];
        let form = form.into_iter().filter(|(_, value)| !value.is_empty());
        ben.press("/", &form.chain([("_tool", "confirm_action"), ("approve", "true")]).collect::<Vec<_>>()).await;
        assert_eq!(times_sent(&place, "kettle").await, sent);
    }
    let audit = family.call(&server.app, "Ben", "get_approvals", json!({})).await;
    assert_eq!(audit.data["approvals"][0]["how"], "tap");
}

#[tokio::test]
async fn the_log_holds_no_name_health_detail_or_secret() {
    let place = Place::sqlite();
    let mut server = Process::start(kinward(&place).arg("serve").stderr(Stdio::piped()));
    let (mut browser, link) = (Browser::new(&server.url), server.about["setup"].as_str().unwrap().to_owned());
    browser.post(path_of(&link), &[("name", "Cleo"), ("cared_for", "Ada"), ("timezone", "UTC")]).await;
    let token = browser.token().await;
    place.execute("DROP TABLE events").await;
    let failed = browser.post("/", &[("_token", &token), ("_tool", "add_note"), ("note", "Ada was dizzy")]).await;
    assert_eq!(failed.status, 503);
    server.child.kill().unwrap();
    let mut log = String::new();
    server.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    let secrets = ["Cleo", "Ada", "dizzy", &token, &browser.cookies["kinward"], link.rsplit('/').next().unwrap()];
    assert!(log.contains("a page failed") && !secrets.iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn every_label_is_on_some_page() {
    fn text_under(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }
    let at = |path: &str| text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    let (code, labels) =
        (at("src/web") + &at("templates") + &at("../care/src/wording"), at("../care/locales/en/pages.ftl"));
    let names = labels.lines().filter_map(|line| Some(line.strip_prefix("page_")?.split_once(" =")?.0));
    let is_used = |name: &&str| {
        [format!(".{name}("), format!("Labels::{name}"), format!("\", {name}, ")].iter().any(|it| code.contains(it))
    };
    assert_eq!(names.filter(|name| !is_used(name)).collect::<Vec<_>>(), [""; 0]);
}
