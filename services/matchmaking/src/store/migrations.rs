//! The schema's history. A released migration is never changed.

use damka_runtime::{
    outbox,
    schema::{index, table},
};
use sea_orm_migration::{prelude::*, schema::*};

damka_runtime::migrator!([outbox::Migration, outbox::TraceMigration, damka_runtime::feed::Migration], Challenges: "m001_challenges");

#[async_trait::async_trait]
impl MigrationTrait for Challenges {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let challenges = [
            text("id"),
            big_integer("version"),
            boolean("open"),
            boolean("listed"),
            text("creator_id"),
            text_null("invited_id"),
            text_null("waiting_id").unique_key().take(),
            big_integer("created_at"),
            big_integer("expires_at"),
            text("body"),
        ];
        manager.create_table(table("challenges", &["id"], challenges)).await?;
        manager.create_index(index("challenges", &["creator_id", "open", "created_at"])).await?;
        manager.create_index(index("challenges", &["invited_id", "open"])).await?;
        manager.create_index(index("challenges", &["listed", "created_at", "id"])).await?;
        manager.create_index(index("challenges", &["open", "expires_at"])).await
    }
}
