use kinward::settings::Options;
use reqwest::Method;
use serde_json::json;

use crate::on_both_databases;
use crate::place::Place;
use crate::support::browser::{Browser, path_of};
use crate::support::process::run;
use crate::support::*;

on_both_databases!(a_shared_device_pairs_by_its_code_across_instances, a_lost_phone_is_signed_out_with_a_new_link);

async fn showing_a_code(url: &str) -> (Browser, String) {
    let mut device = Browser::new(url);
    device.post("/pair", &[]).await;
    let code = device.get("/pair").await.between("translate=\"no\">", "<").to_owned();
    (device, code)
}

async fn a_shared_device_pairs_by_its_code_across_instances(place: Place) {
    let (server, other) = (Running::on(&place).await, Running::on(&place).await);
    let family = Family::new(&server.app).await;
    let (mut cleo, mut ada) = (Browser::of(&server, &family, "Cleo").await, Browser::of(&server, &family, "Ada").await);
    let ((mut tablet, code), (mut bystander, _)) = (showing_a_code(&other.url).await, showing_a_code(&other.url).await);
    assert_eq!(tablet.post("/pair", &[]).await.location(), "/pair");

    let typed = code.to_lowercase().replace('-', " ");
    let pairing = [("_deed", "pair"), ("code", &*typed), ("shared", "hall tablet")];
    assert_eq!(ada.press("/settings", &pairing).await.status, 403);
    assert!(cleo.press("/settings", &pairing).await.speech().contains("will sign in"));
    assert!(cleo.press("/settings", &pairing).await.speech().contains("has run out"));
    bystander.post("/pair", &[]).await;
    assert_eq!(tablet.post("/pair?next=//other.example", &[]).await.location(), "/");
    assert!(tablet.is_signed_in().await && !bystander.is_signed_in().await);
    assert_eq!(tablet.get("/messages").await.status, 403);
    assert!(cleo.get("/settings").await.html.contains("hall tablet"));

    family.call(&server.app, "Ben", "change_member", json!({ "who": "Cleo", "role": "guest" })).await;
    assert!(!tablet.is_signed_in().await, "it lasts only while whoever let it in is family");
}

async fn a_lost_phone_is_signed_out_with_a_new_link(place: Place) {
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let (mut ben, mut lost) = (Browser::of(&server, &family, "Ben").await, Browser::of(&server, &family, "Cleo").await);
    let household = server.app.state(&family.id).await.unwrap().household.clone();
    let [bens, cleos] = ["Ben", "Cleo"].map(|name| household.member_called(name).unwrap().id.to_string());

    let refused = lost.press("/person", &[("_deed", "new_link"), ("id", &bens), ("lost", "true")]).await;
    assert!(!refused.html.contains("/join/") && ben.is_signed_in().await);
    let made = ben.press("/person", &[("_deed", "new_link"), ("id", &cleos), ("lost", "true")]).await;
    assert!(!lost.is_signed_in().await && server.app.sign_in(&family.tokens["Cleo"], None).await.unwrap().is_none());
    let mut new = Browser::new(&server.url);
    new.post(path_of(made.between("data-link>", "<")), &[]).await;
    assert!(new.is_signed_in().await);
    assert_eq!(times_sent(&place, "sent_invited_again").await, 3);
}

#[tokio::test]
async fn the_operator_can_do_the_same() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let mut lost = Browser::of(&server, &Family::new(&server.app).await, "Ben").await;
    let made = run(&place, &["invite", "--member", "ben", "--lost"]).unwrap();
    assert!(!lost.is_signed_in().await);
    lost.post(path_of(made["link"].as_str().unwrap()), &[]).await;
    assert!(lost.is_signed_in().await);
    assert!(run(&place, &["invite", "--member", "Zed"]).unwrap_err().contains("Nobody here is called Zed"));
}

#[tokio::test]
async fn a_member_ends_their_own_devices_and_nobody_elses() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let (mut cleo, mut stranger) = (
        Browser::of(&server, &family, "Cleo").await,
        Browser::of(&server, &Family::new(&server.app).await, "Ben").await,
    );
    let made = cleo.press("/settings", &[("_deed", "make_token"), ("name", "My editor")]).await;
    let token = token_in(&made.html).unwrap();
    let id_of = async |token| server.app.sign_in(token, None).await.unwrap().map(|pass| pass.credential().to_owned());
    let (hers, bens) = (id_of(token).await.unwrap(), id_of(&family.tokens["Ben"]).await.unwrap());
    let settings = cleo.get("/settings").await.html;
    assert!(settings.contains("My editor") && settings.contains(&hers) && !settings.contains(&bens));

    stranger.press("/settings", &[("_deed", "end_device"), ("id", &hers)]).await;
    cleo.press("/settings", &[("_deed", "end_device"), ("id", &bens)]).await;
    assert!(id_of(token).await.is_some() && id_of(&family.tokens["Ben"]).await.is_some());
    cleo.press("/settings", &[("_deed", "end_device"), ("id", &hers)]).await;
    assert_eq!(id_of(token).await, None);

    let mut copied = cleo.clone();
    cleo.press("/settings", &[("_deed", "sign_out")]).await;
    assert!(!copied.is_signed_in().await);
}

#[tokio::test]
async fn attempts_are_limited_for_each_address_that_our_own_proxy_names() {
    for (public_url, forwarding_counts) in [(None, false), (Some("https://care.example.org".parse().unwrap()), true)] {
        let place = Place::sqlite();
        let server = Running::with(Options { public_url, ..options(&place) }).await;
        let browser = Browser::new(&server.url);
        let status = async |path, from: String| {
            browser.request(Method::POST, path).header("X-Forwarded-For", from).send().await.unwrap().status()
        };
        for (path, most) in [("/join/guess", 60), ("/oauth/register", 30), ("/oauth/token", 120)] {
            for n in 0..=most {
                assert_eq!(status(path, format!("198.51.100.{n}, 192.0.2.1")).await == 429, n == most, "{path} {n}");
            }
            assert_eq!(status(path, "192.0.2.2".into()).await != 429, forwarding_counts);
        }
        assert!(!place.dump().await.holds("192.0.2.1"));
    }
}

#[tokio::test]
async fn signing_out_elsewhere_ends_what_the_lost_phone_had_begun() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let (mut lost, mut laptop) =
        (Browser::of(&server, &family, "Ben").await, Browser::of(&server, &family, "Ben").await);
    let (mut finders, code) = showing_a_code(&server.url).await;
    lost.press("/settings", &[("_deed", "pair"), ("code", &code)]).await;
    let made = lost.press("/circle", &[("_tool", "add_member"), ("name", "Zed"), ("role", "caregiver")]).await;

    laptop.press("/settings", &[("_deed", "sign_out_elsewhere")]).await;
    finders.post("/pair", &[]).await;
    finders.post(path_of(made.between("data-link>", "<")), &[]).await;
    assert_eq!(
        [laptop.is_signed_in().await, lost.is_signed_in().await, finders.is_signed_in().await],
        [true, false, false]
    );
}
