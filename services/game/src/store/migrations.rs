//! The schema's history. A released migration is never changed.

use damka_runtime::{
    outbox,
    schema::{index, table},
};
use sea_orm_migration::{prelude::*, schema::*};

damka_runtime::migrator!(
    [outbox::Migration("rating"), damka_runtime::feed::Migration],
    Games: "m001_games",
    UnlistedGames: "m005_unlisted_games",
    NoBatchView: "m006_no_batch_view",
    OutagesByNode: "m007_outages_by_node",
    Shards: "m008_shards",
    Correspondence: "m009_correspondence",
    Days: "m010_days",
);

#[async_trait::async_trait]
impl MigrationTrait for Games {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let entries = [
            text("game_id"),
            big_integer("seq"),
            big_integer("at"),
            text_null("request_id"),
            text("events"),
        ];
        manager.create_table(table("entries", &["game_id", "seq"], entries)).await?;

        let live_games = [
            text("id"),
            text("variant"),
            boolean("listed"),
            big_integer("created_at"),
            big_integer("seq"),
            big_integer_null("due_at"),
        ];
        manager.create_table(table("live_games", &["id"], live_games)).await?;
        manager.create_index(index("live_games", &["due_at"])).await?;
        manager.create_index(index("live_games", &["listed", "created_at", "id"])).await?;

        let mut players =
            table("players", &["game_id", "user_id"], [text("game_id"), text("user_id")]);
        let mut of_a_live_game = ForeignKey::create();
        of_a_live_game.from("players", "game_id").to("live_games", "id");
        players.foreign_key(of_a_live_game.on_delete(ForeignKeyAction::Cascade));
        manager.create_table(players).await?;
        manager.create_index(index("players", &["user_id"])).await?;

        let past_games = [
            text("game_id"),
            text("user_id"),
            text("variant"),
            big_integer("ended_at"),
            text("result"),
            boolean("favourite"),
            text("summary"),
        ];
        manager.create_table(table("past_games", &["game_id", "user_id"], past_games)).await?;
        manager.create_index(index("past_games", &["user_id", "ended_at", "game_id"])).await?;

        let pulses = [text("node"), text("role"), big_integer("at")];
        manager.create_table(table("pulses", &["node"], pulses)).await?;

        let outages = [text("id"), big_integer("started_at"), big_integer("ended_at")];
        manager.create_table(table("outages", &["id"], outages)).await?;
        manager.create_index(index("outages", &["ended_at"])).await
    }
}

/// Release 0.1.0 knew a load test's games and results only by their players' ids.
#[async_trait::async_trait]
impl MigrationTrait for UnlistedGames {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mark = r#"
            UPDATE entries SET events = replace(events, '"type":"created"', '"type":"created","unlisted":true')
            WHERE seq = 1 AND game_id IN (SELECT game_id FROM players WHERE user_id LIKE 'load-%');
            UPDATE outbox SET body = '{"unlisted":true,' || substr(body, 2) WHERE body LIKE '%"load-%'"#;
        manager.get_connection().execute_unprepared(mark).await.map(drop)
    }
}

/// Release 0.1.0 appended on SQLite through this view and its triggers.
#[async_trait::async_trait]
impl MigrationTrait for NoBatchView {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.get_connection().execute_unprepared("DROP VIEW IF EXISTS batches").await.map(drop)
    }
}

#[async_trait::async_trait]
impl MigrationTrait for OutagesByNode {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .alter_table(Table::alter().table("outages").add_column(text_null("node")).take())
            .await?;
        let connections = [
            text("user_id"),
            text("gateway"),
            boolean("by_socket"),
            big_integer("since"),
            big_integer_null("until"),
        ];
        manager
            .create_table(table(
                "connections",
                &["user_id", "gateway", "by_socket", "since"],
                connections,
            ))
            .await?;
        let one_is_open = "CREATE UNIQUE INDEX open_connections ON connections (gateway, user_id, by_socket) WHERE until IS NULL";
        manager.get_connection().execute_unprepared(one_is_open).await?;
        manager.create_index(index("connections", &["until"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Shards {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let shards = [text("shard"), big_integer("epoch"), text("database"), boolean("is_leaving")];
        manager.create_table(table("shards", &["shard"], shards)).await?;
        let identity = [big_integer("id"), text("site_id"), text("name"), text("mover")];
        manager.create_table(table("identity", &["id"], identity)).await?;
        manager
            .create_table(Table::create().table("changed_logs").col(text("game_id")).take())
            .await?;
        manager
            .alter_table(Table::alter().table("pulses").add_column(text_null("databases")).take())
            .await?;
        // A shard is then one range of the key, whatever the database's locale.
        if manager.get_database_backend() == sea_orm::DbBackend::Postgres {
            let by_bytes = r#"ALTER TABLE entries ALTER COLUMN game_id TYPE text COLLATE "C""#;
            manager.get_connection().execute_unprepared(by_bytes).await?;
        }
        Ok(())
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Correspondence {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let kind = boolean("correspondence").default(false).take();
        manager.alter_table(Table::alter().table("live_games").add_column(kind).take()).await?;
        manager
            .drop_index(Index::drop().name("live_games_by_listed_created_at_id").to_owned())
            .await?;
        manager
            .create_index(index("live_games", &["listed", "correspondence", "created_at", "id"]))
            .await?;

        let notes = [
            text("user_id"),
            text("game_id"),
            text("text"),
            text_null("conditional_moves"),
            big_integer("created_at"),
        ];
        manager.create_table(table("notes", &["user_id", "game_id"], notes)).await?;
        let holidays = [
            text("user_id"),
            big_integer("number"),
            big_integer("started_at"),
            big_integer("ends_at"),
        ];
        manager.create_table(table("holidays", &["user_id", "number"], holidays)).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Days {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.create_table(table("days", &["day"], ["day", "games"].map(big_integer))).await
    }
}
