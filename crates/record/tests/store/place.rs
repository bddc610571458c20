//! A private, empty place for one test's record, on either database. The server's tests use this file too.

use std::collections::{HashMap, HashSet};

use record::{Locked, Record};
use tempfile::TempDir;

/// Turns each `async fn name(place: Place)` into a test on SQLite and a test on PostgreSQL.
#[macro_export]
macro_rules! on_both_databases {
    ($($name:ident),+ $(,)?) => {$(
        mod $name {
            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            async fn sqlite() {
                super::$name($crate::place::Place::sqlite()).await;
            }

            #[tokio::test(flavor = "multi_thread", worker_threads = 2)]
            #[ignore = "needs PostgreSQL, which scripts/test starts"]
            async fn postgres() {
                super::$name($crate::place::Place::postgres().await).await;
            }
        }
    )+};
}

pub const KEY: &str = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef";

pub struct Place {
    pub folder: TempDir,
    pub database_url: Option<String>,
}

impl Place {
    pub fn sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), database_url: None }
    }

    /// A new schema in the database that `KINWARD_TEST_POSTGRES` names.
    pub async fn postgres() -> Self {
        let url = std::env::var("KINWARD_TEST_POSTGRES").expect("KINWARD_TEST_POSTGRES names a database for tests");
        let schema = format!("test_{}", record::new_id());
        let url = format!("{url}?options=-csearch_path%3D{schema}&application_name={schema}");
        let place = Self { database_url: Some(url), ..Self::sqlite() };
        place.execute(&format!("CREATE SCHEMA {schema}")).await;
        place
    }

    pub async fn open(&self) -> record::Result<Record> {
        self.locked().await?.unlock(KEY.parse().unwrap()).await
    }

    pub async fn locked(&self) -> record::Result<Locked> {
        match &self.database_url {
            Some(url) => Locked::postgres(url).await,
            None => Locked::sqlite(self.folder.path()),
        }
    }

    /// Changes the database behind the record's back.
    pub async fn execute(&self, sql: &str) {
        match &self.database_url {
            Some(url) => connect(url).await.batch_execute(sql).await.unwrap(),
            None => self.connect().execute_batch(sql).unwrap(),
        }
    }

    /// `SELECT COUNT(*) FROM` these rows.
    pub async fn count(&self, rows: &str) -> i64 {
        let sql = format!("SELECT COUNT(*) FROM {rows}");
        match &self.database_url {
            Some(url) => connect(url).await.query_one(&sql, &[]).await.unwrap().get(0),
            None => self.connect().query_one(&sql, [], |row| row.get(0)).unwrap(),
        }
    }

    /// The bytes that a query gives, one for each row.
    pub async fn blobs(&self, sql: &str) -> Vec<Vec<u8>> {
        match &self.database_url {
            Some(url) => connect(url).await.query(sql, &[]).await.unwrap().iter().map(|row| row.get(0)).collect(),
            None => {
                let connection = self.connect();
                let mut query = connection.prepare(sql).unwrap();
                query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
            }
        }
    }

    /// All that a thief would get: SQLite's files, or the rows of every table in PostgreSQL.
    pub async fn dump(&self) -> Dump {
        if self.database_url.is_none() {
            // Another process reads them, since closing a file here would drop SQLite's locks on it.
            // The log goes first, and may be gone: a closing connection moves it into the database.
            let mut cat = std::process::Command::new("sh");
            let files =
                cat.args(["-c", "cat kinward.db-*; cat kinward.db"]).current_dir(&self.folder).output().unwrap();
            assert!(files.status.success());
            return Dump(files.stdout);
        }
        let mut rows = Vec::new();
        for table in self.blobs("SELECT textsend(tablename) FROM pg_tables WHERE schemaname = current_schema").await {
            let table = String::from_utf8(table).unwrap();
            rows.extend(self.blobs(&format!("SELECT record_send(t) FROM {table} t")).await);
        }
        Dump(rows.concat())
    }

    pub fn connect(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("kinward.db")).unwrap()
    }
}

pub struct Dump(Vec<u8>);

impl Dump {
    pub fn holds(&self, text: &str) -> bool {
        self.0.windows(text.len()).any(|window| window == text.as_bytes())
    }

    /// How many of these ciphertexts it holds any part of.
    pub fn traces_of(&self, ciphertexts: &[Vec<u8>]) -> usize {
        let pieces = ciphertexts.iter().zip(0..).flat_map(|(all, n)| all.chunks_exact(12).map(move |piece| (piece, n)));
        let pieces: HashMap<&[u8], usize> = pieces.collect();
        let written = self.0.windows(12).filter(|window| window[0] != 0 || window[6] != 0 || window[11] != 0);
        written.filter_map(|window| pieces.get(window)).collect::<HashSet<_>>().len()
    }
}

async fn connect(url: &str) -> tokio_postgres::Client {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}
