//! Giving up a pool, and with it every statement that waits for one of its connections.

use std::{
    fmt::Display,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sea_orm::{DbErr, RuntimeErr};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

/// The SQLSTATE of a write to a server that takes none.
pub(super) const READ_ONLY_STATE: &str = "25006";
/// Far longer than any statement of ours takes. A primary whose synchronous standby is silent passes
/// every check but answers no commit, so this is how long play stands still before it is left.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(7);

#[derive(Clone, Default)]
pub(super) struct Guard {
    given_up: CancellationToken,
    answered: Arc<AtomicBool>,
}

impl Guard {
    /// Runs one statement, whose fate may show that the pool is no good.
    pub(super) async fn run<T>(
        &self,
        statement: impl Future<Output = Result<T, DbErr>>,
    ) -> Result<T, DbErr> {
        let Ok(answer) = timeout(STATEMENT_TIMEOUT, self.unless_given_up(statement)).await else {
            self.give_up("a statement got no answer");
            return Err(away());
        };
        match &answer {
            Ok(_) => self.answered.store(true, Ordering::Relaxed),
            Err(error) if is_read_only(error) => self.give_up(READ_ONLY),
            Err(_) => {}
        }
        answer
    }

    pub(super) async fn unless_given_up<T>(
        &self,
        work: impl Future<Output = Result<T, DbErr>>,
    ) -> Result<T, DbErr> {
        self.given_up.run_until_cancelled(work).await.unwrap_or_else(|| Err(away()))
    }

    pub(super) fn give_up(&self, cause: impl Display) {
        tracing::warn!(cause = cause.to_string(), "the connections to PostgreSQL are given up");
        self.given_up.cancel();
    }

    pub(super) fn is_given_up(&self) -> bool {
        self.given_up.is_cancelled()
    }

    /// Whether a statement has been answered since this was last asked.
    pub(super) fn take_answered(&self) -> bool {
        self.answered.swap(false, Ordering::Relaxed)
    }
}

pub(super) const READ_ONLY: &str = "the server takes no writes";

/// So that a replica that freezes with a lock in its hand can't block the others. They are set by
/// statements, since a pooler refuses them as options of the connection.
pub(super) fn set_limits(scope: &str) -> String {
    format!(
        "SET {scope} lock_timeout = '1s'; SET {scope} idle_in_transaction_session_timeout = '3s'"
    )
}

pub(super) fn failed_to_connect(error: sqlx::Error) -> DbErr {
    DbErr::Conn(RuntimeErr::SqlxError(error.into()))
}

pub(super) fn driver_error(error: &DbErr) -> Option<&sqlx::Error> {
    match error {
        DbErr::Conn(RuntimeErr::SqlxError(cause))
        | DbErr::Exec(RuntimeErr::SqlxError(cause))
        | DbErr::Query(RuntimeErr::SqlxError(cause)) => Some(cause),
        _ => None,
    }
}

fn away() -> DbErr {
    failed_to_connect(io::Error::other("PostgreSQL is away").into())
}

fn is_read_only(error: &DbErr) -> bool {
    let refusal = driver_error(error).and_then(sqlx::Error::as_database_error);
    refusal.and_then(|refusal| refusal.code()).is_some_and(|code| code == READ_ONLY_STATE)
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_statement_that_is_never_answered_ends_itself_and_all_that_share_its_pool() {
        let (guard, start) = (Guard::default(), tokio::time::Instant::now());
        let (lost, migration) = tokio::join!(
            guard.run(pending::<Result<(), _>>()),
            guard.unless_given_up(pending::<Result<(), _>>())
        );
        assert!(lost.is_err() && crate::database::is_away(&migration.unwrap_err()));
        assert!(guard.run(async { Ok(()) }).await.is_err());
        // The clock is simulated. Play must resume within 10 s, and dialling again takes up to 2.
        assert!(start.elapsed() <= Duration::from_secs(8));
    }
}
