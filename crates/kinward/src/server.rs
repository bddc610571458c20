//! Puts the parts together. `serve`, `demo` and the tests all start here.

use anyhow::Context;
use record::Record;
use tokio::net::TcpListener;

use crate::app::App;
use crate::http::Routes;
use crate::https::Https;
use crate::settings::Options;
use crate::worker::{self, Pulse};
use crate::{demo, http, lanes};

pub struct Server {
    app: App,
    listener: TcpListener,
    https: Option<Https>,
    pulse: Pulse,
    routes: Routes,
}

impl Server {
    /// A server on the configured record.
    pub async fn open(options: &Options) -> anyhow::Result<Self> {
        Self::bind(options.open_record().await?, options).await
    }

    /// A server on a throwaway record, with the `/demo` routes. Anyone may use it, so it spends no model's key.
    pub async fn demo(options: &Options) -> anyhow::Result<Self> {
        let options = Options { planner: None, ..options.clone() };
        let mut server = Self::bind(Record::throwaway().await?, &options).await?;
        server.routes.extend(demo::routes());
        Ok(server)
    }

    async fn bind(record: Record, options: &Options) -> anyhow::Result<Self> {
        let address = options.listen();
        let advice = || format!("cannot listen on {address} (--listen chooses another address)");
        let listener = TcpListener::bind(address).await.with_context(advice)?;
        let (app, pulse) = (App::new(record, options.settings(listener.local_addr()?)?), Pulse::new());
        Ok(Self { routes: http::routes(&app, &pulse), app, listener, https: Https::start(options)?, pulse })
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Every path that it serves.
    pub fn paths(&self) -> Vec<&'static str> {
        self.routes.iter().map(|(path, _)| *path).collect()
    }

    /// Serves, and does the background work, until [`App::stopping`] is cancelled.
    pub async fn run(self) -> anyhow::Result<()> {
        let stopping = self.app.stopping();
        tokio::spawn(worker::run(self.app.clone(), self.pulse));
        Ok(lanes::serve(self.listener, self.https, http::router(self.app, self.routes), stopping).await?)
    }
}
