//! What OAuth must refuse. `interop` has the official client, the conformance suite and Alexa's documented steps.

use std::collections::BTreeMap;

use care::Standing;
use kinward::settings::Options;
use serde_json::{Value, json};
use url::Url;

use crate::on_both_databases;
use crate::place::Place;
use crate::support::browser::{Browser, encoded};
use crate::support::process::{call, run};
use crate::support::*;

on_both_databases!(a_replayed_code_ends_its_consent, a_reused_refresh_token_ends_its_consent);

/// The pair in RFC 7636, appendix B.
const VERIFIER: &str = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
const CHALLENGE: &str = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
const BACK: &str = "https://assistant.example/back";

type Changes<'a> = &'a [(&'a str, &'a str)];

struct Scene {
    server: Running,
    family: Family,
    cleo: Browser,
    client: String,
}

fn with<'a>(usual: Changes<'a>, changes: Changes<'a>) -> String {
    let all: BTreeMap<_, _> = usual.iter().chain(changes).copied().collect();
    encoded(&all.into_iter().filter(|(_, value)| !value.is_empty()).collect::<Vec<_>>())
}

fn parameter(url: &str, name: &str) -> Option<String> {
    Url::parse(url).unwrap().query_pairs().find(|(other, _)| other == name).map(|(_, value)| value.into())
}

async fn register(server: &Running, uris: Value) -> Value {
    let metadata = json!({ "client_name": "Helpful", "redirect_uris": uris, "token_endpoint_auth_method": "none" });
    http().post(format!("{}/oauth/register", server.url)).json(&metadata).send().await.unwrap().json().await.unwrap()
}

impl Scene {
    async fn new(place: &Place) -> Self {
        let server = Running::on(place).await;
        let family = Family::new(&server.app).await;
        let client =
            register(&server, json!([BACK, "http://localhost:1234/back"])).await["client_id"].as_str().unwrap().into();
        Self { cleo: Browser::of(&server, &family, "Cleo").await, server, family, client }
    }

    fn asking(&self, changes: Changes) -> String {
        let resource = self.server.app.settings().mcp_url();
        let usual = [
            ("client_id", &*self.client),
            ("redirect_uri", BACK),
            ("response_type", "code"),
            ("code_challenge", CHALLENGE),
            ("code_challenge_method", "S256"),
            ("resource", &resource),
            ("state", "a b&c"),
        ];
        format!("/oauth/authorize?{}", with(&usual, changes))
    }

    async fn code(&mut self, used_by: &str) -> String {
        let back = self.cleo.press(&self.asking(&[]), &[("answer", "allow"), ("use", used_by)]).await;
        assert_eq!(parameter(back.location(), "state").as_deref(), Some("a b&c"));
        assert_eq!(parameter(back.location(), "iss").as_ref(), Some(&self.server.app.settings().public_url));
        parameter(back.location(), "code").unwrap()
    }

    /// The tokens, or the error's code.
    async fn post(&self, path: &str, usual: Changes<'_>, changes: Changes<'_>) -> Result<Value, String> {
        let body = with(&[usual, &[("client_id", &self.client)]].concat(), changes);
        let response = http().post(format!("{}{path}", self.server.url)).body(body).send().await.unwrap();
        let (is_ok, body) = (response.status() == 200, response.json::<Value>().await.unwrap_or_default());
        if is_ok { Ok(body) } else { Err(body["error"].as_str().unwrap().into()) }
    }

    async fn redeem(&self, code: &str, changes: Changes<'_>) -> Result<Value, String> {
        let usual =
            [("grant_type", "authorization_code"), ("code", code), ("code_verifier", VERIFIER), ("redirect_uri", BACK)];
        self.post("/oauth/token", &usual, changes).await
    }

    async fn refresh(&self, tokens: &Value, changes: Changes<'_>) -> Result<Value, String> {
        let usual = [("grant_type", "refresh_token"), ("refresh_token", tokens["refresh_token"].as_str().unwrap())];
        self.post("/oauth/token", &usual, changes).await
    }

    async fn connect(&mut self, used_by: &str) -> Value {
        let code = self.code(used_by).await;
        self.redeem(&code, &[]).await.unwrap()
    }

    async fn standing(&self, token: &Value) -> Option<Standing> {
        self.server.app.sign_in(token.as_str().unwrap(), None).await.unwrap().map(|pass| pass.standing())
    }
}

async fn a_replayed_code_ends_its_consent(place: Place) {
    let mut scene = Scene::new(&place).await;
    let (code, other) = (scene.code("own").await, register(&scene.server, json!([BACK])).await);
    assert_eq!(scene.standing(&json!(code)).await, None);
    for (change, error) in [
        (("code_verifier", CHALLENGE), "invalid_grant"),
        (("code_verifier", ""), "invalid_request"),
        (("redirect_uri", "http://localhost:1234/back"), "invalid_grant"),
        (("resource", "https://other.example/mcp"), "invalid_target"),
        (("client_id", other["client_id"].as_str().unwrap()), "invalid_grant"),
        (("client_id", "nobody"), "invalid_client"),
        (("grant_type", "password"), "unsupported_grant_type"),
        (("grant_type", "client_credentials"), "unauthorized_client"),
    ] {
        assert_eq!(scene.redeem(&code, &[change]).await.unwrap_err(), error, "{change:?}");
    }
    let tokens = scene.redeem(&code, &[]).await.unwrap();
    assert_eq!(scene.standing(&tokens["access_token"]).await, Some(Standing::Caregiver));
    assert_eq!(scene.redeem(&code, &[]).await.unwrap_err(), "invalid_grant");
    assert_eq!(scene.standing(&tokens["access_token"]).await, None);
    assert!(!place.dump().await.holds(&code));
}

async fn a_reused_refresh_token_ends_its_consent(place: Place) {
    let mut scene = Scene::new(&place).await;
    let (first, other) = (scene.connect("own").await, register(&scene.server, json!([BACK])).await);
    assert_eq!(scene.standing(&first["refresh_token"]).await, None);
    assert_eq!(
        scene.refresh(&first, &[("client_id", other["client_id"].as_str().unwrap())]).await.unwrap_err(),
        "invalid_grant"
    );
    let second = scene.refresh(&first, &[]).await.unwrap();
    assert!(scene.standing(&first["access_token"]).await.is_some(), "a request in flight is not cut off");

    assert_eq!(scene.refresh(&first, &[]).await.unwrap_err(), "invalid_grant");
    assert_eq!(scene.refresh(&second, &[]).await.unwrap_err(), "invalid_grant");
    assert_eq!(scene.standing(&second["access_token"]).await, None);
}

#[tokio::test]
async fn codes_and_access_tokens_run_out() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let (tokens, code) = (scene.connect("own").await, scene.code("own").await);
    place.execute(&format!("UPDATE tokens SET expires = expires - {}", 3_600_000_000_000_i64)).await;
    assert_eq!(scene.redeem(&code, &[]).await.unwrap_err(), "invalid_grant");
    assert_eq!(scene.standing(&tokens["access_token"]).await, None);
    assert!(scene.standing(&scene.refresh(&tokens, &[]).await.unwrap()["access_token"]).await.is_some());
}

#[tokio::test]
async fn a_bad_request_gets_no_code_and_sends_nobody_anywhere() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    for (change, error) in [
        (("client_id", "nobody"), None),
        (("redirect_uri", "https://assistant.example/back/"), None),
        (("redirect_uri", "https://assistant.example:8443/back"), None),
        (("redirect_uri", "https://assistant.example.other.example/back"), None),
        (("redirect_uri", "http://localhost:1234/other"), None),
        (("redirect_uri", ""), None),
        (("resource", "https://other.example/mcp"), Some("invalid_target")),
        (("code_challenge", ""), Some("invalid_request")),
        (("code_challenge_method", "plain"), Some("invalid_request")),
        (("scope", "mcp:service"), Some("invalid_scope")),
        (("response_type", "token"), Some("unsupported_response_type")),
    ] {
        let path = scene.asking(&[change]);
        for page in [scene.cleo.get(&path).await, scene.cleo.press(&path, &[("answer", "allow"), ("use", "own")]).await]
        {
            let offered = page.html.contains("error=").then(|| page.between("error=", "&"));
            assert_eq!((page.status, offered), (400, error), "{change:?}");
        }
    }
    assert_eq!(place.count("tokens WHERE purpose = 'code'").await, 0);
    assert_eq!(scene.cleo.get(&scene.asking(&[("redirect_uri", "http://localhost:50000/back")])).await.status, 200);
    for uri in ["http://assistant.example/back", "javascript:alert(1)", "https://assistant.example/#part", "back"] {
        assert_eq!(register(&scene.server, json!([uri])).await["error"], "invalid_redirect_uri", "{uri}");
    }
}

#[tokio::test]
async fn only_a_signed_in_members_own_yes_counts() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let (path, allow) = (scene.asking(&[]), [("answer", "allow"), ("use", "own")]);
    assert!(Browser::new(&scene.server.url).post(&path, &allow).await.location().starts_with("/sign-in?next=%2Foauth"));
    assert_eq!(scene.cleo.post(&path, &allow).await.status, 403);
    let denied = scene.cleo.press(&path, &[("answer", "deny"), ("use", "own")]).await;
    assert_eq!(parameter(denied.location(), "error").as_deref(), Some("access_denied"));
    let mut ada = Browser::of(&scene.server, &scene.family, "Ada").await;
    assert_eq!(ada.press(&path, &[("answer", "allow"), ("use", "shared")]).await.status, 403);
    assert_eq!(place.count("tokens WHERE purpose = 'code'").await, 0);
}

#[tokio::test]
async fn the_record_names_the_client_and_a_shared_speaker_is_nobody() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let tokens = scene.connect("shared").await;
    assert_eq!(scene.standing(&tokens["access_token"]).await, Some(Standing::Shared));
    call(&scene.server.url, tokens["access_token"].as_str().unwrap(), 1, "add_task", json!({ "what": "buy rice" }))
        .await
        .unwrap();
    let story = scene.family.call(&scene.server.app, "Ben", "get_provenance", json!({ "subject": "buy rice" })).await;
    let step = &story.data["trail"][0];
    assert_eq!((&step["who"], &step["client"]), (&json!("someone at the kitchen speaker"), &json!("Helpful")));
}

#[tokio::test]
async fn a_consent_ends_by_revocation_by_the_operator_or_with_its_member() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let other = register(&scene.server, json!([BACK])).await;
    for kind in ["access_token", "refresh_token"] {
        let tokens = scene.connect("own").await;
        let token = [("token", tokens[kind].as_str().unwrap())];
        scene.post("/oauth/revoke", &token, &[("client_id", other["client_id"].as_str().unwrap())]).await.unwrap();
        assert!(scene.standing(&tokens["access_token"]).await.is_some());
        scene.post("/oauth/revoke", &token, &[]).await.unwrap();
        assert!(scene.standing(&tokens["access_token"]).await.is_none() && scene.refresh(&tokens, &[]).await.is_err());
    }

    let tokens = scene.connect("own").await;
    assert_eq!(run(&place, &["client", "list"]).unwrap()["clients"][0]["client_id"], json!(scene.client));
    run(&place, &["client", "remove", &scene.client]).unwrap();
    assert_eq!(scene.standing(&tokens["access_token"]).await, None);

    scene.client = other["client_id"].as_str().unwrap().into();
    let tokens = scene.connect("shared").await;
    scene.family.try_call(&scene.server.app, "Ben", "remove_member", json!({ "who": "Cleo" }), None).await;
    scene.family.call(&scene.server.app, "Ben", "confirm_action", json!({ "approve": true })).await;
    assert!(scene.standing(&tokens["access_token"]).await.is_none() && scene.refresh(&tokens, &[]).await.is_err());
}

#[tokio::test]
async fn a_metadata_document_at_a_private_address_is_not_fetched() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let own_server = format!("https://localhost:{}/client.json", scene.server.app.settings().listen.port());
    let page = scene.cleo.get(&scene.asking(&[("client_id", &own_server)])).await;
    assert!(page.status == 400 && page.html.contains("its address is a private one"), "{}", page.html);
}

#[tokio::test]
async fn the_challenge_header_can_be_left_out() {
    for www_authenticate in [None, Some(false)] {
        let place = Place::sqlite();
        let server = Running::with(Options { www_authenticate, ..options(&place) }).await;
        let refused = http().post(format!("{}/mcp", server.url)).send().await.unwrap();
        let challenge = refused.headers().get("www-authenticate").map(|value| value.to_str().unwrap());
        assert_eq!(
            challenge.map(|value| value.contains("resource_metadata=")),
            www_authenticate.is_none().then_some(true)
        );
    }
}

#[tokio::test]
async fn a_flood_from_its_address_does_not_stop_a_good_client() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let tokens = scene.connect("own").await;
    while scene.redeem("junk", &[]).await.unwrap_err() != "temporarily_unavailable" {}
    assert!(scene.refresh(&tokens, &[]).await.is_ok());
}

#[tokio::test]
async fn the_consent_page_says_where_the_code_will_go() {
    let place = Place::sqlite();
    let mut scene = Scene::new(&place).await;
    let (by_an_app, on_loopback) = ("x-browser-https://other.example/back", "http://localhost:1/back");
    let client = register(&scene.server, json!([BACK, by_an_app, on_loopback])).await;
    for (uri, shown) in [(BACK, "assistant.example"), (by_an_app, by_an_app), (on_loopback, "an app on this device")] {
        let path = scene.asking(&[("client_id", client["client_id"].as_str().unwrap()), ("redirect_uri", uri)]);
        assert!(scene.cleo.get(&path).await.html.contains(&format!("go back to {shown}.")), "{uri}");
    }
}
