//! Putting an account where a guest was.

use damka_runtime::{Result, database};
use damka_types::{GameId, UserId};
use sea_orm::{
    ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait,
    sea_query::{Expr, Func},
};

use super::{
    Store,
    entities::{entry, past_game, player},
};

/// A transaction hands over this many games, so that a long history holds up no move.
const AT_ONCE: u64 = 200;

impl Store {
    /// Lists a game in play among the account's, once its log says that the seat is theirs.
    pub(crate) async fn hand_over_seat(
        &self,
        game_id: &GameId,
        guest_id: &UserId,
        account_id: &UserId,
    ) -> Result<()> {
        player::Entity::update_many()
            .col_expr(player::Column::UserId, account_id.as_str().into())
            .filter(player::Column::GameId.eq(game_id.as_str()))
            .filter(player::Column::UserId.eq(guest_id.as_str()))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    /// Hands over some finished games, and returns how many. A finished game's log takes no more
    /// entries, so the id is replaced in its first, and in every player's line of history.
    pub(crate) async fn hand_over_history(
        &self,
        guest_id: &UserId,
        account_id: &UserId,
    ) -> Result<usize> {
        use past_game::{Column, Entity};
        let games_of = |user_id: &UserId| {
            Entity::find()
                .filter(Column::UserId.eq(user_id.as_str()))
                .select_only()
                .column(Column::GameId)
        };
        let own = games_of(guest_id)
            .filter(Column::GameId.not_in_subquery(games_of(account_id).into_query()));
        let ids: Vec<String> = own.limit(AT_ONCE).into_tuple().all(&self.db).await?;
        if ids.is_empty() {
            return Ok(0);
        }
        let renamed = |json: &'static str| {
            let [guest, account] = [guest_id, account_id].map(|id| Expr::val(format!("\"{id}\"")));
            Expr::from(Func::cust("replace").args([Expr::col(json), guest, account]))
        };
        // The logs go first, so that after a failure these games are still found among the guest's.
        let rename = |ids: &[&str], backend| {
            entry::Entity::update_many()
                .col_expr(entry::Column::Events, renamed("events"))
                .filter(entry::Column::GameId.is_in(ids.iter().copied()))
                .filter(entry::Column::Seq.eq(1))
                .build(backend)
        };
        self.logs.change(&Vec::from_iter(ids.iter().map(|id| id.as_str().into())), rename).await?;
        let transaction = database::begin(&self.db).await?;
        let lines = || Entity::update_many().filter(Column::GameId.is_in(&ids));
        lines().col_expr(Column::Summary, renamed("summary")).exec(&transaction).await?;
        let own = lines().filter(Column::UserId.eq(guest_id.as_str()));
        own.col_expr(Column::UserId, account_id.as_str().into()).exec(&transaction).await?;
        transaction.commit().await?;
        Ok(ids.len())
    }
}
