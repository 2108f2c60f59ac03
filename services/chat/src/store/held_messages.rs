//! Messages that wait for a moderator.

use std::time::Duration;

use damka_runtime::{Page, Paged, Result, Timestamp, database};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{
    Message, Store,
    entities::message::{Column, Entity},
    renew_conversation,
};
use crate::room::Room;

/// How long a message waits before it is deleted.
const KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

impl Store {
    pub(crate) async fn held_messages(&self, page: &Page) -> Result<Paged<Message>> {
        let held = Entity::find().filter(Column::Held.eq(true));
        page.fetch(&self.db, held, [Column::CreatedAt, Column::Id]).await
    }

    /// Returns false if it was released or deleted meanwhile.
    pub(crate) async fn release_message(&self, message: &Message) -> Result<bool> {
        let transaction = database::begin(&self.db).await?;
        let release = Entity::update_many()
            .col_expr(Column::Held, false.into())
            .col_expr(Column::CreatedAt, message.created_at.into())
            .filter(Column::Id.eq(&message.id))
            .filter(Column::Held.eq(true));
        if release.exec(&transaction).await?.rows_affected == 0 {
            return Ok(false);
        }
        renew_conversation(&transaction, message).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub(crate) async fn has_written(&self, user_id: &UserId, room: &Room) -> Result<bool> {
        let theirs = Entity::find().filter(Column::Room.eq(room.key()));
        Ok(theirs
            .filter(Column::UserId.eq(user_id.as_str()))
            .limit(1)
            .one(&self.db)
            .await?
            .is_some())
    }

    pub(crate) async fn forget_long_held(&self, now: Timestamp) -> Result<()> {
        let held = Entity::delete_many().filter(Column::Held.eq(true));
        held.filter(Column::CreatedAt.lt((now - KEPT).0)).exec(&self.db).await?;
        Ok(())
    }
}
