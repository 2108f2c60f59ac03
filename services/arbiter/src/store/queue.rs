//! The games that are yet to be examined.

use std::time::Duration;

use damka_proto::game::v1::GameEnded;
use damka_runtime::{Result, Timestamp};
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, PaginatorTrait, QueryFilter, QueryOrder};

use super::{
    Store,
    entities::queued::{Column, Entity, Model},
};

/// How long a game is left to the replica that has claimed it.
const CLAIM: Duration = Duration::from_secs(300);

impl Store {
    pub(crate) async fn enqueue(&self, ends: &[GameEnded]) -> Result<()> {
        let mut rows = Vec::new();
        for end in ends {
            let game = serde_json::to_string(end)?;
            rows.push(
                Model { game_id: end.game_id.clone(), game, due_at: end.end_time_ms }
                    .into_active_model(),
            );
        }
        Entity::insert_many(rows).on_conflict_do_nothing().exec_without_returning(&self.db).await?;
        Ok(())
    }

    /// The game that has waited longest, unless another replica takes it first.
    pub(crate) async fn claim(&self, now: Timestamp) -> Result<Option<GameEnded>> {
        let due = Entity::find().filter(Column::DueAt.lte(now.0)).order_by_asc(Column::DueAt);
        while let Some(Model { game_id, game, due_at }) = due.clone().one(&self.db).await? {
            let same = Entity::update_many()
                .filter(Column::GameId.eq(game_id))
                .filter(Column::DueAt.eq(due_at));
            let claim = same.col_expr(Column::DueAt, (now + CLAIM).0.into());
            if claim.exec(&self.db).await?.rows_affected == 1 {
                return Ok(Some(serde_json::from_str(&game)?));
            }
        }
        Ok(None)
    }

    pub(crate) async fn dequeue(&self, game_id: &str) -> Result<()> {
        Entity::delete_by_id(game_id).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn count_queued(&self) -> Result<u64> {
        Ok(Entity::find().count(&self.db).await?)
    }
}
