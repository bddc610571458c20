//! The permission grid for HTTP. A new route fails this test until the grid has its lines.

use std::fmt::Write;

use care::Actor;
use kinward::app::{Device, Founding};
use reqwest::Method;
use serde_json::json;

use crate::support::browser::{Browser, encoded};
use crate::support::*;

const GRID: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/routes.txt");
const LEGEND: &str =
    "# The status that each caller gets. All but the last two have a cookie; `other` is a guest in another household.
# A POST carries its form token and a sentence. `in` is a redirect to the sign-in page, and `-` is a 405.
# What each tool allows is in crates/care/tests/snapshots/permissions.txt.";

#[tokio::test]
async fn every_route_is_in_the_grid() {
    let server = Running::demo().await;
    let members = json!([
        { "name": "cared-for", "role": "care_recipient" },
        { "name": "primary", "role": "primary_caregiver" },
        { "name": "caregiver", "role": "caregiver" },
        { "name": "carer", "role": "helper", "job": "carer" },
        { "name": "helper", "role": "helper", "job": "cook" },
        { "name": "guest", "role": "guest" },
        { "name": "expired", "role": "guest", "access_hours": 1 },
    ]);
    let found = async |members| {
        let (joining, clock) = (serde_json::from_value(members).unwrap(), Some("2027-03-08T09:00Z".parse().unwrap()));
        let founded =
            server.app.found(&Founding { name: "Grid".into(), timezone: "UTC".into(), clock, joining }).await.unwrap();
        Family { id: founded.household, tokens: founded.tokens.into_iter().collect() }
    };
    let family = found(members.clone()).await;
    let others =
        found(json!([{ "name": "Zed", "role": "primary_caregiver" }, { "name": "other", "role": "guest" }])).await;
    family.call(&server.app, "primary", "add_task", json!({ "what": "collect the parcel" })).await;
    let job = family.call(&server.app, "primary", "get_care_gaps", json!({})).await.data["gaps"][0]["id"].clone();

    let mut callers = Vec::new();
    for name in members.as_array().unwrap().iter().map(|member| member["name"].as_str().unwrap()) {
        callers.push((name, Browser::of(&server, &family, name).await));
    }
    let owner = server.app.state(&family.id).await.unwrap().household.member_called("primary").unwrap().id;
    let (tablet, mut device) = (Device::browser("a tablet".into(), owner), Browser::new(&server.url));
    let made = server.app.admit(&family.id, &Actor::Shared("tablet".into()), Some(&tablet)).await.unwrap().unwrap();
    device.cookies.insert("kinward".into(), made.token.secret);
    callers.extend([("device", device), ("other", Browser::of(&server, &others, "other").await)]);
    let mut tokens = Vec::new();
    for (_, browser) in &mut callers {
        tokens.push(browser.token().await);
    }
    callers.extend(["bearer", "nobody"].map(|name| (name, Browser::new(&server.url))));
    server.app.move_clock(&family.id, "2027-03-08T11:00Z".parse().unwrap()).await.unwrap();

    let mut grid = format!("{LEGEND}\n{:48}", "");
    callers.iter().for_each(|(name, _)| write!(grid, "{name:10}").unwrap());
    for (path, method) in server.paths.iter().flat_map(|path| [Method::GET, Method::POST].map(|method| (path, method)))
    {
        let address = path.replace("{name}", "app.css").replace(['{', '}'], "") + "?at=/&id=" + job.as_str().unwrap();
        // Forgets the attempts so far, which would soon reach their limit.
        server.app.record().prune(jiff::Timestamp::now() + jiff::SignedDuration::from_hours(2)).await.unwrap();
        let mut line = format!("\n{method:5}{path:43}", method = method.as_str());
        for (place, (name, browser)) in callers.iter().enumerate() {
            let form = encoded(&[("_token", tokens.get(place).map_or("", String::as_str)), ("_say", " ")]);
            let request = browser.request(method.clone(), &address).body(form);
            let request = if *name == "bearer" { request.bearer_auth(&family.tokens["primary"]) } else { request };
            let response = request.send().await.unwrap();
            let is_to_sign_in =
                response.headers().get("location").is_some_and(|to| to.as_bytes().starts_with(b"/sign-in"));
            match response.status().as_str() {
                _ if is_to_sign_in => write!(line, "{:10}", "in"),
                "405" => write!(line, "{:10}", "-"),
                status => write!(line, "{status:10}"),
            }
            .unwrap();
        }
        grid = grid.trim_end().to_owned() + &line;
    }
    let grid = grid.trim_end().to_owned() + "\n";
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(GRID, &grid).unwrap();
    }
    assert!(std::fs::read_to_string(GRID).unwrap() == grid, "If this is meant, run again with UPDATE=1:\n{grid}");
}
