//! The game database.

mod append;
mod connections;
mod days;
pub(crate) mod entities;
mod handover;
mod history;
mod holidays;
mod logs;
mod migrations;
mod notes;
mod pulse;

use std::collections::HashMap;

use damka_runtime::{
    Database, Page, Paged, Result, Tasks, Timestamp,
    database::{self, Change},
    id,
    notices::{self, Notice},
    telemetry,
};
use damka_types::{GameId, UserId, VariantId};
use sea_orm::{
    ColumnTrait, EntityTrait, ExprTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect,
    QueryTrait, sea_query::Expr,
};

use self::entities::{live_game, player};
use self::logs::Logs;
pub(crate) use self::{append::Append, notes::Notes};
pub use self::{logs::MAIN, migrations::Migrator};

const OVERDUE_AT_ONCE: u64 = 200;

#[derive(Clone)]
pub(crate) struct Store {
    /// The main one.
    db: Database,
    pub(crate) logs: Logs,
}

pub(crate) struct Overdue {
    pub(crate) id: GameId,
    /// That of the entry which set the deadline.
    pub(crate) seq: u32,
    due_at: Option<i64>,
}

/// A game's next deadline, as it was worked out at `seq`.
pub(crate) struct Deadline {
    pub(crate) read: Overdue,
    pub(crate) seq: u32,
    pub(crate) due: Option<Timestamp>,
}

impl Store {
    pub(crate) fn new(db: Database, others: Vec<(String, Database)>) -> Self {
        Self { logs: Logs::new(db.clone(), others), db }
    }

    pub(crate) async fn now(&self) -> Result<Timestamp> {
        Ok(database::now(&self.db).await?)
    }

    /// Some games whose deadline has passed.
    pub(crate) async fn overdue(&self, now: Timestamp) -> Result<Vec<Overdue>> {
        let rows = live_game::Entity::find()
            .filter(live_game::Column::DueAt.lte(now.0))
            .order_by_asc(live_game::Column::DueAt)
            .limit(OVERDUE_AT_ONCE);
        let overdue = |row: live_game::Model| Overdue {
            id: row.id.into(),
            seq: row.seq as u32,
            due_at: row.due_at,
        };
        Ok(rows.all(&self.db).await?.into_iter().map(overdue).collect())
    }

    /// Moves each deadline, unless something has set another since it was read.
    pub(crate) async fn postpone(&self, deadlines: Vec<Deadline>) -> Result<()> {
        const UPDATE: &str =
            "UPDATE live_games SET due_at = $1 WHERE id = $2 AND seq <= $3 AND due_at = $4";
        let change = |Deadline { read, seq, due }| {
            let values = [
                due.map(|due| due.0).into(),
                read.id.as_str().into(),
                i64::from(seq).into(),
                read.due_at.into(),
            ];
            Change { effects: vec![self.db.statement(UPDATE, values)], ..Change::default() }
        };
        self.db.commit_each(deadlines.into_iter().map(change).collect()).await?;
        Ok(())
    }

    /// Has the sweeper look at a game again.
    pub(crate) async fn make_due(&self, game_id: &GameId, now: Timestamp) -> Result<()> {
        live_game::Entity::update_many()
            .col_expr(live_game::Column::DueAt, now.0.into())
            .filter(live_game::Column::Id.eq(game_id.as_str()))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    /// Removes a game whose log was never begun, unless it is being begun again now.
    pub(crate) async fn unlist(&self, game_id: &GameId, now: Timestamp) -> Result<()> {
        let game = live_game::Entity::delete_by_id(game_id.as_str());
        game.filter(live_game::Column::DueAt.lte(now.0)).exec(&self.db).await?;
        Ok(())
    }

    /// Keeps a gauge of the games in play.
    pub(crate) fn measure_live_games(&self, tasks: &Tasks) {
        let live = telemetry::gauge("damka.games.live", "Unfinished games on the whole site");
        let store = self.clone();
        telemetry::count_rows(tasks, live, move || {
            let store = store.clone();
            async move { store.count_live_games().await }
        });
    }

    pub(crate) async fn count_live_games(&self) -> Result<u64> {
        Ok(live_game::Entity::find().count(&self.db).await?)
    }

    /// The ids of the unfinished games that lists show, a user's or everybody's. Everybody's leaves
    /// correspondence out, and `with_unlisted` adds a user's others.
    pub(crate) async fn live_games(
        &self,
        user_id: Option<&UserId>,
        with_unlisted: bool,
        variant: Option<&VariantId>,
        page: &Page,
    ) -> Result<Paged<GameId>> {
        let listed = live_game::Column::Listed.eq(true);
        let whose = match user_id {
            Some(user_id) if with_unlisted => is_played_by(user_id),
            Some(user_id) => is_played_by(user_id).and(listed),
            None => listed.and(live_game::Column::Correspondence.eq(false)),
        };
        let rows = live_game::Entity::find().filter(whose).apply_if(variant, |rows, variant| {
            rows.filter(live_game::Column::Variant.eq(variant.as_str()))
        });
        let order = [live_game::Column::CreatedAt, live_game::Column::Id];
        Ok(page.fetch(&self.db, rows, order).await?.map(|row| row.id.into()))
    }

    /// By user, the newest listed game that each is playing now.
    pub(crate) async fn playing(&self, user_ids: &[String]) -> Result<HashMap<String, String>> {
        let its_game = |column: &str| {
            Expr::cust(format!("(SELECT {column} FROM live_games WHERE id = players.game_id)"))
        };
        let seats = player::Entity::find()
            .filter(player::Column::UserId.is_in(user_ids))
            .filter(its_game("listed AND NOT correspondence"))
            .order_by_asc(its_game("created_at"));
        Ok(seats
            .all(&self.db)
            .await?
            .into_iter()
            .map(|seat| (seat.user_id, seat.game_id))
            .collect())
    }

    /// The players of a user's correspondence games, the user too, once for each game.
    pub(crate) async fn correspondents(&self, user_id: &UserId) -> Result<Vec<UserId>> {
        const QUERY: &str = "SELECT user_id FROM players WHERE game_id IN (SELECT game_id FROM players AS own
            WHERE own.user_id = $1 AND (SELECT correspondence FROM live_games WHERE id = own.game_id))";
        let ids: Vec<(String,)> =
            self.db.look_up(self.db.statement(QUERY, [user_id.as_str().into()])).await?;
        Ok(ids.into_iter().map(|(id,)| id.into()).collect())
    }

    pub(crate) async fn queue_notices(&self, notices: &[Notice]) -> Result<()> {
        Ok(database::insert(&self.db, notices::row(&id::random(), notices)?).await?)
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
