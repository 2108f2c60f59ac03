//! Recent guesses at passwords, codes and PINs.

use damka_runtime::{Result, Timestamp, database, id};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter};

use super::{
    Store,
    entities::guess::{Column, Entity, Model},
};
use crate::guesses::{Counts, WINDOW};

impl Store {
    /// Returns the guess's id.
    pub(crate) async fn add_guess(
        &self,
        target: &str,
        address: &str,
        now: Timestamp,
    ) -> Result<(String, Counts)> {
        let id = id::random();
        let guess = Model {
            id: id.clone(),
            target: target.to_owned(),
            address: address.to_owned(),
            at: now.0,
        };
        database::insert(&self.db, guess).await?;
        let recent = || Entity::find().filter(Column::At.gt((now - WINDOW).0));
        let at_target = || recent().filter(Column::Target.eq(target));
        let counts = Counts {
            both: at_target().filter(Column::Address.eq(address)).count(&self.db).await?,
            address: recent().filter(Column::Address.eq(address)).count(&self.db).await?,
            target: at_target().count(&self.db).await?,
        };
        Ok((id, counts))
    }

    pub(crate) async fn withdraw_guess(&self, id: &str) -> Result<()> {
        Entity::delete_by_id(id).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn forgive_guesses(&self, target: &str, address: &str) -> Result<()> {
        let own = Entity::delete_many()
            .filter(Column::Target.eq(target))
            .filter(Column::Address.eq(address));
        own.exec(&self.db).await?;
        Ok(())
    }

    /// For when the secret has been replaced.
    pub(crate) async fn forget_guesses_at(&self, target: &str) -> Result<()> {
        Entity::delete_many().filter(Column::Target.eq(target)).exec(&self.db).await?;
        Ok(())
    }

    pub(super) async fn forget_old_guesses(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::At.lte((now - WINDOW).0)).exec(&self.db).await?;
        Ok(())
    }
}
