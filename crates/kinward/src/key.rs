//! Where the secret key comes from: the environment, or else a file in the data folder.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use record::{Key, Locked, Record};

use crate::settings::Options;

const VARIABLE: &str = "KINWARD_SECRET_KEY";
const FILE: &str = "secret.key";
const IF_LOST: &str = "If it is lost, `kinward key reset` discards the house's facts and questions, and keeps the rest";

/// Opens the record with its key. Only a new record is made one.
pub async fn unlock(record: &Locked, options: &Options) -> Result<Record> {
    // Asked first: of two processes that start together, the one that gives the record its key has saved the file.
    let is_new = !record.has_key().await?;
    let key = match find(options)? {
        Some(key) => key,
        None if is_new => make(options)?,
        None => bail!(
            "the record's secret key is missing. Put {} back, or set {VARIABLE} to the key. {IF_LOST}",
            file(options)?.display()
        ),
    };
    match record.unlock(key).await {
        Err(record::Error::WrongKey) => {
            bail!("the secret key in {} is not this record's. Give it the right one. {IF_LOST}", source(options)?)
        }
        record => Ok(record?),
    }
}

pub fn find(options: &Options) -> Result<Option<Key>> {
    let text = match env::var_os(VARIABLE) {
        Some(text) => text.into_encoded_bytes(),
        None => match fs::read(file(options)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text.context(format!("cannot read {}", source(options)?))?,
        },
    };
    let source = source(options)?;
    let key = String::from_utf8_lossy(&text).parse();
    key.map(Some).map_err(|_| anyhow!("{source} must hold 64 hex digits, such as `openssl rand -hex 32` prints"))
}

/// Saves a new key for this user's eyes only, unless another process has just saved one.
pub fn make(options: &Options) -> Result<Key> {
    let (folder, path) = (options.make_folder("")?, file(options)?);
    let save = || {
        let mut new = tempfile::NamedTempFile::new_in(&folder)?;
        writeln!(new, "{}", Key::random().reveal())?;
        new.as_file().sync_all()?;
        new.persist_noclobber(&path)?;
        // The record must not remember a key that a power cut can take back.
        if cfg!(unix) { fs::File::open(&folder)?.sync_all() } else { Ok(()) }
    };
    match save() {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => {
            bail!(
                "cannot save a secret key in {} ({error}). Choose another --data, or set {VARIABLE}",
                folder.display()
            )
        }
        _ => find(options)?.context("the new secret key has gone"),
    }
}

/// Where the key is, in words.
pub fn source(options: &Options) -> Result<String> {
    Ok(if env::var_os(VARIABLE).is_some() { VARIABLE.into() } else { file(options)?.display().to_string() })
}

fn file(options: &Options) -> Result<PathBuf> {
    Ok(options.data_folder()?.join(FILE))
}
