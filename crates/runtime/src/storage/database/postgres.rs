//! Keeping a pool of connections to whichever PostgreSQL server is the primary.
//!
//! After a failover the old connections may be open still, to a server that is silent or
//! read-only. One connection beside the pool, and as old as it, keeps asking. When it gets no good
//! answer, the whole pool is given up and a new one is dialled.

mod options;

use std::{io, sync::Arc, time::Duration};

use sea_orm::{DatabaseConnection, DbErr};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool, Row,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    ACQUIRE_TIMEOUT, Database,
    guard::{self, Guard, READ_ONLY, driver_error, failed_to_connect, set_limits},
    handle::Guarded,
};

/// With the one that watches them, a replica has eight.
const CONNECTIONS: u32 = 7;
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// A server that takes longer than this to connect, or to answer a check, is away.
const SILENCE: Duration = Duration::from_secs(3);
/// A connection that has been idle for this long must answer within as long before it is used.
const IDLE: Duration = Duration::from_secs(1);
/// A pool that is all in use, and has brought no answer over this many checks, is stuck.
const STUCK_CHECKS: u32 = 10;

/// A pool, and the connection that watches it.
struct Watched {
    pool: PgPool,
    guard: Guard,
    sentry: PgConnection,
}

pub(super) async fn connect(url: &str) -> Result<Database, DbErr> {
    let options = options::parse(url).map_err(failed_to_connect)?;
    let mut watched = Watched::dial(&options).await?;
    let (pools, current) = watch::channel(watched.share());
    tokio::spawn(async move {
        let keep = async {
            loop {
                watched.until_given_up().await;
                watched = redial(&options).await;
                tracing::info!("PostgreSQL is back");
                pools.send_replace(watched.share());
            }
        };
        tokio::select! {
            () = pools.closed() => {}
            () = keep => {}
        }
    });
    Ok(Database(current))
}

async fn redial(options: &PgConnectOptions) -> Watched {
    loop {
        match Watched::dial(options).await {
            Ok(watched) => return watched,
            Err(error) => tracing::warn!(%error, "PostgreSQL can't be used"),
        }
        sleep(CHECK_INTERVAL).await;
    }
}

impl Watched {
    async fn dial(options: &PgConnectOptions) -> Result<Self, DbErr> {
        let mut sentry = within(SILENCE, options.connect()).await.map_err(failed_to_connect)?;
        check(&mut sentry).await.map_err(failed_to_connect)?;
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                let limits = sqlx::raw_sql(AssertSqlSafe(set_limits("SESSION")));
                Box::pin(async { limits.execute(connection).await.map(drop) })
            })
            .before_acquire(|connection, about| {
                Box::pin(async move {
                    if about.idle_for >= IDLE {
                        within(IDLE, connection.ping()).await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(options.clone());
        Ok(Self { pool, guard: Guard::default(), sentry })
    }

    fn share(&self) -> Arc<Guarded<DatabaseConnection>> {
        let (connection, guard) = (self.pool.clone().into(), Some(self.guard.clone()));
        Arc::new(Guarded { connection, guard, direct: None })
    }

    async fn until_given_up(mut self) {
        let mut stuck_checks = 0;
        while !self.guard.is_given_up() {
            sleep(CHECK_INTERVAL).await;
            // A connection that fell silent by itself never comes back to the pool.
            let is_full = self.pool.size() == CONNECTIONS && self.pool.num_idle() == 0;
            let is_stuck = !self.guard.take_answered() && is_full;
            stuck_checks = if is_stuck { stuck_checks + 1 } else { 0 };
            if stuck_checks >= STUCK_CHECKS {
                self.guard.give_up("none of its connections answers");
            } else if let Err(error) = check(&mut self.sentry).await {
                self.guard.give_up(error);
            }
        }
        tokio::spawn(async move { timeout(SILENCE, self.pool.close()).await });
    }
}

/// A standby, or a primary that has been demoted, is of no use: even its reads may be stale. So is
/// a primary whose synchronous standby has left it, as it does to take over.
async fn check(connection: &mut PgConnection) -> sqlx::Result<()> {
    const QUESTION: &str = "SELECT current_setting('transaction_read_only') = 'on',
        current_setting('synchronous_standby_names') <> ''
        AND current_setting('synchronous_commit') NOT IN ('off', 'local')
        AND NOT EXISTS (SELECT FROM pg_stat_replication)";
    let answer = within(SILENCE, sqlx::raw_sql(QUESTION).fetch_one(connection)).await?;
    match (answer.try_get(0)?, answer.try_get(1)?) {
        (true, _) => Err(io::Error::other(READ_ONLY).into()),
        (_, true) => Err(io::Error::other("the server has lost its synchronous standby").into()),
        _ => Ok(()),
    }
}

async fn within<T>(
    limit: Duration,
    call: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    timeout(limit, call).await.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?
}

/// Whether a failure to open a PostgreSQL database may pass, as a wrong password, name or
/// certificate won't.
pub fn is_away(error: &DbErr) -> bool {
    // SQLSTATE classes: the connection, a rollback, resources, and a server that starts or stops;
    // then a server that is read-only, and our own two limits.
    const PASSING: [&str; 7] = ["08", "40", "53", "57", guard::READ_ONLY_STATE, "25P03", "55P03"];
    match driver_error(error) {
        Some(sqlx::Error::PoolTimedOut) => true,
        // That is how TLS refuses a certificate.
        Some(sqlx::Error::Io(error)) => error.kind() != io::ErrorKind::InvalidData,
        Some(sqlx::Error::Database(error)) => {
            error.code().is_some_and(|code| PASSING.iter().any(|class| code.starts_with(class)))
        }
        _ => matches!(error, DbErr::ConnectionAcquire(_)),
    }
}
