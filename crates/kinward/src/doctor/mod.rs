//! `kinward doctor`: what is wrong, and how to mend it. It makes no record and no key.

mod planner;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use record::Locked;
use serde_json::json;

use crate::cli::Output;
use crate::settings::Options;
use crate::{key, models};

/// What was found, or else the fault with its remedy.
type Finding = Result<String>;

pub async fn run(options: Result<Options>, output: Output) -> Result<ExitCode> {
    let checks = match options {
        Ok(options) => examine(&options).await,
        Err(error) => vec![("configuration", Err(error.context("mend the file, or choose another with --config")))],
    };
    let is_well = checks.iter().all(|(_, finding)| finding.is_ok());
    let (mut lines, mut listed) = (Vec::new(), Vec::new());
    for (name, finding) in checks {
        let (ok, detail) = (finding.is_ok(), finding.unwrap_or_else(|fault| format!("{fault:#}")));
        lines.push(format!("{:6}{name:16}{detail}", if ok { "ok" } else { "FAULT" }));
        listed.push(json!({ "name": name, "ok": ok, "detail": detail }));
    }
    output.show(&json!({ "ok": is_well, "checks": listed }), &lines.join("\n"))?;
    Ok(if is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn examine(options: &Options) -> Vec<(&'static str, Finding)> {
    let mut checks = vec![("configuration", configuration(options))];
    match existing_record(options).await {
        Ok(record) => {
            checks.push(("record", Ok(describe(record.is_some(), options))));
            checks.push(("key", secret_key(record.as_ref(), options).await));
        }
        Err(fault) => checks.push(("record", Err(fault.context("check --data or --database-url, and the database")))),
    }
    checks.push(("sentence model", sentence_model(options).await));
    checks.push(("planner", planner::examine(options).await));
    checks
}

fn configuration(options: &Options) -> Finding {
    options.data_folder()?;
    Ok(format!(
        "it listens on {}, and its links start with {}",
        options.listen(),
        options.public_url(options.listen())?
    ))
}

async fn existing_record(options: &Options) -> Result<Option<Locked>> {
    let exists = options.database_url.is_some() || Locked::is_in(&options.data_folder()?);
    Ok(if exists { Some(options.locked_record().await?) } else { None })
}

fn describe(exists: bool, options: &Options) -> String {
    let folder = options.data_folder().unwrap_or_default();
    match (exists, &options.database_url) {
        (_, Some(_)) => "PostgreSQL answers".into(),
        (true, None) => format!("SQLite, in {}", folder.display()),
        (false, None) => format!("none yet in {}: `kinward serve` makes it", folder.display()),
    }
}

async fn secret_key(record: Option<&Locked>, options: &Options) -> Finding {
    if let Some(record) = record
        && record.has_key().await?
    {
        key::unlock(record, options).await?;
        return Ok(format!("the one in {} opens the record", key::source(options)?));
    }
    Ok(match key::find(options)? {
        Some(_) => format!("a new record will take the one in {}", key::source(options)?),
        None => "none yet: a new record gets one".into(),
    })
}

async fn sentence_model(options: &Options) -> Finding {
    let folder = models::folder(&options.models_folder()?);
    if !folder.exists() {
        return Ok("none, so the house finds facts by their words: `kinward models install` adds meaning".into());
    }
    ensure!(models::is_sound(&folder).await, "{} is damaged: `kinward models install` replaces it", folder.display());
    Ok(format!("sound, in {}", folder.display()))
}
