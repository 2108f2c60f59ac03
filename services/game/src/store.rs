//! The game database.

mod append;
mod entities;
mod history;
mod migrations;
mod pulse;

use std::collections::HashMap;

use damka_runtime::{Page, Paged, Result, Timestamp, database};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseConnection, EntityTrait, PaginatorTrait, QueryFilter,
    QueryOrder, QuerySelect, QueryTrait,
    sea_query::{Expr, Query},
};

use self::entities::{entry, live_game, player};
pub use self::migrations::Migrator;
pub(crate) use self::{append::Append, pulse::Role};
use crate::log::Entry;

const OVERDUE_AT_ONCE: u64 = 200;

#[derive(Clone)]
pub(crate) struct Store {
    db: DatabaseConnection,
}

impl Store {
    pub(crate) fn new(db: DatabaseConnection) -> Self {
        Self { db }
    }

    pub(crate) async fn now(&self) -> Result<Timestamp> {
        Ok(database::now(&self.db).await?)
    }

    pub(crate) async fn entries(&self, game_id: &str, after_seq: u32) -> Result<Vec<Entry>> {
        let rows = entry::Entity::find()
            .filter(entry::Column::GameId.eq(game_id))
            .filter(entry::Column::Seq.gt(i64::from(after_seq)))
            .order_by_asc(entry::Column::Seq);
        let entry = |row: entry::Model| {
            let events = serde_json::from_str(&row.events)?;
            Ok(Entry {
                seq: row.seq as u32,
                at: Timestamp(row.at),
                request_id: row.request_id,
                events,
            })
        };
        rows.all(&self.db).await?.into_iter().map(entry).collect()
    }

    pub(crate) async fn heads(&self, game_ids: &[String]) -> Result<HashMap<String, u32>> {
        if game_ids.is_empty() {
            return Ok(HashMap::new());
        }
        // One probe of the key for each game, where GROUP BY would read every entry.
        let head = Expr::cust("(SELECT max(seq) FROM entries WHERE game_id = column1)");
        let mut heads = Query::select();
        heads.column("column1").expr(head).from_values(game_ids.iter().cloned(), "wanted");
        let mut found = HashMap::new();
        for row in self.db.query_all(&heads).await? {
            if let Some(head) = row.try_get_by_index::<Option<i64>>(1)? {
                found.insert(row.try_get_by_index(0)?, head as u32);
            }
        }
        Ok(found)
    }

    /// Some games whose deadline has passed, each with the seq that set it.
    pub(crate) async fn overdue(&self, now: Timestamp) -> Result<Vec<(String, u32)>> {
        let rows = live_game::Entity::find()
            .filter(live_game::Column::DueAt.lte(now.0))
            .order_by_asc(live_game::Column::DueAt)
            .limit(OVERDUE_AT_ONCE);
        Ok(rows.all(&self.db).await?.into_iter().map(|row| (row.id, row.seq as u32)).collect())
    }

    /// Moves a deadline that was worked out at `seq`, unless a later entry has set its own.
    pub(crate) async fn postpone(
        &self,
        game_id: &str,
        seq: u32,
        due: Option<Timestamp>,
    ) -> Result<()> {
        live_game::Entity::update_many()
            .col_expr(live_game::Column::DueAt, due.map(|due| due.0).into())
            .filter(live_game::Column::Id.eq(game_id))
            .filter(live_game::Column::Seq.lte(i64::from(seq)))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    pub(crate) async fn count_live_games(&self) -> Result<u64> {
        Ok(live_game::Entity::find().count(&self.db).await?)
    }

    /// The ids of a user's unfinished games, or of everybody's between people.
    pub(crate) async fn live_games(
        &self,
        user_id: Option<&str>,
        variant: Option<&str>,
        page: &Page,
    ) -> Result<Paged<String>> {
        let whose = match user_id {
            Some(user_id) => is_played_by(user_id),
            None => live_game::Column::Listed.eq(true),
        };
        let rows = live_game::Entity::find()
            .filter(whose)
            .apply_if(variant, |rows, variant| rows.filter(live_game::Column::Variant.eq(variant)));
        let order = [live_game::Column::CreatedAt, live_game::Column::Id];
        Ok(page.fetch(&self.db, rows, order).await?.map(|row| row.id))
    }

    /// The ids of a user's unfinished games against other people.
    pub(crate) async fn live_games_with_people(
        &self,
        user_id: &str,
        variant: &str,
    ) -> Result<Vec<String>> {
        let rows = live_game::Entity::find()
            .filter(is_played_by(user_id))
            .filter(live_game::Column::Listed.eq(true))
            .filter(live_game::Column::Variant.eq(variant));
        Ok(rows.select_only().column(live_game::Column::Id).into_tuple().all(&self.db).await?)
    }
}

fn is_played_by(user_id: &str) -> Expr {
    let own = player::Entity::find().filter(player::Column::UserId.eq(user_id));
    live_game::Column::Id.in_subquery(own.select_only().column(player::Column::GameId).into_query())
}
