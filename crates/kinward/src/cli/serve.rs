use serde_json::json;

use super::Output;
use crate::server::Server;
use crate::settings::{Options, Settings};
use crate::{client_setup, demo};

pub async fn serve(options: &Options, output: Output) -> anyhow::Result<()> {
    let server = Server::open(options).await?;
    let app = server.app();
    let (settings, setup) = (app.settings(), app.setup_link().await?);
    let mut paragraphs = vec![running(settings)];
    paragraphs.extend(
        setup.as_ref().map(|link| format!("To set up your family, open this link. It works once.\n\n  {link}")),
    );
    let about = json!({ "url": settings.public_url, "listen": settings.listen, "model": settings.model.is_some(), "setup": setup });
    stop_on_signal(&server)?;
    output.show(&about, &paragraphs.join("\n\n"))?;
    server.run().await
}

pub async fn demo(options: &Options, output: Output) -> anyhow::Result<()> {
    let server = Server::demo(options).await?;
    let settings = server.app().settings();
    let family = demo::family::copy(server.app()).await?;
    let mut paragraphs = vec!["This is a demo. The family is fictional, and nothing is kept when it stops.".to_owned()];
    if let Some(((name, token), others)) = family.tokens.split_first() {
        paragraphs.push(format!("Connect as {name}, the primary caregiver, and ask \"What needs doing for Mum?\""));
        paragraphs.push(client_setup::text(&settings.public_url, token));
        let others: String = others.iter().map(|(name, token)| format!("\n  {name:8}{token}")).collect();
        paragraphs.push(format!("To be someone else, use their token:\n{others}"));
    }
    let links: String = family.links.iter().map(|(name, link)| format!("\n  {name:8}{link}")).collect();
    paragraphs.push(format!("Or open the family's app as any of them. Each link works once:\n{links}"));
    paragraphs.push(running(settings));
    let mut about = demo::describe(&family);
    about["url"] = json!(settings.public_url);
    about["model"] = json!(settings.model.is_some());
    about["listen"] = json!(settings.listen);
    stop_on_signal(&server)?;
    output.show(&about, &paragraphs.join("\n\n"))?;
    server.run().await
}

fn running(settings @ Settings { public_url, model, planner, .. }: &Settings) -> String {
    let mut words = format!("Kinward is running at {public_url}. Leave this open; Ctrl-C stops it.");
    if settings.is_local_only() {
        words += "\nIts links work only on this computer. For phones on your Wi-Fi, start it with --home-network;";
        words += "\nfor anywhere, with --domain and a name that leads here.";
    } else if !settings.is_https() {
        words += "\nThat address is not encrypted, so use it only on a network that you trust. --domain adds HTTPS.";
    }
    if planner.is_some() {
        words += "\nA model plans what is said to /say, and sees it. `kinward doctor` tries that model.";
    }
    if model.is_none() {
        words += "\nThe house finds facts by their words. After `kinward models install`, it goes by meaning too.";
    }
    words
}

fn stop_on_signal(server: &Server) -> std::io::Result<()> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stopping = server.app().stopping();
        tokio::spawn(async move {
            signal.recv().await;
            stopping.cancel();
        });
    }
    Ok(())
}
