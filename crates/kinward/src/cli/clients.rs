use anyhow::ensure;
use jiff::Timestamp;
use serde_json::json;

use super::Output;
use crate::app::App;
use crate::oauth::client::Client;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make an id and a secret for an assistant that cannot register itself, such as Alexa+
    Add {
        /// What members see when they connect it
        name: String,
        /// Where it is sent after sign-in; once for each
        #[arg(long, value_name = "URI", required = true)]
        redirect_uri: Vec<String>,
    },
    /// Show the clients that were added here, or that a member has connected
    List,
    /// End a client, and disconnect it for everyone
    Remove { id: String },
}

pub async fn run(command: Command, app: &App, output: Output) -> anyhow::Result<()> {
    match command {
        Command::Add { name, redirect_uri } => {
            let client = Client::new(Some(&name), redirect_uri, true).map_err(anyhow::Error::msg)?;
            let (secret, base) = (record::new_secret(), &app.settings().public_url);
            let id = client.save(app, Some(&secret), Timestamp::MAX).await?;
            let words = format!(
                "The secret is shown only once; keep it private.\n\nClient id:      {id}\nClient secret:  {secret}\n\
                 Authorization:  {base}/oauth/authorize\nToken:          {base}/oauth/token"
            );
            Ok(output.show(&json!({ "client_id": id, "client_secret": secret }), &words)?)
        }
        Command::List => list(app, output).await,
        Command::Remove { id } => {
            ensure!(Client::remove(app, &id).await?, "no client has that id: `kinward client list` shows them");
            Ok(output.show(&json!({ "removed": id }), "The client is removed, and disconnected for everyone.")?)
        }
    }
}

async fn list(app: &App, output: Output) -> anyhow::Result<()> {
    let (mut clients, mut lines) = (Vec::new(), Vec::new());
    for stored in app.record().kept_clients().await? {
        let Client { name, redirect_uris, is_static } = serde_json::from_str(&stored.details)?;
        lines.push(format!("{}  {name} ({})", stored.id, if is_static { "added here" } else { "registered itself" }));
        clients
            .push(json!({ "client_id": stored.id, "name": name, "redirect_uris": redirect_uris, "static": is_static }));
    }
    let words = if lines.is_empty() { "There are no clients yet.".into() } else { lines.join("\n") };
    Ok(output.show(&json!({ "clients": clients }), &words)?)
}
