//! The arbiter's database.

mod cases;
mod entities;
mod games;
mod migrations;
mod queue;
pub(crate) mod totals;

use std::time::Duration;

use damka_runtime::{Database, Result, Timestamp, database};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use self::entities::{case, examined, queued, summary};
pub(crate) use self::entities::{
    case::Model as Case, examined::Model as Examined, summary::Model as Summary,
};
pub use self::migrations::Migrator;

/// A row for each user: the lock on their other rows, and their tombstone once they are erased.
const PLAYERS: &str = "players";
const DAY: Duration = Duration::from_secs(24 * 3600);
const KEPT: Duration = DAY.saturating_mul(180);
/// An engine that has found no time for a game by now is too busy to catch up.
const QUEUED: Duration = DAY.saturating_mul(7);

#[derive(Clone)]
pub(crate) struct Store {
    db: Database,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { db }
    }

    pub(crate) async fn erase(&self, user_id: &str) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        database::lock_user(&transaction, PLAYERS, user_id, true).await?;
        examined::Entity::delete_many()
            .filter(examined::Column::UserId.eq(user_id))
            .exec(&transaction)
            .await?;
        summary::Entity::delete_many()
            .filter(summary::Column::UserId.eq(user_id))
            .exec(&transaction)
            .await?;
        case::Entity::delete_by_id(user_id).exec(&transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn forget_old(&self, now: Timestamp) -> Result<()> {
        let (old, db) = ((now - KEPT).0, &self.db);
        queued::Entity::delete_many()
            .filter(queued::Column::DueAt.lt((now - QUEUED).0))
            .exec(db)
            .await?;
        examined::Entity::delete_many().filter(examined::Column::EndedAt.lt(old)).exec(db).await?;
        summary::Entity::delete_many().filter(summary::Column::PlayedAt.lt(old)).exec(db).await?;
        let stale = case::Entity::delete_many().filter(case::Column::OpenedAt.lt(old));
        stale.filter(case::Column::ClosedAt.lt(old)).exec(db).await?;
        Ok(())
    }
}
