//! Copying a SQLite file that is in use, as of a moment that the caller chooses. `VACUUM INTO`
//! chooses its own, as it can't run in a transaction.

use std::path::{self, Path};

use anyhow::{Context, Result};
use damka_runtime::database::SQLITE_PAGE_BYTES;
use sea_orm::sqlx::{
    self, AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions,
};

use crate::storage::folder::private_file;

/// Keeps a database's writers waiting, and lets its readers be.
pub(super) struct Pause(SqliteConnection);

impl Pause {
    pub(super) async fn begin(file: &Path) -> Result<Self> {
        let mut connection = connect(file).await?;
        run(&mut connection, "BEGIN IMMEDIATE").await?;
        Ok(Self(connection))
    }

    pub(super) async fn end(mut self) -> Result<()> {
        run(&mut self.0, "ROLLBACK").await?;
        Ok(self.0.close().await?)
    }
}

/// A connection to the copy, with the original attached as `site`.
pub(super) struct Snapshot {
    connection: SqliteConnection,
    /// The kind, name and SQL of each table, and then of each index.
    schema: Vec<(String, String, String)>,
}

impl Snapshot {
    pub(super) async fn prepare(original: &Path, copy: &Path) -> Result<Self> {
        private_file().open(copy)?;
        let (mut connection, original) = (connect(copy).await?, path::absolute(original)?);
        let original = original.to_str().context("its path is not UTF-8")?;
        sqlx::query("ATTACH ? AS site").bind(original).execute(&mut connection).await?;
        Ok(Self { connection, schema: Vec::new() })
    }

    /// The first read fixes what the transaction sees.
    pub(super) async fn open(&mut self) -> Result<()> {
        run(&mut self.connection, "BEGIN").await?;
        let schema = "SELECT type, name, sql FROM site.sqlite_schema WHERE sql IS NOT NULL
            ORDER BY type <> 'table', name = 'sqlite_sequence', rowid";
        self.schema = sqlx::query_as(schema).fetch_all(&mut self.connection).await?;
        Ok(())
    }

    pub(super) async fn copy(self) -> Result<()> {
        let Self { mut connection, schema } = self;
        for (kind, name, sql) in schema {
            match name.as_str() {
                // SQLite has made this one itself, with counters that may be too low.
                "sqlite_sequence" => {
                    run(&mut connection, "DELETE FROM main.sqlite_sequence").await?
                }
                _ if name.starts_with("sqlite_") => continue,
                _ => run(&mut connection, &sql).await?,
            }
            if kind == "table" {
                let table = name.replace('"', "\"\"");
                let rows = format!("INSERT INTO main.\"{table}\" SELECT * FROM site.\"{table}\"");
                run(&mut connection, &rows).await?;
            }
        }
        run(&mut connection, "COMMIT").await?;
        Ok(connection.close().await?)
    }
}

/// Foreign keys are off, so that tables can be filled in any order.
async fn connect(file: &Path) -> Result<SqliteConnection> {
    let options = SqliteConnectOptions::new().filename(path::absolute(file)?);
    Ok(options.page_size(SQLITE_PAGE_BYTES).foreign_keys(false).connect().await?)
}

async fn run(connection: &mut SqliteConnection, sql: &str) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await?;
    Ok(())
}
