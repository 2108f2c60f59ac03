//! Which users are at which gateway, so that a gateway's outage is refunded to them alone.

use damka_game::outages::STALLS_KEPT;
use damka_runtime::{Result, Timestamp};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryTrait, sea_query::OnConflict,
};

use super::{
    Store,
    entities::connection::{Column, Entity, Model},
};
use crate::timeline::Connection;

impl Store {
    pub(crate) async fn begin_connections(
        &self,
        gateway: &str,
        user_ids: Vec<String>,
        now: Timestamp,
    ) -> Result<()> {
        if user_ids.is_empty() {
            return Ok(());
        }
        let row =
            |user_id| Model { user_id, gateway: gateway.to_owned(), since: now.0, until: None };
        let rows = user_ids.into_iter().map(|id| row(id).into_active_model());
        let reopen = OnConflict::columns([Column::UserId, Column::Gateway])
            .update_column(Column::Until)
            .to_owned();
        Entity::insert_many(rows).on_conflict(reopen).exec_without_returning(&self.db).await?;
        Ok(())
    }

    /// Ends those of some users, or else all that the gateway has. It also deletes the old ones.
    pub(crate) async fn end_connections(
        &self,
        gateway: &str,
        user_ids: Option<Vec<String>>,
        now: Timestamp,
    ) -> Result<()> {
        if user_ids.as_ref().is_some_and(Vec::is_empty) {
            return Ok(());
        }
        Entity::update_many()
            .col_expr(Column::Until, now.0.into())
            .filter(Column::Gateway.eq(gateway))
            .filter(Column::Until.is_null())
            .apply_if(user_ids, |rows, ids| rows.filter(Column::UserId.is_in(ids)))
            .exec(&self.db)
            .await?;
        Entity::delete_many()
            .filter(Column::Until.lt((now - STALLS_KEPT).0))
            .exec(&self.db)
            .await?;
        Ok(())
    }

    pub(crate) async fn connections(&self, user_id: &UserId) -> Result<Vec<Connection>> {
        let query = "SELECT gateway, since, until FROM connections WHERE user_id = $1";
        let rows = self.db.look_up(self.db.statement(query, [user_id.as_str().into()])).await?;
        let connection = |(gateway, since, until): (_, _, Option<_>)| Connection {
            gateway,
            since: Timestamp(since),
            until: until.map(Timestamp),
        };
        Ok(rows.into_iter().map(connection).collect())
    }

    pub(crate) async fn erase_connections(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(&self.db).await?;
        Ok(())
    }
}
