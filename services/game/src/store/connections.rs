//! Which users are at which gateway, so that a gateway's outage is refunded to them alone.

use damka_game::outages::STALLS_KEPT;
use damka_proto::game::v1::RosterChanges;
use damka_runtime::{Result, Timestamp};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, UpdateMany, sea_query::OnConflict,
};

use super::{
    Store,
    entities::connection::{Column, Entity, Model},
};
use crate::timeline::Connection;

impl Store {
    /// An arrival changes nothing for a user who is there already. A departure also deletes the
    /// connections that ended long ago.
    pub(crate) async fn change_connections(
        &self,
        gateway: &str,
        changes: RosterChanges,
        now: Timestamp,
    ) -> Result<()> {
        let RosterChanges { by_socket, arrived_ids, left_ids } = changes;
        if !arrived_ids.is_empty() {
            let row = |user_id| Model {
                user_id,
                gateway: gateway.to_owned(),
                by_socket,
                since: now.0,
                until: None,
            };
            let rows =
                Entity::insert_many(arrived_ids.into_iter().map(|id| row(id).into_active_model()));
            rows.on_conflict(OnConflict::new().do_nothing().to_owned())
                .exec_without_returning(&self.db)
                .await?;
        }
        if !left_ids.is_empty() {
            let left = end(gateway, now).filter(Column::BySocket.eq(by_socket));
            left.filter(Column::UserId.is_in(left_ids)).exec(&self.db).await?;
            Entity::delete_many()
                .filter(Column::Until.lt((now - STALLS_KEPT).0))
                .exec(&self.db)
                .await?;
        }
        Ok(())
    }

    pub(super) async fn end_all_connections(&self, gateway: &str, now: Timestamp) -> Result<()> {
        end(gateway, now).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn connections(&self, user_id: &UserId) -> Result<Vec<Connection>> {
        let query = "SELECT gateway, by_socket, since, until FROM connections WHERE user_id = $1 ORDER BY since";
        let rows = self.db.look_up(self.db.statement(query, [user_id.as_str().into()])).await?;
        let connection = |(gateway, by_socket, since, until): (_, _, _, Option<_>)| Connection {
            gateway,
            by_socket,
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

fn end(gateway: &str, now: Timestamp) -> UpdateMany<Entity> {
    let open =
        Entity::update_many().filter(Column::Gateway.eq(gateway)).filter(Column::Until.is_null());
    open.col_expr(Column::Until, now.0.into())
}
