//! The command line.

mod alexa;
mod clients;
mod eval;
mod household;
mod invite;
mod key;
mod models;
mod output;
mod serve;
mod token;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use output::Output;

use crate::app::App;
use crate::settings::Options;
use crate::{client, doctor};

#[derive(Parser)]
#[command(name = "kinward", version, about = "Finds the care that nobody owns, and asks someone to take it.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print only JSON
    #[arg(long, global = true)]
    json: bool,
    /// A file of settings [default: kinward.toml, if there is one here]
    #[arg(long, global = true, env = "KINWARD_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (what `kinward` alone does)
    Serve,
    /// Run a throwaway server with a fictional family
    Demo,
    /// Play a fictional family's week, and print the conversation
    Story,
    /// Create, list or erase households
    #[command(subcommand)]
    Household(household::Command),
    /// Create, list or revoke the tokens that clients sign in with
    #[command(subcommand)]
    Token(token::Command),
    /// Make a member a new link to sign in with, as after a lost phone
    Invite(invite::Arguments),
    /// Add, list or remove OAuth clients
    #[command(subcommand)]
    Client(clients::Command),
    /// Prepare this server for Alexa+
    #[command(subcommand)]
    Alexa(alexa::Command),
    /// Install the model that helps the house to find facts
    #[command(subcommand)]
    Models(models::Command),
    /// Recover from a lost secret key
    #[command(subcommand)]
    Key(key::Command),
    /// Check the settings, the record and the planner, and say how to mend each fault
    Doctor,
    /// Say a sentence to a running server, or hold a conversation
    Say(client::say::Arguments),
    /// Score the chosen planner on labelled sentences
    Eval(eval::Arguments),
    /// Call one tool on a running server
    Call(client::call::Arguments),
    /// Serve MCP on standard input and output, passing it on to a running server
    Stdio(client::Remote),
}

pub async fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") => {
            Output { json: true }.fail(error.to_string().trim_start_matches("error: ").trim_end());
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    start_logging();
    let output = Output { json: cli.json };
    dispatch(cli, output).await.unwrap_or_else(|error| {
        output.fail(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}

async fn dispatch(cli: Cli, output: Output) -> anyhow::Result<ExitCode> {
    let options = match (cli.options.or_file(cli.config.as_deref()), &cli.command) {
        (Err(fault), Some(Command::Doctor)) => return doctor::run(Err(fault), output).await,
        (options, _) => options?,
    };
    match cli.command.unwrap_or(Command::Serve) {
        Command::Serve => serve::serve(&options, output).await?,
        Command::Demo => serve::demo(&options, output).await?,
        Command::Story => client::story::run(output).await?,
        Command::Household(command) => household::run(command, &open(&options).await?, output).await?,
        Command::Token(command) => token::run(command, &open(&options).await?, output).await?,
        Command::Invite(arguments) => invite::run(arguments, &open(&options).await?, output).await?,
        Command::Client(command) => clients::run(command, &open(&options).await?, output).await?,
        Command::Alexa(command) => alexa::run(command, &options, output)?,
        Command::Models(command) => models::run(command, &options, output).await?,
        Command::Key(command) => key::run(command, &options, output).await?,
        Command::Doctor => return doctor::run(Ok(options), output).await,
        Command::Say(arguments) => client::say::run(arguments, output).await?,
        Command::Eval(arguments) => eval::run(arguments, &options, output).await?,
        Command::Call(arguments) => return client::call::run(arguments, output).await,
        Command::Stdio(remote) => client::stdio::run(remote).await?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The call path without a server around it. A running server sees what it writes at once.
async fn open(options: &Options) -> anyhow::Result<App> {
    Ok(App::new(options.open_record().await?, options.settings(options.listen())?))
}

/// Logs go to standard error. Only Kinward's own are kept, and a panic is logged without its message,
/// because libraries and panics can quote what a family said.
fn start_logging() {
    use tracing_subscriber::filter::{LevelFilter, Targets};
    use tracing_subscriber::prelude::*;

    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry().with(lines).with(Targets::new().with_target("kinward", LevelFilter::INFO)).init();
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "a bug stopped one task");
    }));
}
