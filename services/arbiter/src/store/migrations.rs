//! The schema's history. A released migration is never changed.

use damka_runtime::schema::{index, table};
use sea_orm_migration::{prelude::*, schema::*};

damka_runtime::migrator!([damka_runtime::feed::Migration], Examinations: "m001_examinations");

#[async_trait::async_trait]
impl MigrationTrait for Examinations {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager
            .create_table(table("players", &["user_id"], [text("user_id"), boolean("erased")]))
            .await?;

        let queue = [text("game_id"), text("game"), big_integer("due_at")];
        manager.create_table(table("queue", &["game_id"], queue)).await?;
        manager.create_index(index("queue", &["due_at"])).await?;

        let texts =
            ["user_id", "game_id", "opponent_id", "variant", "speed", "result", "play"].map(text);
        let games =
            texts.into_iter().chain([boolean("thrown"), boolean("left"), big_integer("ended_at")]);
        manager.create_table(table("examined_games", &["user_id", "game_id"], games)).await?;
        manager.create_index(index("examined_games", &["user_id", "ended_at", "game_id"])).await?;
        manager.create_index(index("examined_games", &["ended_at"])).await?;

        let texts = ["user_id", "variant", "speed", "figures"].map(text).into_iter();
        let summaries =
            texts.chain(["rating", "choices", "losses", "left", "played_at"].map(big_integer));
        manager
            .create_table(table("summaries", &["user_id", "variant", "speed"], summaries))
            .await?;
        manager.create_index(index("summaries", &["variant", "speed", "rating"])).await?;

        let cases = [
            text("user_id"),
            text("grounds"),
            boolean("open"),
            big_integer("opened_at"),
            big_integer("closed_at"),
        ];
        manager.create_table(table("cases", &["user_id"], cases)).await
    }
}
