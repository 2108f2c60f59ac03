//! The coach database.

mod attempts;
mod completions;
mod entities;
mod handover;
mod migrations;
mod reviews;

use damka_runtime::{Database, Result, Transaction, database};
use damka_types::{Refusal, UserId};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use self::entities::{attempt, completion, review};
pub use self::migrations::Migrator;
pub(crate) use self::{
    entities::{
        attempt::Model as Attempt, completion::Model as Completion, review::Model as Review,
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
    let own =
        completion::Entity::delete_many().filter(completion::Column::UserId.eq(user_id.as_str()));
    own.exec(transaction).await?;
    let own = attempt::Entity::delete_many().filter(attempt::Column::UserId.eq(user_id.as_str()));
    own.exec(transaction).await?;
    let own = review::Entity::delete_many().filter(review::Column::UserId.eq(user_id.as_str()));
    own.exec(transaction).await?;
    Ok(())
}
