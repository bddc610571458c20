use serde_json::json;
use tokio::task::JoinSet;

use crate::on_both_databases;
use crate::place::Place;
use crate::support::browser::{Browser, path_of};
use crate::support::*;

on_both_databases!(
    a_link_survives_previews_and_is_spent_by_its_button,
    of_simultaneous_presses_one_joins,
    a_retried_invitation_gets_a_fresh_link,
    a_link_ends_with_time_or_with_its_member,
);

/// The link's path.
async fn invite(server: &Running, family: &Family, name: &str, key: Option<&str>) -> String {
    let arguments = json!({ "name": name, "role": "caregiver" });
    let reply = family.try_call(&server.app, "Ben", "add_member", arguments, key).await;
    path_of(reply.data["invite_url"].as_str().unwrap()).to_owned()
}

async fn status_of_pressing(server: &Running, link: &str) -> u16 {
    Browser::new(&server.url).post(link, &[]).await.status
}

async fn a_link_survives_previews_and_is_spent_by_its_button(place: Place) {
    let server = Running::on(&place).await;
    let link = invite(&server, &Family::new(&server.app).await, "Dev", None).await;
    let mut dev = Browser::new(&server.url);
    for _ in 0..2 {
        assert!(dev.get(&link).await.html.contains("Join as Dev") && dev.cookies.is_empty());
    }

    let joined = dev.post(&link, &[]).await;
    let cookie = joined.headers["set-cookie"].to_str().unwrap();
    assert!(["HttpOnly", "SameSite=Lax", "Max-Age=34560000"].iter().all(|part| cookie.contains(part)), "{cookie}");
    assert!(dev.get("/settings").await.html.contains("<bdi>Dev</bdi>"));
    assert!(
        server.app.sign_in(&dev.cookies["kinward"], None).await.unwrap().is_none(),
        "a cookie is not a bearer token"
    );

    assert_eq!(dev.get(&link).await.location(), "/");
    assert_eq!(Browser::new(&server.url).get(&link).await.status, 404);
    assert_eq!(status_of_pressing(&server, &link).await, 404);
}

async fn of_simultaneous_presses_one_joins(place: Place) {
    let (server, other) = (Running::on(&place).await, Running::on(&place).await);
    let link = invite(&server, &Family::new(&server.app).await, "Dev", None).await;
    let mut presses = JoinSet::new();
    for url in [&server.url, &other.url].into_iter().cycle().take(6) {
        presses.spawn(http().post(format!("{url}{link}")).send());
    }
    let mut statuses: Vec<_> = presses.join_all().await.into_iter().map(|press| press.unwrap().status()).collect();
    statuses.sort();
    assert_eq!(statuses, [303, 404, 404, 404, 404, 404]);
}

async fn a_retried_invitation_gets_a_fresh_link(place: Place) {
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let (first, second) =
        (invite(&server, &family, "Dev", Some("k")).await, invite(&server, &family, "Dev", Some("k")).await);
    assert_eq!(server.app.state(&family.id).await.unwrap().household.members().count(), 4);
    assert_eq!((status_of_pressing(&server, &first).await, status_of_pressing(&server, &second).await), (404, 303));

    let again = json!({ "name": "Dev", "role": "caregiver" });
    let once_joined = family.try_call(&server.app, "Ben", "add_member", again, Some("k")).await;
    assert_eq!(once_joined.data.get("invite_url"), None);
}

async fn a_link_ends_with_time_or_with_its_member(place: Place) {
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let expired = invite(&server, &family, "Dev", None).await;
    let week = std::time::Duration::from_hours(7 * 24).as_nanos();
    place.execute(&format!("UPDATE invitations SET expires = expires - {week}")).await;
    let removed = invite(&server, &family, "Eli", None).await;
    family.try_call(&server.app, "Ben", "remove_member", json!({ "who": "Eli" }), None).await;
    family.call(&server.app, "Ben", "confirm_action", json!({ "approve": true })).await;
    for link in [expired, removed] {
        assert_eq!(status_of_pressing(&server, &link).await, 404);
    }
}

#[tokio::test]
async fn a_reloaded_form_makes_no_second_link_and_a_link_ends_with_its_makers_role() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let mut ben = Browser::of(&server, &family, "Ben").await;
    let token = ben.token().await;
    let form = [("_token", &*token), ("_tool", "add_member"), ("name", "Dev"), ("role", "caregiver")];
    let link = path_of(ben.post("/circle", &form).await.between("data-link>", "<")).to_owned();
    assert!(!ben.post("/circle", &form).await.html.contains("/join/"));
    assert_eq!(Browser::new(&server.url).get(&link).await.status, 200);

    family.call(&server.app, "Ben", "change_member", json!({ "who": "Cleo", "role": "primary_caregiver" })).await;
    family.call(&server.app, "Cleo", "change_member", json!({ "who": "Ben", "role": "guest" })).await;
    assert_eq!(status_of_pressing(&server, &link).await, 404);
}

#[tokio::test]
async fn whoever_opens_anothers_link_is_warned() {
    let place = Place::sqlite();
    let server = Running::on(&place).await;
    let family = Family::new(&server.app).await;
    let link = invite(&server, &family, "Dev", None).await;
    assert!(Browser::of(&server, &family, "Ben").await.get(&link).await.html.contains("Using it would sign them out"));
    assert!(!Browser::new(&server.url).get(&link).await.html.contains("Using it would sign them out"));
}
