use kinward::settings::Options;
use serde_json::json;

use crate::on_both_databases;
use crate::place::Place;
use crate::support::browser::{Browser, path_of};
use crate::support::*;

on_both_databases!(setup_asks_again_after_a_bad_answer_and_works_once);

const ANSWERS: [(&str, &str); 6] = [
    ("name", "Cleo"),
    ("cared_for", "Ada"),
    ("also_called", "Mum"),
    ("timezone", "Europe/London"),
    ("country", "US"),
    ("sharing", "ask_first"),
];

async fn link(server: &Running) -> String {
    path_of(&server.app.setup_link().await.unwrap().unwrap()).into()
}

async fn setup_asks_again_after_a_bad_answer_and_works_once(place: Place) {
    let server = Running::on(&place).await;
    let (link, of_an_earlier_start, mut cleo) = (link(&server).await, link(&server).await, Browser::new(&server.url));
    assert_eq!(cleo.post("/setup/guessed", &ANSWERS).await.status, 404);
    for wrong in [("timezone", "Mars/Olympus"), ("cared_for", "Cleo")] {
        let again = cleo.post(&link, &[&ANSWERS[..], &[wrong]].concat()).await;
        assert_eq!((again.status, again.value_of("also_called"), place.count("households").await), (400, "Mum", 0));
    }
    assert_eq!(cleo.post(&link, &ANSWERS).await.location(), "/start");
    assert!(cleo.get("/start").await.html.contains(&server.app.record().key().reveal()));
    for link in [link, of_an_earlier_start] {
        assert_eq!(Browser::new(&server.url).post(&link, &ANSWERS).await.status, 404);
    }
    assert_eq!(server.app.setup_link().await.unwrap(), None);

    let id = server.app.record().households().await.unwrap().remove(0);
    let token = server.app.create_token(&id, &kinward::app::Holder::Member("Cleo".into())).await.unwrap().token.secret;
    let family = Family { id, tokens: [("Cleo".into(), token)].into() };
    let home = family.call(&server.app, "Cleo", "get_started", json!({})).await.data;
    assert_eq!((&home["household"], &home["emergency_number"]), (&json!("Ada's family"), &json!("911")));
    assert_eq!(home["circle"][1]["care"]["sharing"]["red_flags"], "ask_first");
    let elsewhere = Browser::of(&server, &family, "Cleo").await.get("/start").await;
    assert!(elsewhere.status == 200 && !elsewhere.html.contains(&server.app.record().key().reveal()));
}

#[tokio::test]
async fn a_setup_link_ends_once_there_is_a_household() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let link = link(&server).await;
    Family::new(&server.app).await;
    assert_eq!(Browser::new(&server.url).post(&link, &ANSWERS).await.status, 404);
}

#[tokio::test]
async fn over_https_the_cookie_is_secure_and_the_page_is_in_the_browsers_language() {
    let place = Place::sqlite();
    let public_url = Some("https://care.example.org".parse().unwrap());
    let server = Running::with(Options { public_url, ..options(&place) }).await;
    let mut browser = Browser::new(&server.url);
    let request =
        browser.request(reqwest::Method::POST, &link(&server).await).header("Accept-Language", "fr, es-MX;q=0.8");
    let done = browser.send(request.body("name=Rosa&timezone=America/Mexico_City")).await;
    let cookie = done.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.starts_with("__Host-kinward=") && cookie.contains("Secure"), "{cookie}");
    assert!(browser.get("/").await.html.contains("<html lang=\"es\">"));
}
