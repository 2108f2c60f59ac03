//! Delivering what an outbox holds, a batch at a time and to each consumer apart, so that one which
//! is away holds up no other.

use std::{slice, time::Duration};

use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, Statement};
use serde::de::DeserializeOwned;
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tracing::Instrument;

use super::{
    metrics::Metrics,
    table::{Column, Entity, Model},
};
use crate::{Database, Result, Tasks, Timestamp, telemetry::Trace};

const BATCH: u64 = 100;

/// How soon a relay looks again without being woken, for what another replica has left behind.
const POLL: Duration = Duration::from_secs(1);

/// The pause after a batch that was not full, in which a busy site gathers the next.
const PAUSE: Duration = Duration::from_millis(100);

/// Delivers a database's facts for as long as the process runs.
#[derive(Clone, Debug, Default)]
pub struct Relay(watch::Sender<()>);

impl Relay {
    /// Starts delivering to one consumer. `outbox` tells this outbox from the others in metrics.
    pub fn start<T, F>(
        &self,
        tasks: &Tasks,
        db: Database,
        outbox: &'static str,
        consumer: &'static str,
        deliver: impl Fn(Vec<T>) -> F + Send + Sync + 'static,
    ) where
        T: DeserializeOwned + Send,
        F: Future<Output = Result<()>> + Send,
    {
        let (wakes, metrics) = (self.0.clone(), Metrics::new(outbox, consumer));
        metrics.watch(tasks, &db, consumer);
        tasks.spawn(async move {
            let mut woken = wakes.subscribe();
            loop {
                match deliver_batch(&db, consumer, &metrics, &deliver).await {
                    Ok(BATCH) => {}
                    Ok(_) => {
                        sleep(PAUSE).await;
                        timeout(POLL, woken.changed()).await.ok();
                    }
                    Err(_) => sleep(POLL).await,
                }
            }
        });
    }

    /// Says that a fact has just been committed.
    pub fn wake(&self) {
        self.0.send_replace(());
    }
}

/// Delivers one fact now, unless it has been delivered already.
pub async fn deliver_now<T: DeserializeOwned, F: Future<Output = Result<()>>>(
    db: &Database,
    consumer: &str,
    id: &str,
    deliver: impl FnOnce(T) -> F,
) -> Result<()> {
    let query = "SELECT body FROM outbox WHERE consumer = $1 AND id = $2";
    let query = db.statement(query, [consumer.into(), id.into()]);
    if let Some((body,)) = db.look_up::<(String,)>(query).await?.pop() {
        deliver(serde_json::from_str(&body)?).await?;
        acknowledge(db, consumer, &[id]).await?;
    }
    Ok(())
}

async fn acknowledge(db: &Database, consumer: &str, ids: &[&str]) -> Result<()> {
    let rows = Entity::delete_many().filter(Column::Consumer.eq(consumer));
    rows.filter(Column::Id.is_in(ids.iter().copied())).exec(db).await?;
    Ok(())
}

/// The statement that forgets a fact which a consumer has taken.
pub fn acknowledgement(db: &Database, consumer: &str, id: &str) -> Statement {
    db.statement("DELETE FROM outbox WHERE consumer = $1 AND id = $2", [consumer.into(), id.into()])
}

/// Offers a consumer its oldest facts, and returns how many it took.
async fn deliver_batch<T: DeserializeOwned, F: Future<Output = Result<()>>>(
    db: &Database,
    consumer: &str,
    metrics: &Metrics,
    deliver: &impl Fn(Vec<T>) -> F,
) -> Result<u64> {
    let own = Column::Consumer.eq(consumer);
    let rows = Entity::find().filter(own.clone()).order_by_asc(Column::QueuedAt).limit(BATCH);
    let rows = rows.all(db).await?;
    if rows.is_empty() {
        return Ok(0);
    }
    let mut taken: Vec<_> = rows.iter().map(|row| row.id.as_str()).collect();
    if let Err(error) = offer(&rows, deliver).await {
        if error.is_passing() {
            return Err(error);
        }
        // One bad fact must not keep the others back. It is kept for the operator, behind them.
        for row in &rows {
            let Err(error) = offer(slice::from_ref(row), deliver).await else { continue };
            if error.is_passing() {
                return Err(error);
            }
            tracing::error!(consumer, id = row.id, %error, "a fact in the outbox was refused");
            metrics.count_refusal();
            taken.retain(|id| *id != row.id);
            let requeue =
                Entity::update_many().col_expr(Column::QueuedAt, Timestamp::now().0.into());
            requeue.filter(own.clone()).filter(Column::Id.eq(&row.id)).exec(db).await?;
        }
    }
    acknowledge(db, consumer, &taken).await?;
    Ok(taken.len() as u64)
}

/// A batch joins the trace of its first fact that has one.
async fn offer<T: DeserializeOwned, F: Future<Output = Result<()>>>(
    rows: &[Model],
    deliver: &impl Fn(Vec<T>) -> F,
) -> Result<()> {
    let facts = rows.iter().map(|row| serde_json::from_str(&row.body)).collect::<Result<_, _>>()?;
    let cause = rows.iter().find_map(|row| row.traceparent.clone()).map(Trace).unwrap_or_default();
    let span = tracing::debug_span!("outbox", otel.kind = "consumer", facts = rows.len());
    deliver(facts).instrument(cause.adopt(span)).await
}

#[cfg(test)]
mod tests {
    use sea_orm_migration::{MigrationTrait, MigratorTrait};

    use super::*;
    use crate::{
        Error, database,
        outbox::{Migration, row},
        testing::TestDatabase,
    };

    struct Migrator;

    impl MigratorTrait for Migrator {
        fn migrations() -> Vec<Box<dyn MigrationTrait>> {
            vec![Box::new(Migration("rating"))]
        }
    }

    crate::on_both_databases! {
        async fn each_consumer_keeps_a_fact_until_it_has_acknowledged_it(database: TestDatabase) {
            let (db, metrics) = (database.open::<Migrator>().await, Metrics::new("test", "test"));
            for (consumer, at, id) in [("club", 1, "refused"), ("club", 2, "welcome"), ("rating", 2, "welcome")] {
                database::insert(&db, row(consumer, id, Timestamp(at), &id).unwrap()).await.unwrap();
            }
            let left = async || Entity::find().order_by_asc(Column::Consumer).all(&db).await.unwrap();

            let away = |_: Vec<String>| async { Err(Error::unavailable("away")) };
            assert!(deliver_batch(&db, "club", &metrics, &away).await.is_err());
            assert_eq!(left().await.len(), 3);

            let choosy = |facts: Vec<String>| async move {
                if facts == ["welcome"] { Ok(()) } else { Err(Error::internal("no")) }
            };
            assert_eq!(deliver_batch(&db, "club", &metrics, &choosy).await, Ok(1));
            let [refused, of_another] = &left().await[..] else { panic!("two facts are left") };
            assert!(refused.id == "refused" && refused.queued_at > 2);
            assert_eq!((&*of_another.consumer, &*of_another.id), ("rating", "welcome"));
        }
    }
}
