//! Users' photos.

use damka_runtime::{Result, Transaction, database, id};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::{
    Store,
    entities::photo::{Column, Entity, Model},
};

impl Store {
    /// Its owner and its bytes.
    pub(crate) async fn photo(&self, id: &str) -> Result<Option<(String, Vec<u8>)>> {
        Ok(Entity::find_by_id(id).one(&self.db).await?.map(|photo| (photo.user_id, photo.jpeg)))
    }
}

/// Each photo has a new id, so that a browser never shows the old one.
pub(super) async fn replace(
    transaction: &Transaction,
    user_id: &str,
    jpeg: Option<Vec<u8>>,
) -> Result<Option<String>> {
    Entity::delete_many().filter(Column::UserId.eq(user_id)).exec(transaction).await?;
    let Some(jpeg) = jpeg else { return Ok(None) };
    let id = id::random();
    let photo = Model { id: id.clone(), user_id: user_id.to_owned(), jpeg };
    database::insert(transaction, photo).await?;
    Ok(Some(id))
}
