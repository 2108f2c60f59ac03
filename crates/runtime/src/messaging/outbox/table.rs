//! The outbox's table.

use sea_orm::entity::prelude::*;
use sea_orm_migration::{
    MigrationName, MigrationTrait, SchemaManager,
    schema::{big_integer, text, text_null},
};
use serde::Serialize;

use crate::{Timestamp, schema, telemetry::Trace};

/// A fact that one consumer has yet to acknowledge.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel, Serialize)]
#[sea_orm(table_name = "outbox")]
pub struct Model {
    /// The name of the service that it is for.
    #[sea_orm(primary_key, auto_increment = false)]
    pub consumer: String,
    /// The id that the consumer goes by.
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: String,
    /// Facts go out in this order.
    pub queued_at: i64,
    /// The fact, as JSON.
    pub body: String,
    /// The trace of its cause, which its delivery joins.
    pub traceparent: Option<String>,
}

/// The table has no foreign keys.
#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// A row for the caller to insert.
pub fn row(consumer: &str, id: &str, at: Timestamp, fact: &impl Serialize) -> crate::Result<Model> {
    Ok(Model {
        consumer: consumer.to_owned(),
        id: id.to_owned(),
        queued_at: at.0,
        body: serde_json::to_string(fact)?,
        traceparent: Some(Trace::current().0).filter(|trace| !trace.is_empty()),
    })
}

impl Model {
    /// The statement that adds it to an outbox.
    pub fn insertion(self, db: &crate::Database) -> sea_orm::Statement {
        let Self { consumer, id, queued_at, body, traceparent } = self;
        let values =
            [consumer.into(), id.into(), queued_at.into(), body.into(), traceparent.into()];
        db.statement("INSERT INTO outbox VALUES ($1, $2, $3, $4, $5)", values)
    }
}

/// Makes the table, for a service to list among its migrations. An outbox of release 0.1.0 had one
/// consumer and did not name it, so its rows go to the consumer that is given here.
pub struct Migration(pub &'static str);

impl MigrationName for Migration {
    fn name(&self) -> &'static str {
        "m000_outbox_by_consumer"
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let (db, has_rows_to_keep) = (manager.get_connection(), manager.has_table("outbox").await?);
        if has_rows_to_keep {
            db.execute_unprepared("CREATE TABLE kept AS SELECT * FROM outbox; DROP TABLE outbox")
                .await?;
        }
        let columns = [
            text("consumer"),
            text("id"),
            big_integer("queued_at"),
            text("body"),
            text_null("traceparent"),
        ];
        manager.create_table(schema::table("outbox", &["consumer", "id"], columns)).await?;
        manager.create_index(schema::index("outbox", &["consumer", "queued_at"])).await?;
        if has_rows_to_keep {
            let put_back =
                format!("INSERT INTO outbox SELECT '{}', * FROM kept; DROP TABLE kept", self.0);
            db.execute_unprepared(&put_back).await?;
        }
        Ok(())
    }
}
