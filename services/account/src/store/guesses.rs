//! Recent guesses at passwords, codes and PINs.

use std::time::Duration;

use damka_runtime::{Result, Timestamp, database, id};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter};

use super::{
    Store,
    entities::guess::{Column, Entity, Model},
};

pub(crate) const WINDOW: Duration = Duration::from_secs(15 * 60);

/// Who guesses at what, and from where.
pub(crate) struct Guess<'a> {
    pub(crate) target: &'a str,
    pub(crate) address: &'a str,
    /// This is empty if those at the address can't be told apart.
    pub(crate) guesser: &'a str,
}

/// The guesses at one target in the window, the present one included.
pub(crate) struct Counts {
    pub(crate) by_guesser: u64,
    pub(crate) by_address: u64,
    pub(crate) in_all: u64,
}

impl Store {
    /// Returns the guess's id.
    pub(crate) async fn add_guess(
        &self,
        guess: &Guess<'_>,
        now: Timestamp,
    ) -> Result<(String, Counts)> {
        let id = id::random();
        let row = Model {
            id: id.clone(),
            target: guess.target.to_owned(),
            address: guess.address.to_owned(),
            guesser: guess.guesser.to_owned(),
            at: now.0,
        };
        database::insert(&self.db, row).await?;
        let in_all = Entity::find()
            .filter(Column::Target.eq(guess.target))
            .filter(Column::At.gt((now - WINDOW).0));
        let by_address = in_all.clone().filter(Column::Address.eq(guess.address));
        let by_guesser = by_address.clone().filter(Column::Guesser.eq(guess.guesser));
        let counts = Counts {
            by_guesser: by_guesser.count(&self.db).await?,
            by_address: by_address.count(&self.db).await?,
            in_all: in_all.count(&self.db).await?,
        };
        Ok((id, counts))
    }

    pub(crate) async fn withdraw_guess(&self, id: &str) -> Result<()> {
        Entity::delete_by_id(id).exec(&self.db).await?;
        Ok(())
    }

    /// Only the guesser's own go, or the owner's sign-in would give a neighbour new tries.
    pub(crate) async fn forgive_guesses(&self, guess: &Guess<'_>) -> Result<()> {
        let own = Entity::delete_many()
            .filter(Column::Target.eq(guess.target))
            .filter(Column::Address.eq(guess.address))
            .filter(Column::Guesser.eq(guess.guesser));
        own.exec(&self.db).await?;
        Ok(())
    }

    /// Call this when the secret has been replaced.
    pub(crate) async fn forget_guesses_at(&self, target: &str) -> Result<()> {
        Entity::delete_many().filter(Column::Target.eq(target)).exec(&self.db).await?;
        Ok(())
    }

    pub(super) async fn forget_old_guesses(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::At.lte((now - WINDOW).0)).exec(&self.db).await?;
        Ok(())
    }
}
