//! Users' photos.

use damka_runtime::{Result, Transaction, database, id};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::{
    Store,
    entities::photo::{Column, Entity, Model},
};

impl Store {
    /// Returns the photo's owner and its bytes.
    pub(crate) async fn photo(&self, id: &str) -> Result<Option<(UserId, Vec<u8>)>> {
        Ok(Entity::find_by_id(id)
            .one(&self.db)
            .await?
            .map(|photo| (photo.user_id.into(), photo.jpeg)))
    }
}

/// Each photo has a new id, so that a browser never shows the old one.
pub(super) async fn replace(
    transaction: &Transaction,
    user_id: &UserId,
    jpeg: Option<Vec<u8>>,
) -> Result<Option<String>> {
    Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(transaction).await?;
    let Some(jpeg) = jpeg else { return Ok(None) };
    let id = id::random();
    let photo = Model { id: id.clone(), user_id: user_id.into(), jpeg };
    database::insert(transaction, photo).await?;
    Ok(Some(id))
}
