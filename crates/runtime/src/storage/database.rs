//! A service's own database, on SQLite or PostgreSQL.

mod direct;
mod guard;
mod handle;
mod postgres;
mod sqlite;

use std::{path::PathBuf, time::Duration};

use sea_orm::{
    ConnectionTrait, DbBackend, DbErr, EntityTrait, IntoActiveModel, ModelTrait, SqlErr, Statement,
    sea_query::{Expr, ExprTrait, OnConflict, Query},
};
use sea_orm_migration::MigratorTrait;

pub use self::{
    direct::Change,
    handle::{Database, Transaction, begin},
    postgres::is_away,
};
use crate::Timestamp;

/// How long a call waits for a connection.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);

/// For a new file. A commit writes a whole page for each row that it adds to an index, so small
/// pages make a move cheaper.
pub const SQLITE_PAGE_BYTES: u32 = 1024;

/// Where a database is.
#[derive(Clone)]
pub enum Location {
    /// A SQLite file, which is made if it is missing.
    File(PathBuf),
    /// A `postgres://` address.
    Postgres(String),
}

/// Connects and migrates. A database that a newer release has migrated is refused.
pub async fn open<M: MigratorTrait>(location: &Location) -> Result<Database, DbErr> {
    let db = connect(location).await?;
    let transaction = begin(&db).await?;
    transaction.at_length(migrate::<M>).await?;
    transaction.commit().await?;
    Ok(db)
}

async fn migrate<M: MigratorTrait>(
    transaction: &sea_orm::DatabaseTransaction,
) -> Result<(), DbErr> {
    if transaction.get_database_backend() == DbBackend::Postgres {
        // Replicas that start together take turns.
        let turn = "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('damka'))";
        transaction.execute_unprepared(turn).await?;
    }
    M::install(transaction).await?;
    // Later migrations take over or remove whatever these made.
    let replaced = "DELETE FROM seaql_migrations WHERE version IN
        ('m000_outbox', 'm000_outbox_traces', 'm002_batches', 'm003_follow_head', 'm004_append_batch')";
    transaction.execute_unprepared(replaced).await?;
    let known = M::migrations();
    for applied in M::get_migration_models(transaction).await? {
        if !known.iter().any(|migration| migration.name() == applied.version) {
            let version = applied.version;
            return Err(DbErr::Custom(format!("a newer Damka has migrated it to {version}")));
        }
    }
    M::up(transaction, None).await
}

/// Connects without migrating.
pub async fn connect(location: &Location) -> Result<Database, DbErr> {
    match location {
        Location::File(path) => sqlite::connect(path).await,
        Location::Postgres(url) => postgres::connect(url).await,
    }
}

/// The database's time, which all replicas share.
pub async fn now(db: &impl ConnectionTrait) -> Result<Timestamp, DbErr> {
    if db.get_database_backend() != DbBackend::Postgres {
        return Ok(Timestamp::now());
    }
    let sql = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint";
    let row = db.query_one_raw(Statement::from_string(DbBackend::Postgres, sql)).await?;
    row.ok_or(DbErr::RecordNotFound("the time".to_owned()))?.try_get_by_index(0).map(Timestamp)
}

/// Inserts a row.
pub async fn insert<M, E>(db: &impl ConnectionTrait, row: M) -> Result<(), DbErr>
where
    M: ModelTrait<Entity = E> + IntoActiveModel<E::ActiveModel>,
    E: EntityTrait<Model = M>,
{
    E::insert(row.into_active_model()).exec_without_returning(db).await.map(drop)
}

/// Holds a user until the transaction ends, and returns whether they are erased, which `erase`
/// makes them for good. The table has the key `user_id` and the flag `erased`.
pub async fn lock_user(
    transaction: &Transaction,
    table: &'static str,
    user_id: &str,
    erase: bool,
) -> Result<bool, DbErr> {
    let mut keep = OnConflict::column("user_id");
    keep.value("erased", Expr::cust(format!("{table}.erased OR excluded.erased")));
    let mut upsert = Query::insert();
    upsert
        .into_table(table)
        .columns(["user_id", "erased"])
        .values_panic([user_id.into(), erase.into()]);
    let row = transaction.query_one(upsert.on_conflict(keep).returning_col("erased")).await?;
    row.ok_or(DbErr::RecordNotInserted)?.try_get_by_index(0)
}

/// Deletes the row that [`lock_user`] made, for a user of whom nothing more can come.
pub async fn forget_user(db: &Database, table: &'static str, user_id: &str) -> Result<(), DbErr> {
    let mut delete = Query::delete();
    db.execute(delete.from_table(table).and_where(Expr::col("user_id").eq(user_id))).await.map(drop)
}

/// Whether a write was taken: false if a unique key refused it.
pub fn unless_taken<T>(write: Result<T, DbErr>) -> Result<bool, DbErr> {
    match write {
        Ok(_) => Ok(true),
        Err(error) if is_taken(&error) => Ok(false),
        Err(error) => Err(error),
    }
}

fn is_taken(error: &DbErr) -> bool {
    matches!(error.sql_err(), Some(SqlErr::UniqueConstraintViolation(_)))
}

#[cfg(test)]
mod tests {
    use sea_orm_migration::prelude::*;

    use super::*;
    use crate::{outbox, testing::TestDatabase};

    struct Old;
    struct New;

    impl MigratorTrait for Old {
        fn migrations() -> Vec<Box<dyn MigrationTrait>> {
            Vec::new()
        }
    }

    impl MigratorTrait for New {
        fn migrations() -> Vec<Box<dyn MigrationTrait>> {
            vec![Box::new(outbox::Migration("test"))]
        }
    }

    crate::on_both_databases! {
        async fn a_database_from_a_newer_release_is_refused(database: TestDatabase) {
            open::<New>(&database.location).await.unwrap();
            open::<New>(&database.location).await.unwrap();
            let error = open::<Old>(&database.location).await.err().unwrap();
            assert!(error.to_string().contains("newer Damka"), "{error}");
        }

        async fn a_change_is_made_whole_or_not_at_all_and_spoils_no_other(database: TestDatabase) {
            let db = database.open::<New>().await;
            let add = |id: &str| db.statement("INSERT INTO outbox VALUES ('', $1, 0, '', NULL)", [id.into()]);
            let missing = db.statement("DELETE FROM outbox WHERE id = $1", ["missing".into()]);
            assert_eq!(db.commit_each(vec![Change { conditions: vec![add("a")], effects: vec![add("b")] }]).await.unwrap(), [true]);
            let changes = vec![
                Change { conditions: vec![add("c"), add("a")], effects: vec![add("d")] },
                Change { conditions: vec![add("e"), missing], effects: Vec::new() },
                Change { conditions: vec![add("b")], effects: vec![add("f")] },
                Change { conditions: Vec::new(), effects: vec![add("g")] },
            ];
            assert_eq!(db.commit_each(changes).await.unwrap(), [false, false, false, true]);
            let ids: Vec<(String,)> = db.look_up(db.statement("SELECT id FROM outbox ORDER BY id", [])).await.unwrap();
            assert_eq!(Vec::from_iter(ids.iter().map(|row| &*row.0)), ["a", "b", "g"]);
        }
    }

    #[tokio::test]
    async fn a_transaction_that_reads_first_waits_for_a_writer_in_another_process() {
        let database = TestDatabase::sqlite();
        let (ours, theirs) = (database.open::<New>().await, database.open::<New>().await);
        theirs.execute_unprepared("BEGIN IMMEDIATE").await.unwrap();
        let change = async {
            let transaction = begin(&ours).await?;
            transaction.execute_unprepared("SELECT * FROM outbox").await?;
            transaction.execute_unprepared("DELETE FROM outbox").await?;
            transaction.commit().await
        };
        let release = async {
            tokio::time::sleep(Duration::from_millis(100)).await;
            theirs.execute_unprepared("ROLLBACK").await
        };
        tokio::try_join!(change, release).unwrap();
    }

    #[tokio::test]
    async fn the_write_ahead_log_starts_afresh_while_commits_go_on() {
        let database = TestDatabase::sqlite();
        let db = database.open::<New>().await;
        let (mut pages, mut has_shrunk) = (0, false);
        for id in 0..1000_i64 {
            let add = "INSERT INTO outbox VALUES ('', $1, 0, zeroblob(400000), NULL)";
            let change =
                Change { effects: vec![db.statement(add, [id.into()])], ..Change::default() };
            db.commit_each(vec![change]).await.unwrap();
            let size = db.look_up(db.statement("PRAGMA wal_checkpoint(NOOP)", [])).await.unwrap();
            let (_, now, _): (i64, i64, i64) = size[0];
            (has_shrunk, pages) = (now < pages, now);
            if has_shrunk {
                break;
            }
        }
        assert!(has_shrunk, "it has {pages} pages");
    }

    #[tokio::test]
    async fn sqlite_asks_for_a_sync_that_reaches_the_disk_on_macos_too() {
        let database = TestDatabase::sqlite();
        let ask = Statement::from_string(DbBackend::Sqlite, "PRAGMA fullfsync");
        let answer = database.open::<Old>().await.query_one_raw(ask).await.unwrap().unwrap();
        assert!(answer.try_get_by_index::<bool>(0).unwrap());
    }

    #[tokio::test]
    #[ignore = "needs PostgreSQL"]
    async fn replicas_that_start_together_migrate_once() {
        let database = TestDatabase::postgres().await;
        let starts = (0..4).map(|_| open::<New>(&database.location));
        let replicas = futures::future::try_join_all(starts).await.unwrap();
        let applied = sea_orm_migration::seaql_migrations::Entity::find().all(&replicas[0]).await;
        assert_eq!(applied.unwrap().len(), 1);
    }
}
