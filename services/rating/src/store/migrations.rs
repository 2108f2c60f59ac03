//! The schema's history. A released migration is never changed.

use damka_runtime::schema::{index, table};
use sea_orm_migration::{prelude::*, schema::*};

damka_runtime::migrator!(
    [damka_runtime::feed::Migration],
    Ratings: "m001_ratings",
    BannedPlayers: "m002_banned_players",
    UnlistedRatings: "m003_unlisted_ratings",
    Categories: "m004_categories",
    Refunds: "m005_refunds",
);

#[async_trait::async_trait]
impl MigrationTrait for Ratings {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .create_table(table("players", &["user_id"], [text("user_id"), boolean("erased")]))
            .await?;

        let ratings =
            [text("user_id"), text("variant"), big_integer("rating"), big_integer("games")];
        manager.create_table(table("ratings", &["user_id", "variant"], ratings)).await?;
        manager.create_index(index("ratings", &["variant", "rating", "user_id"])).await?;

        let changes = [
            text("game_id"),
            text("user_id"),
            text("variant"),
            big_integer("rating"),
            big_integer("points"),
            big_integer("games"),
            big_integer("applied_at"),
        ];
        manager.create_table(table("changes", &["game_id", "user_id"], changes)).await?;
        manager.create_index(index("changes", &["user_id", "variant", "games", "game_id"])).await?;

        let counts = [text("variant"), big_integer("rating"), big_integer("players")];
        manager.create_table(table("rating_counts", &["variant", "rating"], counts)).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for BannedPlayers {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.create_table(table("banned_players", &["user_id"], [text("user_id")])).await
    }
}

/// Release 0.1.0 knew a load test's players only by their ids.
#[async_trait::async_trait]
impl MigrationTrait for UnlistedRatings {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let unlisted = boolean("unlisted").default(false).take();
        manager.alter_table(Table::alter().table("ratings").add_column(unlisted).take()).await?;
        let mark = "UPDATE ratings SET unlisted = TRUE WHERE user_id LIKE 'load-%'";
        manager.get_connection().execute_unprepared(mark).await.map(drop)
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Categories {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let ratings = [
            text("user_id"),
            text("variant"),
            text("category"),
            big_integer("rating"),
            big_integer("games"),
        ];
        manager
            .create_table(table("category_ratings", &["user_id", "variant", "category"], ratings))
            .await?;

        let ids = ["game_id", "user_id", "variant"].map(text);
        let changes =
            ids.into_iter().chain(["rating", "points", "games", "applied_at"].map(big_integer));
        manager.create_table(table("practice_changes", &["game_id", "user_id"], changes)).await?;
        manager.create_index(index("practice_changes", &["user_id", "variant", "games"])).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Refunds {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for column in [
            text_null("speed"),
            big_integer("speed_points").default(0).take(),
            boolean("refunded").default(false).take(),
        ] {
            manager.alter_table(Table::alter().table("changes").add_column(column).take()).await?;
        }
        manager
            .create_table(table("cheats", &["user_id"], [text("user_id"), boolean("settled")]))
            .await
    }
}
