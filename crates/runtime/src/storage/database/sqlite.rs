//! Connecting to a SQLite file.

use std::path::Path;

use sea_orm::{
    ConnectOptions, DbErr,
    sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous},
};

use super::{
    ACQUIRE_TIMEOUT, Database, SQLITE_PAGE_BYTES,
    direct::{CHECKPOINT_PAGES, Direct},
};

pub(super) async fn connect(path: &Path) -> Result<Database, DbErr> {
    let direct = Direct::new(path.to_owned());
    let (path, mut options) = (path.to_owned(), ConnectOptions::new("sqlite:damka"));
    // With one connection, transactions queue here and not on the file.
    options.max_connections(1).test_before_acquire(false);
    options.acquire_timeout(ACQUIRE_TIMEOUT).sqlx_logging(false);
    options.map_sqlx_sqlite_opts(move |sqlite| {
        sqlite
            .filename(&path)
            .create_if_missing(true)
            .page_size(SQLITE_PAGE_BYTES)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain fsync leaves the data in the drive's cache.
            .pragma("fullfsync", "ON")
            // Where there are direct commits, their checkpoints come first, and hold up nobody.
            .pragma("wal_autocheckpoint", (2 * CHECKPOINT_PAGES).to_string())
    });
    Ok(Database::on_sqlite(sea_orm::Database::connect(options).await?, direct))
}
