//! A PostgreSQL, a Redis or a PgBouncer for one test alone.

use std::process::Command;

use sea_orm::{ConnectionTrait, Database, DbBackend, Statement};
use tempfile::TempDir;

use super::{eventually, site::free_address};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/server");

/// It is stopped when it is dropped.
pub(crate) struct Server {
    pub(crate) address: String,
    kind: &'static str,
    folder: TempDir,
}

impl Server {
    /// `kind` is `postgres` or `redis`.
    pub(crate) fn new(kind: &'static str) -> Self {
        let server = Self::plan(kind);
        server.start();
        server
    }

    /// A PostgreSQL that follows the one at this address.
    pub(crate) fn standby_of(primary: &str) -> Self {
        let standby = Self::plan("postgres");
        succeed(standby.script("copy").env("DAMKA_TEST_UPSTREAM", primary));
        standby.start();
        standby
    }

    /// A PgBouncer with its default settings, in front of the PostgreSQL at this address.
    pub(crate) fn pooler_of(postgres: &str) -> Self {
        let pooler = Self::plan("pgbouncer");
        succeed(pooler.script("start").env("DAMKA_TEST_UPSTREAM", postgres));
        pooler
    }

    fn plan(kind: &'static str) -> Self {
        Self { address: free_address(), kind, folder: TempDir::new().unwrap() }
    }

    fn script(&self, action: &str) -> Command {
        let mut script = Command::new(SCRIPT);
        script.args([action, self.kind]).env("DAMKA_TEST_SERVERS", self.folder.path());
        script.env("DAMKA_TEST_POSTGRES_URL", postgres_url(&self.address));
        script.env("DAMKA_TEST_REDIS_URL", redis_url(&self.address));
        script
    }

    pub(crate) fn start(&self) {
        succeed(&mut self.script("start"));
    }

    /// Redis comes back from it empty.
    pub(crate) fn crash(&self) {
        succeed(&mut self.script("stop"));
    }

    /// Runs a statement on PostgreSQL, and returns whether it gave a row.
    pub(crate) async fn sql(&self, statement: &str) -> bool {
        let url = format!("{}/postgres", postgres_url(&self.address));
        let admin = Database::connect(url).await.unwrap();
        let statement = Statement::from_string(DbBackend::Postgres, statement);
        admin.query_one_raw(statement).await.unwrap().is_some()
    }

    /// Waits until a query on PostgreSQL gives a row.
    pub(crate) async fn await_row(&self, query: &str) {
        eventually(query, async || self.sql(query).await.then_some(())).await;
    }

    /// Changes a setting of PostgreSQL, for the sessions that are open too.
    pub(crate) async fn set(&self, setting: &str, value: &str) {
        self.sql(&format!("ALTER SYSTEM SET {setting} = '{value}'")).await;
        self.sql("SELECT pg_reload_conf()").await;
    }

    /// Runs a command on Redis.
    pub(crate) fn command(&self, command: &str) {
        let url = redis_url(&self.address);
        succeed(Command::new("redis-cli").args(["-e", "-u", &url]).args(command.split(' ')));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.script("stop").output().ok();
    }
}

/// With no database name.
pub(crate) fn postgres_url(address: &str) -> String {
    format!("postgres://damka@{address}")
}

pub(super) fn redis_url(address: &str) -> String {
    format!("redis://{address}")
}

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
}
