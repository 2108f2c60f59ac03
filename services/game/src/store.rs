//! The game database.

mod append;
mod entities;
mod handover;
mod history;
mod migrations;
mod pulse;

use std::collections::HashMap;

use damka_game::Entry;
use damka_runtime::{Database, Page, Paged, Result, Tasks, Timestamp, database, telemetry};
use damka_types::{GameId, UserId, VariantId};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, QueryTrait, sea_query::Expr,
};

pub(crate) use self::append::Append;
use self::entities::{live_game, player};
pub use self::migrations::Migrator;

const OVERDUE_AT_ONCE: u64 = 200;

#[derive(Clone)]
pub(crate) struct Store {
    db: Database,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { db }
    }

    pub(crate) async fn now(&self) -> Result<Timestamp> {
        Ok(database::now(&self.db).await?)
    }

    pub(crate) async fn entries(&self, game_id: &GameId, after_seq: u32) -> Result<Vec<Entry>> {
        const QUERY: &str = "SELECT seq, at, request_id, events FROM entries
            WHERE game_id = $1 AND seq > $2 ORDER BY seq";
        let query =
            self.db.statement(QUERY, [game_id.as_str().into(), i64::from(after_seq).into()]);
        let entry = |(seq, at, request_id, events): (i64, _, _, String)| {
            let events = serde_json::from_str(&events)?;
            Ok(Entry { seq: seq as u32, at: Timestamp(at), request_id, events })
        };
        self.db.look_up(query).await?.into_iter().map(entry).collect()
    }

    pub(crate) async fn heads(&self, game_ids: &[GameId]) -> Result<HashMap<String, u32>> {
        // One probe of the key for each game, where GROUP BY would read every entry.
        let ids = match self.db.get_database_backend() {
            DbBackend::Postgres => "json_array_elements_text($1::json)",
            _ => "json_each($1)",
        };
        let query = format!(
            "SELECT value, (SELECT max(seq) FROM entries WHERE game_id = value) FROM {ids}"
        );
        let query = self.db.statement(&query, [serde_json::to_string(game_ids)?.into()]);
        let heads: Vec<(String, Option<i64>)> = self.db.look_up(query).await?;
        Ok(heads.into_iter().filter_map(|(id, head)| Some((id, head? as u32))).collect())
    }

    /// Some games whose deadline has passed, each with the seq that set it.
    pub(crate) async fn overdue(&self, now: Timestamp) -> Result<Vec<(GameId, u32)>> {
        let rows = live_game::Entity::find()
            .filter(live_game::Column::DueAt.lte(now.0))
            .order_by_asc(live_game::Column::DueAt)
            .limit(OVERDUE_AT_ONCE);
        Ok(rows
            .all(&self.db)
            .await?
            .into_iter()
            .map(|row| (row.id.into(), row.seq as u32))
            .collect())
    }

    /// Moves a deadline that was worked out at `seq`, unless a later entry has set its own.
    pub(crate) async fn postpone(
        &self,
        game_id: &GameId,
        seq: u32,
        due: Option<Timestamp>,
    ) -> Result<()> {
        live_game::Entity::update_many()
            .col_expr(live_game::Column::DueAt, due.map(|due| due.0).into())
            .filter(live_game::Column::Id.eq(game_id.as_str()))
            .filter(live_game::Column::Seq.lte(i64::from(seq)))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    /// Keeps a gauge of the games in play.
    pub(crate) fn measure_live_games(&self, tasks: &Tasks) {
        let live = telemetry::gauge("damka.games.live", "Unfinished games on the whole site");
        let store = self.clone();
        telemetry::sample(tasks, move || {
            let (store, live) = (store.clone(), live.clone());
            async move { store.count_live_games().await.map(|count| live.record(count, &[])) }
        });
    }

    pub(crate) async fn count_live_games(&self) -> Result<u64> {
        Ok(live_game::Entity::find().count(&self.db).await?)
    }

    /// The ids of a user's unfinished games, or of everybody's between people.
    pub(crate) async fn live_games(
        &self,
        user_id: Option<&UserId>,
        variant: Option<&VariantId>,
        page: &Page,
    ) -> Result<Paged<GameId>> {
        let whose = match user_id {
            Some(user_id) => is_played_by(user_id),
            None => live_game::Column::Listed.eq(true),
        };
        let rows = live_game::Entity::find().filter(whose).apply_if(variant, |rows, variant| {
            rows.filter(live_game::Column::Variant.eq(variant.as_str()))
        });
        let order = [live_game::Column::CreatedAt, live_game::Column::Id];
        Ok(page.fetch(&self.db, rows, order).await?.map(|row| row.id.into()))
    }

    /// The ids of a user's unfinished games against other people.
    pub(crate) async fn live_games_with_people(
        &self,
        user_id: &UserId,
        variant: &VariantId,
    ) -> Result<Vec<GameId>> {
        let rows = live_game::Entity::find()
            .filter(is_played_by(user_id))
            .filter(live_game::Column::Listed.eq(true))
            .filter(live_game::Column::Variant.eq(variant.as_str()));
        let ids: Vec<String> =
            rows.select_only().column(live_game::Column::Id).into_tuple().all(&self.db).await?;
        Ok(ids.into_iter().map(Into::into).collect())
    }
}

fn is_played_by(user_id: &UserId) -> Expr {
    let own = player::Entity::find().filter(player::Column::UserId.eq(user_id.as_str()));
    live_game::Column::Id.in_subquery(own.select_only().column(player::Column::GameId).into_query())
}
