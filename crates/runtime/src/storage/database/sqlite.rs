//! Connecting to a SQLite file.

use std::path::Path;

use sea_orm::{
    ConnectOptions, DbErr,
    sqlx::sqlite::{SqliteJournalMode, SqliteSynchronous},
};

use super::{ACQUIRE_TIMEOUT, Database, SQLITE_PAGE_BYTES, direct::Direct};

/// A commit copies the write-ahead log into the file when it has this many pages.
const CHECKPOINT_PAGES: i64 = 8000;

pub(super) async fn connect(path: &Path) -> Result<Database, DbErr> {
    let direct = Direct::new(path.to_owned());
    let (path, mut options) = (path.to_owned(), ConnectOptions::new("sqlite:damka"));
    // With one connection, transactions queue here and not on the file.
    options.max_connections(1).test_before_acquire(false);
    // It is kept for good, with whatever it has been told since.
    options.max_lifetime(None).idle_timeout(None);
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
            .pragma("wal_autocheckpoint", CHECKPOINT_PAGES.to_string())
    });
    Ok(Database::on_sqlite(sea_orm::Database::connect(options).await?, direct))
}
