//! The times for which users have stopped their correspondence games.

use damka_runtime::{Result, Timestamp, database};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::{
    Store,
    entities::holiday::{Column, Entity, Model},
};
use crate::timeline::Span;

impl Store {
    /// Those that end after a time, in order.
    pub(crate) async fn holidays(&self, user_id: &UserId, after: Timestamp) -> Result<Vec<Span>> {
        const QUERY: &str = "SELECT started_at, ends_at FROM holidays WHERE user_id = $1 AND ends_at > $2 ORDER BY number";
        let query = self.db.statement(QUERY, [user_id.as_str().into(), after.0.into()]);
        let rows: Vec<(i64, i64)> = self.db.look_up(query).await?;
        Ok(rows.into_iter().map(|(start, end)| (Timestamp(start), Timestamp(end))).collect())
    }

    /// Of two that are asked for at once, one is stored, so holidays never overlap.
    pub(crate) async fn add_holiday(
        &self,
        user_id: &UserId,
        number: usize,
        (start, end): Span,
    ) -> Result<()> {
        let row = Model {
            user_id: user_id.into(),
            number: number as i64,
            started_at: start.0,
            ends_at: end.0,
        };
        database::unless_taken(database::insert(&self.db, row).await)?;
        Ok(())
    }

    pub(crate) async fn end_holiday(&self, user_id: &UserId, now: Timestamp) -> Result<()> {
        let own = Entity::update_many().filter(Column::UserId.eq(user_id.as_str()));
        own.filter(Column::EndsAt.gt(now.0))
            .col_expr(Column::EndsAt, now.0.into())
            .exec(&self.db)
            .await?;
        Ok(())
    }

    pub(crate) async fn erase_holidays(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(&self.db).await?;
        Ok(())
    }
}
