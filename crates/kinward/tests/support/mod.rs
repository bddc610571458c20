//! The real server for tests: in this process, or as the built binary. Every person in the tests is fictional.
#![allow(dead_code, reason = "each test binary uses its own share")]

pub mod browser;
#[path = "../../../record/tests/store/place.rs"]
pub mod place;
pub mod process;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use care::{Call, Forms, Outcome, Reply};
use jiff::Timestamp;
use kinward::app::{App, Founding};
use kinward::server::Server;
use kinward::settings::Options;
use place::Place;
use serde_json::{Map, Value, json};

/// A server in this process, started the way that `main` starts it. It stops when dropped.
pub struct Running {
    pub app: App,
    pub url: String,
    pub paths: Vec<&'static str>,
}

impl Running {
    pub async fn on(place: &Place) -> Self {
        Self::with(options(place)).await
    }

    pub async fn with(options: Options) -> Self {
        Self::run(Server::open(&options).await.unwrap())
    }

    pub async fn demo() -> Self {
        Self::run(Server::demo(&loopback()).await.unwrap())
    }

    fn run(server: Server) -> Self {
        let (app, paths) = (server.app().clone(), server.paths());
        tokio::spawn(server.run());
        Self { url: format!("http://{}", app.settings().listen), app, paths }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.app.stopping().cancel();
    }
}

fn loopback() -> Options {
    Options { listen: Some(([127, 0, 0, 1], 0).into()), rate_limit: Some(0), ..Options::default() }
}

pub fn options(place: &Place) -> Options {
    Options { data: Some(place.folder.path().into()), database_url: place.database_url.clone(), ..loopback() }
}

/// The call path with no worker, as a command has it.
pub async fn app(place: &Place) -> App {
    let options = options(place);
    App::new(options.open_record().await.unwrap(), options.settings(options.listen()).unwrap())
}

pub fn http() -> reqwest::Client {
    connect::http::builder().tls_certs_only([]).no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap()
}

pub fn object(value: Value) -> Map<String, Value> {
    serde_json::from_value(value).unwrap()
}

pub fn members() -> Value {
    json!([
        { "name": "Ada", "role": "care_recipient" },
        { "name": "Ben", "role": "primary_caregiver" },
        { "name": "Cleo", "role": "caregiver" },
    ])
}

#[derive(Clone)]
pub struct Family {
    pub id: String,
    pub tokens: BTreeMap<String, String>,
}

impl Family {
    pub async fn new(app: &App) -> Self {
        Self::with_clock(app, None).await
    }

    /// Its home is in a zone where it is now early evening, so that quiet hours hold nothing, even nine hours back.
    pub async fn with_clock(app: &App, clock: Option<Timestamp>) -> Self {
        let hour = Timestamp::now().in_tz("UTC").unwrap().hour();
        let hours_east = (18 - hour + 36) % 24 - 12;
        let timezone = format!("Etc/GMT{:+}", -hours_east);
        let joining = serde_json::from_value(members()).unwrap();
        let founding = Founding { name: "The Okafors".into(), timezone, clock, joining };
        let founded = app.found(&founding).await.unwrap();
        Self { id: founded.household, tokens: founded.tokens.into_iter().collect() }
    }

    /// Makes a call that must end in `done`.
    pub async fn call(&self, app: &App, who: &str, tool: &str, arguments: Value) -> Reply {
        let reply = self.try_call(app, who, tool, arguments, None).await;
        assert_eq!(reply.outcome, Outcome::Done, "{tool}: {}", reply.speech);
        reply
    }

    pub async fn try_call(&self, app: &App, who: &str, tool: &str, arguments: Value, key: Option<&str>) -> Reply {
        let pass = app.sign_in(&self.tokens[who], None).await.unwrap().unwrap();
        let call = Call::tool(tool, object(arguments)).unwrap();
        app.call(&pass, "tests", Forms::Unavailable, call, key.map(str::as_bytes)).await.unwrap()
    }

    /// Ben sends Cleo a message: the plainest write there is.
    pub async fn tell_cleo(&self, app: &App, message: &str) -> Reply {
        self.call(app, "Ben", "notify_member", json!({ "who": "Cleo", "message": message })).await
    }

    /// Everything ever sent to `who`.
    pub async fn inbox(&self, app: &App, who: &str) -> Vec<Value> {
        let reply = self.call(app, who, "get_messages", json!({ "since": "2000-01-01T00:00" })).await;
        reply.data["messages"].as_array().unwrap().clone()
    }

    /// Takes away the household's own clock, as if the server had been off since then.
    pub async fn follow_real_time(&self, app: &App) {
        let state = app.state(&self.id).await.unwrap();
        let (household, base, wake_at) = (self.id.clone(), state.head, state.wake);
        app.record().commit(record::Commit { household, base, wake_at, ..Default::default() }).await.unwrap();
    }
}

pub fn token_in(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| word.starts_with("kw_"))
}

/// How many times this text has been put in the outbox.
pub async fn times_sent(place: &Place, text: &str) -> i64 {
    place.count(&format!("outbox WHERE body LIKE '%{text}%'")).await
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds().await {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
