use std::fs;
use std::process::Command;

use care::Standing;
use serde_json::{Value, json};

use crate::on_both_databases;
use crate::place::Place;
use crate::support::process::{Process, kinward, run};
use crate::support::*;

on_both_databases!(households_are_created_listed_and_erased, tokens_are_created_listed_and_revoked);

fn create(place: &Place, name: &str, timezone: &str) -> Result<Value, String> {
    run(place, &["household", "create", "--name", name, "--timezone", timezone, "--owner", "Ben"])
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

async fn households_are_created_listed_and_erased(place: Place) {
    let server = Running::on(&place).await;
    assert!(create(&place, "The Okafors", "Mars/Olympus").is_err());
    let (leaving, staying) =
        (create(&place, "The Okafors", "UTC").unwrap(), create(&place, "हमारा घर", "Asia/Kolkata").unwrap());
    let signs_in = async |made: &Value| server.app.sign_in(text(&made["token"]), None).await.unwrap().is_some();
    assert!(signs_in(&leaving).await);

    let erase = ["household", "erase", text(&leaving["household"]), "--yes"];
    assert!(run(&place, &erase[..3]).unwrap_err().contains("--yes"));
    assert!(signs_in(&leaving).await);
    run(&place, &erase).unwrap();
    assert!(!signs_in(&leaving).await && signs_in(&staying).await);
    assert!(!place.dump().await.holds("Okafors"));
    assert!(run(&place, &erase).unwrap_err().contains("no such household"));

    let listed =
        json!([{ "id": staying["household"], "name": "हमारा घर", "timezone": "Asia/Kolkata", "members": ["Ben"] }]);
    assert_eq!(run(&place, &["household", "list"]).unwrap()["households"], listed);
}

async fn tokens_are_created_listed_and_revoked(place: Place) {
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let create = |holder: &[&str]| run(&place, &[&["token", "create", "--household", &family.id], holder].concat());
    let standing = async |made: &Value| Some(server.app.sign_in(text(&made["token"]), None).await.unwrap()?.standing());
    for (kind, name, expected) in [
        ("member", "Cleo", Standing::Caregiver),
        ("shared", "kitchen speaker", Standing::Shared),
        ("sensor", "hall", Standing::Sensor),
    ] {
        let made = create(&[&format!("--{kind}"), name]).unwrap();
        assert_eq!(standing(&made).await, Some(expected));
        let listed = run(&place, &["token", "list"]).unwrap();
        let newest = listed["tokens"].as_array().unwrap().last().unwrap();
        assert_eq!((&newest["id"], text(&newest["kind"]), text(&newest["name"])), (&made["id"], kind, name));

        run(&place, &["token", "revoke", text(&made["id"])]).unwrap();
        assert_eq!(standing(&made).await, None);
        assert!(run(&place, &["token", "revoke", text(&made["id"])]).is_err());
    }
    assert!(create(&["--member", "Zed"]).unwrap_err().contains("Ada, Ben, Cleo"));
    for holder in [&[][..], &["--shared", " "], &["--member", "Ben", "--sensor", "hall"]] {
        assert!(create(holder).is_err(), "{holder:?}");
    }
}

#[test]
fn a_flag_beats_a_variable_which_beats_the_file() {
    let place = Place::sqlite();
    fs::write(place.folder.path().join("kinward.toml"), "public-url = 'https://file.example/'").unwrap();
    let url = |variable: Option<&str>, arguments: &[&str]| {
        let variables = variable.map(|url| ("KINWARD_PUBLIC_URL", url));
        Process::start(kinward(&place).envs(variables).args(arguments)).about["url"].clone()
    };
    let variable = Some("https://variable.example");
    assert_eq!(url(None, &[]), "https://file.example");
    assert_eq!(url(variable, &["serve"]), "https://variable.example");
    assert_eq!(url(variable, &["--public-url", "https://flag.example", "serve"]), "https://flag.example");
    assert_eq!(url(variable, &["serve", "--public-url", "https://flag.example"]), "https://flag.example");
}

#[test]
fn bad_settings_are_explained_without_showing_secrets() {
    let place = Place::sqlite();
    for (flag, value, advice) in [
        ("--listen", "8787", "like 127.0.0.1:8787"),
        ("--public-url", "care.example.org", "like https://"),
        ("--database-url", "mysql://me:hunter2@db", "like postgres://"),
        ("--data", env!("CARGO_BIN_EXE_kinward"), "takes a folder"),
        ("--rate-limit", "fast", "--rate-limit"),
        ("--config", "absent.toml", "absent.toml"),
        ("--colour", "blue", "--colour"),
    ] {
        let error = run(&place, &[flag, value]).unwrap_err();
        assert!(error.contains(advice) && !error.contains("hunter2"), "{error}");
    }
    assert_eq!(place.folder.path().read_dir().unwrap().count(), 0);

    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(
        run(&place, &["--listen", &taken.local_addr().unwrap().to_string()]).unwrap_err().contains("cannot listen")
    );

    fs::write(place.folder.path().join("kinward.toml"), "\ndatabase = 'postgres://me:hunter2@db'").unwrap();
    let error = run(&place, &["household", "list"]).unwrap_err();
    assert!(error.contains("line 2: unknown field `database`") && !error.contains("hunter2"), "{error}");
}

#[tokio::test]
async fn with_no_terminal_it_serves_says_what_to_do_and_stops_cleanly() {
    let place = Place::sqlite();
    let mut server = Process::start(&mut kinward(&place));
    assert!(text(&server.about["setup"]).contains("/setup/"));
    assert_eq!(http().get(format!("{}/health", server.url)).send().await.unwrap().status(), 200);
    assert!(Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap().success());
    assert!(server.child.wait().unwrap().success());
}
