//! What the operator can set, and what a running server makes of it.

mod reach;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, anyhow, bail, ensure};
use connect::Secret;
use connect::supplied::Supplied;
use record::{Locked, Record};
use serde::Deserialize;
use url::Url;

pub use crate::planner::Planner;
use crate::planner::{self, ModelPlanner};
use crate::{key, models};

const DEFAULT_RATE_LIMIT: u32 = 100;
const DEFAULT_FILE: &str = "kinward.toml";
const PLANNER: &str = "Planner";

/// The common flags. Each is also a `KINWARD_` variable and a key in `kinward.toml`, which count in that order.
#[derive(Clone, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None, next_help_heading = "Settings")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Options {
    /// Where the record and its key are kept [default: your data folder]
    #[arg(long, global = true, env = "KINWARD_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Keep the record in PostgreSQL: postgres://...
    #[arg(long, global = true, env = "KINWARD_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    #[serde(alias = "database_url")]
    pub database_url: Option<String>,
    /// Where models are kept [default: models, in the data folder]
    #[arg(long, global = true, env = "KINWARD_MODELS", value_name = "DIR")]
    pub models: Option<PathBuf>,
    /// The address to listen on [default: 127.0.0.1:8787]
    #[arg(long, global = true, env = "KINWARD_LISTEN", value_name = "ADDR", value_parser = address)]
    pub listen: Option<SocketAddr>,
    /// The address at which the family reaches this server, used in links
    #[arg(long, global = true, env = "KINWARD_PUBLIC_URL", value_name = "URL")]
    #[serde(alias = "public_url")]
    pub public_url: Option<PlainUrl>,
    /// Let phones on the same Wi-Fi in, over plain HTTP
    #[arg(long, global = true, env = "KINWARD_HOME_NETWORK", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", value_name = "BOOL", hide_possible_values = true)]
    #[serde(alias = "home_network")]
    pub home_network: Option<bool>,
    /// Serve HTTPS at this name, on port 443, with a certificate from Let's Encrypt, whose terms this accepts
    #[arg(long, global = true, env = "KINWARD_DOMAIN", value_name = "NAME")]
    pub domain: Option<String>,
    /// Another ACME service for --domain
    #[arg(long, global = true, env = "KINWARD_ACME_DIRECTORY", value_name = "URL")]
    #[serde(alias = "acme_directory")]
    pub acme_directory: Option<PlainUrl>,
    /// A host that a member or a client may name although its address is private
    #[arg(long, global = true, env = "KINWARD_ALLOW_HOST", value_name = "HOST", value_delimiter = ',')]
    #[serde(default, alias = "allow_host")]
    pub allow_host: Vec<String>,
    /// Whether a 401 from /mcp has a WWW-Authenticate header [default: true]
    #[arg(long, global = true, env = "KINWARD_WWW_AUTHENTICATE", value_name = "BOOL", hide_possible_values = true)]
    #[serde(alias = "www_authenticate")]
    pub www_authenticate: Option<bool>,
    /// Requests a second for each credential; 0 is no limit [default: 100]
    #[arg(long, global = true, env = "KINWARD_RATE_LIMIT", value_name = "N")]
    #[serde(alias = "rate_limit")]
    pub rate_limit: Option<u32>,
    /// Behind AgentCore Runtime: /invocations and /ping answer to any Host
    #[arg(long, global = true, env = "KINWARD_AGENTCORE", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true", value_name = "BOOL", hide_possible_values = true)]
    pub agentcore: Option<bool>,
    /// What turns a sentence into calls [default: built-in]
    #[arg(long, global = true, env = "KINWARD_PLANNER", value_name = "KIND", help_heading = PLANNER)]
    pub planner: Option<Planner>,
    /// The model's name or id
    #[arg(long, global = true, env = "KINWARD_PLANNER_MODEL", value_name = "NAME", help_heading = PLANNER)]
    #[serde(alias = "planner_model")]
    pub planner_model: Option<String>,
    /// The provider's base address, such as http://localhost:11434/v1
    #[arg(long, global = true, env = "KINWARD_PLANNER_URL", hide_env_values = true, value_name = "URL", help_heading = PLANNER)]
    #[serde(alias = "planner_url")]
    pub planner_url: Option<PlainUrl>,
    /// The provider's API key. Prefer the variable, since other users can see a flag
    #[arg(long, global = true, env = "KINWARD_PLANNER_KEY", hide_env_values = true, value_name = "KEY", help_heading = PLANNER)]
    #[serde(alias = "planner_key")]
    pub planner_key: Option<Secret>,
    /// How long a model may take over one sentence [default: 15]
    #[arg(long, global = true, env = "KINWARD_PLANNER_TIMEOUT", value_name = "SECONDS", help_heading = PLANNER)]
    #[serde(alias = "planner_timeout")]
    pub planner_timeout: Option<u64>,
    /// Bedrock's region [default: AWS_REGION]
    #[arg(long, global = true, env = "KINWARD_PLANNER_REGION", value_name = "REGION", help_heading = PLANNER)]
    #[serde(alias = "planner_region")]
    pub planner_region: Option<String>,
    /// For Bedrock without an API key [default: AWS_ACCESS_KEY_ID]
    #[arg(long, global = true, env = "KINWARD_AWS_ACCESS_KEY_ID", hide_env_values = true, value_name = "ID", help_heading = PLANNER)]
    #[serde(alias = "aws_access_key_id")]
    pub aws_access_key_id: Option<Secret>,
    /// [default: AWS_SECRET_ACCESS_KEY]
    #[arg(long, global = true, env = "KINWARD_AWS_SECRET_ACCESS_KEY", hide_env_values = true, value_name = "KEY", help_heading = PLANNER)]
    #[serde(alias = "aws_secret_access_key")]
    pub aws_secret_access_key: Option<Secret>,
    /// [default: AWS_SESSION_TOKEN]
    #[arg(long, global = true, env = "KINWARD_AWS_SESSION_TOKEN", hide_env_values = true, value_name = "TOKEN", help_heading = PLANNER)]
    #[serde(alias = "aws_session_token")]
    pub aws_session_token: Option<Secret>,
}

impl Options {
    /// Fills in what is unset from `file`, or else from `kinward.toml` if there is one here.
    pub fn or_file(self, file: Option<&Path>) -> anyhow::Result<Self> {
        let path = file.unwrap_or(Path::new(DEFAULT_FILE));
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && file.is_none() => return Ok(self),
            text => text.with_context(|| format!("cannot read {}", path.display()))?,
        };
        // The parser's own report quotes the line, which may hold a password.
        let file: Self = toml::from_str(&text).map_err(|error| {
            let line = 1 + text.bytes().take(error.span().map_or(0, |span| span.start)).filter(|b| *b == b'\n').count();
            anyhow!("{}, line {line}: {}", path.display(), error.message())
        })?;
        Ok(Self {
            data: self.data.or(file.data),
            database_url: self.database_url.or(file.database_url),
            models: self.models.or(file.models),
            listen: self.listen.or(file.listen),
            public_url: self.public_url.or(file.public_url),
            home_network: self.home_network.or(file.home_network),
            domain: self.domain.or(file.domain),
            acme_directory: self.acme_directory.or(file.acme_directory),
            allow_host: if self.allow_host.is_empty() { file.allow_host } else { self.allow_host },
            www_authenticate: self.www_authenticate.or(file.www_authenticate),
            rate_limit: self.rate_limit.or(file.rate_limit),
            agentcore: self.agentcore.or(file.agentcore),
            planner: self.planner.or(file.planner),
            planner_model: self.planner_model.or(file.planner_model),
            planner_url: self.planner_url.or(file.planner_url),
            planner_key: self.planner_key.or(file.planner_key),
            planner_timeout: self.planner_timeout.or(file.planner_timeout),
            planner_region: self.planner_region.or(file.planner_region),
            aws_access_key_id: self.aws_access_key_id.or(file.aws_access_key_id),
            aws_secret_access_key: self.aws_secret_access_key.or(file.aws_secret_access_key),
            aws_session_token: self.aws_session_token.or(file.aws_session_token),
        })
    }

    pub fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let usual = || Some(directories::ProjectDirs::from("", "", "kinward")?.data_local_dir().to_owned());
        let folder = self.data.clone().or_else(usual).context("there is no home folder: choose one with --data")?;
        ensure!(!folder.is_file(), "--data takes a folder, and {} is a file", folder.display());
        Ok(folder)
    }

    /// Makes a folder inside the data folder, for this user's eyes only.
    pub fn make_folder(&self, inside: &str) -> anyhow::Result<PathBuf> {
        let (folder, mut private) = (self.data_folder()?.join(inside), fs::DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder)
    }

    pub fn models_folder(&self) -> anyhow::Result<PathBuf> {
        self.models.clone().map_or_else(|| Ok(self.data_folder()?.join("models")), Ok)
    }

    pub async fn open_record(&self) -> anyhow::Result<Record> {
        key::unlock(&self.locked_record().await?, self).await
    }

    pub async fn locked_record(&self) -> anyhow::Result<Locked> {
        let record = match &self.database_url {
            // Checked here because the argument parser would repeat the URL, password and all.
            Some(url) if !url.starts_with("postgres://") && !url.starts_with("postgresql://") => {
                bail!("--database-url takes an address like postgres://user:password@host/database")
            }
            Some(url) => Locked::postgres(url).await,
            None => Locked::sqlite(&self.data_folder()?),
        };
        record.context("cannot open the record")
    }

    /// The settings of a server that listens on `listen`, which differs from the option when that asks for any port.
    pub fn settings(&self, listen: SocketAddr) -> anyhow::Result<Settings> {
        let public_url = self.public_url(listen)?;
        Ok(Settings {
            listen,
            is_behind_proxy: public_url.starts_with("https:") && self.domain.is_none(),
            public_url,
            supplied: Supplied::new(&self.allow_host),
            www_authenticate: self.www_authenticate.unwrap_or(true),
            model: self.models_folder().ok().map(|all| models::folder(&all)).filter(|folder| folder.exists()),
            rate_limit: self.rate_limit.unwrap_or(DEFAULT_RATE_LIMIT),
            agentcore: self.agentcore.unwrap_or_default(),
            planner: planner::chosen(self)?,
        })
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.parse().map_err(|_| "expected an IP address and a port, like 127.0.0.1:8787")
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub listen: SocketAddr,
    /// With no slash at its end.
    pub public_url: String,
    pub is_behind_proxy: bool,
    /// The way to any address that a member or a client supplies.
    pub supplied: Supplied,
    pub www_authenticate: bool,
    /// The model's folder, if it is installed.
    pub model: Option<PathBuf>,
    pub rate_limit: u32,
    pub agentcore: bool,
    /// `None` is the built-in planner.
    pub planner: Option<ModelPlanner>,
}

/// A web address with no password, query or fragment.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct PlainUrl(pub(crate) Url);

impl std::str::FromStr for PlainUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.password().or(url.query()).or(url.fragment()).is_none()
        };
        Url::parse(text).ok().filter(is_plain).map(Self).ok_or("expected an address like https://kinward.example.org")
    }
}

impl TryFrom<String> for PlainUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
