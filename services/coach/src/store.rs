//! The coach database.

mod attempts;
mod completions;
mod drills;
mod entities;
mod handover;
mod migrations;
mod puzzle_ratings;
mod reviews;
mod training;

use damka_runtime::{Database, Result, Transaction, database};
use damka_types::{Refusal, UserId};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use self::entities::{attempt, completion, drill, review, series_record, training_day};
pub use self::migrations::Migrator;
pub(crate) use self::{
    attempts::Try,
    entities::{
        attempt::Model as Attempt, completion::Model as Completion, drill::Model as Drill,
        review::Model as Review, series_record::Model as SeriesRecord,
    },
    handover::Achievements,
};

/// A row for each user: the lock on their other rows, and their tombstone once they are erased.
const LEARNERS: &str = "learners";

#[derive(Clone)]
pub(crate) struct Store {
    db: Database,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { db }
    }

    pub(crate) async fn erase(&self, user_id: &UserId) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        database::lock_user(&transaction, LEARNERS, user_id, true).await?;
        delete_all(&transaction, user_id).await?;
        Ok(transaction.commit().await?)
    }

    /// For a lapsed guest, from whom no request can still come.
    pub(crate) async fn forget(&self, user_id: &UserId) -> Result<()> {
        Ok(database::forget_user(&self.db, LEARNERS, user_id).await?)
    }

    /// A transaction that alone may change this user's rows.
    async fn begin_for(&self, user_id: &UserId) -> Result<Transaction> {
        let transaction = database::begin(&self.db).await?;
        if database::lock_user(&transaction, LEARNERS, user_id, false).await? {
            return Err(Refusal::AccountDeleted.into());
        }
        Ok(transaction)
    }
}

async fn delete_all(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    async fn delete<E: EntityTrait>(at: &Transaction, owner: E::Column, id: &str) -> Result<()> {
        Ok(E::delete_many().filter(owner.eq(id)).exec(at).await.map(drop)?)
    }

    delete::<completion::Entity>(transaction, completion::Column::UserId, user_id).await?;
    delete::<attempt::Entity>(transaction, attempt::Column::UserId, user_id).await?;
    delete::<drill::Entity>(transaction, drill::Column::UserId, user_id).await?;
    delete::<training_day::Entity>(transaction, training_day::Column::UserId, user_id).await?;
    delete::<series_record::Entity>(transaction, series_record::Column::UserId, user_id).await?;
    delete::<review::Entity>(transaction, review::Column::UserId, user_id).await
}
