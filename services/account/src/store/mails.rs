//! The emails that are yet to be sent.

use std::time::Duration;

use damka_runtime::{Result, Timestamp, Transaction, database};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};

use super::{
    Mail, Notification, Store,
    entities::{
        mail::{Column, Entity},
        notification,
    },
};

/// By then the link in one has run out.
const GIVEN_UP: Duration = Duration::from_secs(3600);
const AT_ONCE: u64 = 100;

impl Store {
    pub(crate) async fn queue_mail(&self, mail: Mail) -> Result<()> {
        Ok(database::insert(&self.db, mail).await?)
    }

    pub(crate) async fn due_mails(&self, now: Timestamp) -> Result<Vec<Mail>> {
        let due = Entity::find().filter(Column::DueAt.lte(now.0)).order_by_asc(Column::DueAt);
        Ok(due.limit(AT_ONCE).all(&self.db).await?)
    }

    /// Returns false if another replica has put it off already, and so is sending it.
    pub(crate) async fn put_off_mail(&self, mail: &Mail, until: Timestamp) -> Result<bool> {
        let same = Entity::update_many()
            .filter(Column::Id.eq(&mail.id))
            .filter(Column::DueAt.eq(mail.due_at));
        Ok(same.col_expr(Column::DueAt, until.0.into()).exec(&self.db).await?.rows_affected == 1)
    }

    pub(crate) async fn forget_mail(&self, id: &str) -> Result<()> {
        Entity::delete_by_id(id).exec(&self.db).await?;
        Ok(())
    }

    /// Users who have a notification that is due to be told by email.
    pub(crate) async fn owed_reminders(&self, now: Timestamp) -> Result<Vec<UserId>> {
        let due = notification::Entity::find().filter(notification::Column::MailAt.lte(now.0));
        let ids = due.select_only().column(notification::Column::UserId).distinct().limit(AT_ONCE);
        Ok(ids.into_tuple::<String>().all(&self.db).await?.into_iter().map(Into::into).collect())
    }

    /// Queues what `write` makes of all the user's notifications that have not been told by email,
    /// due or not, so that each is told once.
    pub(crate) async fn queue_reminder(
        &self,
        user_id: &UserId,
        write: impl FnOnce(Vec<Notification>) -> Option<Mail>,
    ) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let untold = notification::Entity::update_many()
            .col_expr(notification::Column::MailAt, None::<i64>.into())
            .filter(notification::Column::UserId.eq(user_id.as_str()))
            .filter(notification::Column::MailAt.is_not_null());
        if let Some(mail) = write(untold.exec_with_returning(&transaction).await?) {
            database::insert(&transaction, mail).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(super) async fn forget_undelivered_mails(&self, now: Timestamp) -> Result<()> {
        let old = Entity::delete_many().filter(Column::CreatedAt.lt((now - GIVEN_UP).0));
        old.exec(&self.db).await?;
        Ok(())
    }
}

pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(transaction).await?;
    Ok(())
}
