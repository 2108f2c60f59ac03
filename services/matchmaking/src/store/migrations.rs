//! The schema's history. A released migration is never changed.

use damka_runtime::{
    outbox,
    schema::{index, table},
};
use sea_orm::DbBackend;
use sea_orm_migration::{prelude::*, schema::*};

use crate::challenge::Challenge;

damka_runtime::migrator!(
    [outbox::Migration("game"), damka_runtime::feed::Migration],
    Challenges: "m001_challenges",
    ThirdPlayersAndRematches: "m002_third_players_and_rematches",
    ClosingTimes: "m003_closing_times",
    Pools: "m004_pools",
    Leaves: "m005_leaves",
);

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

#[async_trait::async_trait]
impl MigrationTrait for ThirdPlayersAndRematches {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let number = big_integer("rematch_number").default(0).take();
        for column in [text_null("third_id"), text_null("rematch_of"), number] {
            manager
                .alter_table(Table::alter().table("challenges").add_column(column).take())
                .await?;
        }
        let db = manager.get_connection();
        let is_postgres = manager.get_database_backend() == DbBackend::Postgres;
        let body = if is_postgres { "body::json" } else { "body" };
        let rematches = format!(
            "UPDATE challenges SET rematch_of = {body} -> 'kind' -> 'rematch' ->> 'previous_game_id'
            WHERE body LIKE '%previous_game_id%'"
        );
        db.execute_unprepared(&rematches).await?;

        for challenge in challenges_where(db, Expr::col("open").eq(true)).await? {
            let Some(third_id) = challenge.third_id().map(String::from) else { continue };
            let mut update = Query::update();
            update.table("challenges").value("third_id", third_id);
            update.and_where(Expr::col("id").eq(challenge.id.as_str()));
            db.execute(&update).await?;
        }

        manager.create_index(index("challenges", &["third_id", "open"])).await?;
        let mut offers = index("challenges", &["rematch_of", "rematch_number"]);
        offers.unique();
        manager.create_index(offers).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for ClosingTimes {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut challenges = Table::alter();
        challenges.table("challenges").add_column(big_integer_null("closed_at"));
        manager.alter_table(challenges).await
    }
}

#[async_trait::async_trait]
impl MigrationTrait for Pools {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let db = manager.get_connection();
        db.execute_unprepared(
            "ALTER TABLE challenges ADD COLUMN pool text;
            ALTER TABLE challenges ADD COLUMN rating bigint NOT NULL DEFAULT 0;
            ALTER TABLE challenges ADD COLUMN due_at bigint;
            CREATE INDEX challenges_by_pool_rating ON challenges (pool, rating) WHERE pool IS NOT NULL;
            CREATE INDEX challenges_by_due_at ON challenges (due_at) WHERE due_at IS NOT NULL",
        )
        .await?;
        for waits in challenges_where(db, Expr::col("waiting_id").is_not_null()).await? {
            let mut update = Query::update();
            update.table("challenges").value("pool", waits.pool()).value("due_at", 0_i64);
            update.value("rating", waits.place_in_pool());
            db.execute(update.and_where(Expr::col("id").eq(waits.id.as_str()))).await?;
        }
        Ok(())
    }
}

async fn challenges_where(
    db: &impl ConnectionTrait,
    wanted: Expr,
) -> Result<Vec<Challenge>, DbErr> {
    let rows =
        db.query_all(Query::select().column("body").from("challenges").and_where(wanted)).await?;
    let read = |row: &sea_orm::QueryResult| {
        serde_json::from_str(&row.try_get_by_index::<String>(0)?)
            .map_err(|error| DbErr::Json(error.to_string()))
    };
    rows.iter().map(read).collect()
}

#[async_trait::async_trait]
impl MigrationTrait for Leaves {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let leaves = [text("user_id"), text("game_id"), big_integer("at")];
        manager.create_table(table("leaves", &["user_id", "game_id"], leaves)).await
    }
}
