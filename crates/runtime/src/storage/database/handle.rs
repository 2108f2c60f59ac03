//! What services run their statements on. The driver would wait for ever on a connection that has
//! gone silent, so every statement on PostgreSQL runs under its pool's [`Guard`].

use std::sync::Arc;

use async_trait::async_trait;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DatabaseTransaction, DbBackend, DbErr, ExecResult,
    QueryResult, SqliteTransactionMode, Statement, TransactionOptions, TransactionTrait,
};
use tokio::sync::watch;

use super::guard::{Guard, set_limits};

/// A database. On PostgreSQL its pool is replaced when the server falls silent or stops taking
/// writes, and until then statements fail at once.
#[derive(Clone)]
pub struct Database(pub(super) watch::Receiver<Arc<Guarded<DatabaseConnection>>>);

/// A transaction, which is rolled back if it is dropped.
pub struct Transaction(Guarded<DatabaseTransaction>);

pub(super) struct Guarded<C> {
    pub(super) connection: C,
    /// SQLite needs none.
    pub(super) guard: Option<Guard>,
}

async fn guarded<T>(
    guard: Option<&Guard>,
    statement: impl Future<Output = Result<T, DbErr>>,
) -> Result<T, DbErr> {
    match guard {
        Some(guard) => guard.run(statement).await,
        None => statement.await,
    }
}

impl Database {
    pub(super) fn on_sqlite(connection: DatabaseConnection) -> Self {
        Self(watch::channel(Arc::new(Guarded { connection, guard: None })).1)
    }

    fn pool(&self) -> Arc<Guarded<DatabaseConnection>> {
        self.0.borrow().clone()
    }

    /// The same database, for reads too frequent to queue with the commits on SQLite's one
    /// connection.
    #[must_use]
    pub fn reader(&self) -> Self {
        if self.get_database_backend() != DbBackend::Sqlite {
            return self.clone();
        }
        let pool = self.pool().connection.get_sqlite_connection_pool().clone();
        let options = (*pool.connect_options()).clone();
        Self::on_sqlite(pool.options().clone().connect_lazy_with(options).into())
    }

    /// Fails while the database is away, or takes no writes.
    pub async fn check(&self) -> Result<(), DbErr> {
        let pool = self.pool();
        guarded(pool.guard.as_ref(), pool.connection.ping()).await
    }

    /// Waits for the connections to close, which leaves a SQLite file whole without its log.
    pub async fn close(self) -> Result<(), DbErr> {
        let pool = self.pool();
        guarded(pool.guard.as_ref(), pool.connection.close_by_ref()).await
    }
}

/// Starts a transaction that will write. On SQLite it waits here for a backup or `damka admin`,
/// since one that has already read is refused at once.
pub async fn begin(db: &Database) -> Result<Transaction, DbErr> {
    let pool = db.pool();
    let is_sqlite = pool.connection.get_database_backend() == DbBackend::Sqlite;
    let sqlite_transaction_mode = is_sqlite.then_some(SqliteTransactionMode::Immediate);
    let options = TransactionOptions { sqlite_transaction_mode, ..Default::default() };
    let connection =
        guarded(pool.guard.as_ref(), pool.connection.begin_with_options(options)).await?;
    let transaction = Transaction(Guarded { connection, guard: pool.guard.clone() });
    if !is_sqlite {
        // A pooler may have given this transaction a session other than the one that we set up.
        transaction.execute_unprepared(&set_limits("LOCAL")).await?;
    }
    Ok(transaction)
}

impl Transaction {
    /// Keeps its changes. After an error, nobody knows whether they were kept.
    pub async fn commit(self) -> Result<(), DbErr> {
        guarded(self.0.guard.as_ref(), self.0.connection.commit()).await
    }

    /// Runs work that may take as long as it needs, while the server answers.
    pub(super) async fn at_length<'a, F: Future<Output = Result<(), DbErr>>>(
        &'a self,
        work: impl FnOnce(&'a DatabaseTransaction) -> F,
    ) -> Result<(), DbErr> {
        match &self.0.guard {
            Some(guard) => guard.unless_given_up(work(&self.0.connection)).await,
            None => work(&self.0.connection).await,
        }
    }
}

/// `$target` is the [`Guarded`] connection of `$this`.
macro_rules! run_statements {
    ($handle:ty, $this:ident => $target:expr) => {
        #[async_trait]
        impl ConnectionTrait for $handle {
            fn get_database_backend(&self) -> DbBackend {
                let $this = self;
                let target = $target;
                target.connection.get_database_backend()
            }

            async fn execute_raw(&self, sql: Statement) -> Result<ExecResult, DbErr> {
                let $this = self;
                let target = $target;
                guarded(target.guard.as_ref(), target.connection.execute_raw(sql)).await
            }

            async fn execute_unprepared(&self, sql: &str) -> Result<ExecResult, DbErr> {
                let $this = self;
                let target = $target;
                guarded(target.guard.as_ref(), target.connection.execute_unprepared(sql)).await
            }

            async fn query_one_raw(&self, sql: Statement) -> Result<Option<QueryResult>, DbErr> {
                let $this = self;
                let target = $target;
                guarded(target.guard.as_ref(), target.connection.query_one_raw(sql)).await
            }

            async fn query_all_raw(&self, sql: Statement) -> Result<Vec<QueryResult>, DbErr> {
                let $this = self;
                let target = $target;
                guarded(target.guard.as_ref(), target.connection.query_all_raw(sql)).await
            }
        }
    };
}

run_statements!(Database, database => database.pool());
run_statements!(Transaction, transaction => &transaction.0);
