//! Facts that must reach another service. A letter is written in the same transaction as its
//! cause and kept until it is acknowledged. It may arrive twice, so the receiver goes by its id.

mod meters;

use std::{sync::Arc, time::Duration};

use futures::StreamExt;
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*, sea_query::Table};
use sea_orm_migration::{
    MigrationName, MigrationTrait, SchemaManager,
    schema::{big_integer, text, text_null},
};
use serde::{Serialize, de::DeserializeOwned};
use tokio::sync::Notify;
use tracing::Instrument;

use self::meters::Meters;
use crate::{Database, Error, Tasks, Timestamp, schema, telemetry::Trace};

const ROUND: u64 = 100;
const AT_ONCE: usize = 4;
const POLL: Duration = Duration::from_secs(1);

/// A letter.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel, Serialize)]
#[sea_orm(table_name = "outbox")]
pub struct Model {
    /// The id that the receiver goes by.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    /// Letters go out in this order.
    pub queued_at: i64,
    /// The fact, as JSON.
    pub body: String,
    /// The trace of its cause, which its delivery joins.
    pub traceparent: Option<String>,
}

/// A letter stands alone.
#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// A letter, for the caller to insert.
pub fn letter(id: &str, at: Timestamp, fact: &impl Serialize) -> crate::Result<Model> {
    let traceparent = Some(Trace::current().0).filter(|trace| !trace.is_empty());
    Ok(Model {
        id: id.to_owned(),
        queued_at: at.0,
        body: serde_json::to_string(fact)?,
        traceparent,
    })
}

/// Delivers one letter now, unless it has been delivered already.
pub async fn hasten<T: DeserializeOwned, F: Future<Output = crate::Result<()>>>(
    db: &Database,
    id: &str,
    deliver: impl FnOnce(T) -> F,
) -> crate::Result<()> {
    if let Some(letter) = Entity::find_by_id(id).one(db).await? {
        deliver(serde_json::from_str(&letter.body)?).await?;
        Entity::delete_by_id(id).exec(db).await?;
    }
    Ok(())
}

/// Delivers a database's letters for as long as the process runs.
#[derive(Clone, Debug, Default)]
pub struct Courier(Arc<Notify>);

impl Courier {
    /// Starts the rounds. `name` tells this outbox from the others in metrics.
    pub fn start<T, F>(
        &self,
        tasks: &Tasks,
        name: &'static str,
        db: Database,
        deliver: impl Fn(T) -> F + Send + Sync + 'static,
    ) where
        T: DeserializeOwned + Send,
        F: Future<Output = crate::Result<()>> + Send,
    {
        let (wake, meters) = (self.0.clone(), Meters::new(name));
        meters.watch(tasks, &db);
        tasks.spawn(async move {
            loop {
                match round(&db, &meters, &deliver).await {
                    Ok(ROUND) => {}
                    Ok(_) => drop(tokio::time::timeout(POLL, wake.notified()).await),
                    Err(_) => tokio::time::sleep(POLL).await,
                }
            }
        });
    }

    /// Says that a letter has just been committed.
    pub fn wake(&self) {
        self.0.notify_one();
    }
}

/// Offers the oldest letters and returns how many were acknowledged.
async fn round<T, F>(
    db: &Database,
    meters: &Meters,
    deliver: &impl Fn(T) -> F,
) -> crate::Result<u64>
where
    T: DeserializeOwned,
    F: Future<Output = crate::Result<()>>,
{
    let letters = Entity::find().order_by_asc(Column::QueuedAt).limit(ROUND).all(db).await?;
    let offer = |letter: Model| async move {
        let span = tracing::debug_span!("letter", otel.kind = "consumer", id = letter.id);
        let span = Trace(letter.traceparent.unwrap_or_default()).adopt(span);
        let sent = async { deliver(serde_json::from_str(&letter.body)?).await };
        let sent = sent.instrument(span).await;
        (letter.id, sent)
    };
    let mut offers = futures::stream::iter(letters).map(offer).buffered(AT_ONCE);
    let (mut taken, mut refused, mut away) = (Vec::new(), Vec::new(), None::<Error>);
    while let Some((id, sent)) = offers.next().await {
        match sent {
            Ok(()) => taken.push(id),
            Err(error) if error.is_passing() => {
                away = Some(error);
                break;
            }
            Err(error) => {
                tracing::error!(id, %error, "a letter was refused");
                meters.count_refusal();
                refused.push(id);
            }
        }
    }
    if !taken.is_empty() {
        Entity::delete_many().filter(Column::Id.is_in(&taken)).exec(db).await?;
    }
    if !refused.is_empty() {
        // Kept for the operator, but sent to the back so that it holds up no other.
        let to_the_back =
            Entity::update_many().col_expr(Column::QueuedAt, Timestamp::now().0.into());
        to_the_back.filter(Column::Id.is_in(refused)).exec(db).await?;
    }
    away.map_or(Ok(taken.len() as u64), Err)
}

/// Makes the table, for a service to list among its migrations.
pub struct Migration;

impl MigrationName for Migration {
    fn name(&self) -> &'static str {
        "m000_outbox"
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [text("id"), big_integer("queued_at"), text("body")];
        manager.create_table(schema::table("outbox", &["id"], columns)).await?;
        manager.create_index(schema::index("outbox", &["queued_at"])).await
    }
}

/// Adds the letters' traces. It is listed after [`Migration`].
pub struct TraceMigration;

impl MigrationName for TraceMigration {
    fn name(&self) -> &'static str {
        "m000_outbox_traces"
    }
}

#[async_trait::async_trait]
impl MigrationTrait for TraceMigration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut change = Table::alter();
        change.table("outbox").add_column(text_null("traceparent"));
        manager.alter_table(change).await
    }
}

#[cfg(test)]
mod tests {
    use sea_orm::IntoActiveModel;

    use super::*;
    use crate::testing::TestDatabase;

    struct Migrator;

    impl sea_orm_migration::MigratorTrait for Migrator {
        fn migrations() -> Vec<Box<dyn MigrationTrait>> {
            vec![Box::new(Migration), Box::new(TraceMigration)]
        }
    }

    crate::on_both_databases! {
        async fn a_letter_is_kept_until_it_is_acknowledged(database: TestDatabase) {
            let db = database.open::<Migrator>().await;
            let meters = Meters::new("test");
            for (at, id) in [(1, "refused"), (2, "welcome")] {
                let letter = letter(id, Timestamp(at), &id).unwrap();
                letter.into_active_model().insert(&db).await.unwrap();
            }

            let away = |_: String| async { Err(Error::unavailable("away")) };
            assert!(round(&db, &meters, &away).await.is_err());
            assert_eq!(Entity::find().all(&db).await.unwrap().len(), 2);

            let choosy = |fact: String| async move {
                if fact == "welcome" { Ok(()) } else { Err(Error::invalid("no", "No.")) }
            };
            assert_eq!(round(&db, &meters, &choosy).await, Ok(1));
            let left = Entity::find().all(&db).await.unwrap();
            assert_eq!(left.len(), 1);
            assert!(left[0].id == "refused" && left[0].queued_at > 2);
        }
    }
}
