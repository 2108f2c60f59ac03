//! Who is marked as a cheat, and the points that others have lost to them.

use std::collections::HashSet;

use damka_runtime::{Result, Timestamp, Transaction, database};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, EntityTrait, ExprTrait, IntoActiveModel, QueryFilter, QuerySelect, QueryTrait,
    sea_query::Expr,
};

use super::{
    Change, Counts, PLAYERS, Store,
    entities::{category_rating, change, cheat, rating},
};

impl Store {
    /// Makes these the only cheats, and returns those whose victims may still be owed points.
    pub(crate) async fn set_cheats(&self, user_ids: &HashSet<String>) -> Result<Vec<String>> {
        let known = cheat::Entity::find().all(&self.db).await?;
        for cleared in known.iter().filter(|row| !user_ids.contains(&row.user_id)) {
            cheat::Entity::delete_by_id(&cleared.user_id).exec(&self.db).await?;
        }
        let settled: HashSet<_> =
            known.into_iter().filter(|row| row.settled).map(|row| row.user_id).collect();
        let unsettled = Vec::from_iter(user_ids.difference(&settled).cloned());
        for user_id in &unsettled {
            // Under this lock, each of their games is either rated already or never will be.
            let transaction = database::begin(&self.db).await?;
            database::lock_user(&transaction, PLAYERS, user_id, false).await?;
            let row = cheat::Model { user_id: user_id.clone(), settled: false }.into_active_model();
            cheat::Entity::insert(row)
                .on_conflict_do_nothing()
                .exec_without_returning(&transaction)
                .await?;
            transaction.commit().await?;
        }
        Ok(unsettled)
    }

    /// What opponents have lost to this player since a time, and not been given back.
    pub(crate) async fn owed_by(&self, cheat_id: &str, since: Timestamp) -> Result<Vec<Change>> {
        use change::Column::{AppliedAt, GameId, Points, Refunded, UserId};
        let theirs =
            change::Entity::find().filter(UserId.eq(cheat_id)).filter(AppliedAt.gte(since.0));
        let owed = change::Entity::find()
            .filter(GameId.in_subquery(theirs.select_only().column(GameId).into_query()))
            .filter(UserId.ne(cheat_id))
            .filter(Points.lt(0))
            .filter(Refunded.eq(false));
        Ok(owed.all(&self.db).await?)
    }

    /// It does nothing the second time.
    pub(crate) async fn refund(&self, loss: &Change) -> Result<()> {
        let Change { game_id, user_id, variant, points, speed, speed_points, .. } = loss;
        let transaction = database::begin(&self.db).await?;
        database::lock_user(&transaction, PLAYERS, user_id, false).await?;
        let owed = change::Entity::update_many()
            .col_expr(change::Column::Refunded, true.into())
            .filter(change::Column::GameId.eq(game_id))
            .filter(change::Column::UserId.eq(user_id))
            .filter(change::Column::Refunded.eq(false));
        if owed.exec(&transaction).await?.rows_affected == 0 {
            return Ok(());
        }
        category_rating::Entity::update_many()
            .col_expr(
                category_rating::Column::Rating,
                Expr::col(category_rating::Column::Rating).sub(*speed_points),
            )
            .filter(category_rating::Column::UserId.eq(user_id))
            .filter(category_rating::Column::Variant.eq(variant))
            .filter(category_rating::Column::Category.is_in(speed))
            .exec(&transaction)
            .await?;
        let overall = rating::Entity::update_many()
            .col_expr(rating::Column::Rating, Expr::col(rating::Column::Rating).sub(*points))
            .filter(rating::Column::UserId.eq(user_id))
            .filter(rating::Column::Variant.eq(variant));
        let mut counts = Counts::new();
        for after in overall.exec_with_returning(&transaction).await? {
            if !after.unlisted && !super::is_banned(&transaction, &after.user_id.into()).await? {
                counts.insert((variant.clone(), after.rating), 1);
                counts.insert((variant.clone(), after.rating + points), -1);
            }
        }
        super::commit(transaction, counts).await
    }

    pub(crate) async fn settle(&self, cheat_id: &str) -> Result<()> {
        let own = cheat::Entity::update_many().filter(cheat::Column::UserId.eq(cheat_id));
        own.col_expr(cheat::Column::Settled, true.into()).exec(&self.db).await?;
        Ok(())
    }
}

/// The caller must hold the players' locks.
pub(super) async fn has_cheat(transaction: &Transaction, user_ids: &[UserId; 2]) -> Result<bool> {
    let either = cheat::Column::UserId.is_in(user_ids.iter().map(UserId::as_str));
    Ok(cheat::Entity::find().filter(either).one(transaction).await?.is_some())
}
