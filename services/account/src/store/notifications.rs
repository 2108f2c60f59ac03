//! Users' notifications.

use std::{collections::BTreeSet, time::Duration};

use damka_runtime::{Page, Paged, Result, Timestamp, Transaction, bus::Subject};
use damka_types::{NotificationKind, UserId};
use sea_orm::{
    ColumnTrait, EntityTrait, ExprTrait, IntoActiveModel, PaginatorTrait, QueryFilter, QueryOrder,
    QuerySelect, Select,
    sea_query::{Expr, OnConflict},
};

use super::{
    Notification, Store,
    entities::notification::{Column, Entity},
};

const KEPT: Duration = Duration::from_secs(60 * 24 * 3600);

impl Store {
    /// Stores each in place of the one about its subject, unless that has as high a version.
    pub(crate) async fn put_notifications(&self, mut rows: Vec<Notification>) -> Result<()> {
        // One statement may change a row only once, and the order keeps two from deadlocking.
        rows.sort_by(|a, b| (&a.id, b.version).cmp(&(&b.id, a.version)));
        rows.dedup_by(|later, kept| later.id == kept.id);
        let users: BTreeSet<_> =
            rows.iter().map(|row| UserId::from(row.user_id.as_str())).collect();
        let replace = OnConflict::column(Column::Id)
            .update_columns([
                Column::Version,
                Column::Kind,
                Column::OtherId,
                Column::Read,
                Column::CreatedAt,
                Column::PushAt,
                Column::MailAt,
            ])
            .action_and_where(Expr::cust("notifications.version < excluded.version"))
            .to_owned();
        let insert = Entity::insert_many(rows.into_iter().map(IntoActiveModel::into_active_model));
        insert.on_conflict(replace).exec_without_returning(&self.db).await?;
        users.iter().for_each(|user_id| self.announce_change(user_id, Subject::Notifications));
        Ok(())
    }

    /// Returns a page, and how many are unread in all.
    pub(crate) async fn notifications(
        &self,
        user_id: &UserId,
        page: &Page,
    ) -> Result<(Paged<Notification>, u64)> {
        let page = page.fetch(&self.db, shown(user_id), [Column::CreatedAt, Column::Id]).await?;
        if page.items.is_empty() && page.next.is_empty() {
            return Ok((page, 0));
        }
        Ok((page, shown(user_id).filter(Column::Read.eq(false)).count(&self.db).await?))
    }

    /// What has been seen need not be pushed any more.
    pub(crate) async fn mark_notifications_read(&self, user_id: &UserId) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::Read, true.into())
            .col_expr(Column::PushAt, None::<i64>.into())
            .filter(Column::UserId.eq(user_id.as_str()))
            .filter(Column::Read.eq(false))
            .exec(&self.db)
            .await?;
        self.announce_change(user_id, Subject::Notifications);
        Ok(())
    }

    pub(crate) async fn due_pushes(&self, most: u64, now: Timestamp) -> Result<Vec<Notification>> {
        let due = Entity::find().filter(Column::PushAt.lte(now.0)).order_by_asc(Column::PushAt);
        Ok(due.limit(most).all(&self.db).await?)
    }

    /// Returns false if the notification has changed since it was read, as when another replica has it.
    pub(crate) async fn reschedule_push(
        &self,
        read: &Notification,
        at: Option<Timestamp>,
    ) -> Result<bool> {
        let same = Entity::update_many()
            .filter(Column::Id.eq(&read.id))
            .filter(Column::Version.eq(read.version))
            .filter(Column::PushAt.eq(read.push_at));
        Ok(same
            .col_expr(Column::PushAt, at.map(|at| at.0).into())
            .exec(&self.db)
            .await?
            .rows_affected
            == 1)
    }

    pub(super) async fn forget_old_notifications(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::CreatedAt.lt((now - KEPT).0)).exec(&self.db).await?;
        Ok(())
    }
}

fn shown(user_id: &UserId) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user_id.as_str())).filter(Column::Kind.is_not_null())
}

/// A game between the two goes on, so its notifications stay.
pub(super) async fn withdraw_between(transaction: &Transaction, users: [&UserId; 2]) -> Result<()> {
    let users = users.map(UserId::as_str);
    let between = Column::UserId.is_in(users).and(Column::OtherId.is_in(users));
    withdraw(transaction, between.and(Column::Subject.not_like("game:%"))).await
}

/// For a user whose friendships and invitations have lapsed, as when child mode begins.
pub(super) async fn withdraw_lapsed(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    let is = |kind: NotificationKind| Column::Kind.eq(kind.to_string());
    let own = Column::UserId.eq(user_id.as_str());
    let own = own.and(is(NotificationKind::Challenge).or(is(NotificationKind::FriendAccepted)));
    let others = Column::OtherId.eq(user_id.as_str()).and(Column::Subject.like("friendship:%"));
    withdraw(transaction, own.or(others)).await
}

async fn withdraw(transaction: &Transaction, which: Expr) -> Result<()> {
    Entity::update_many()
        .col_expr(Column::Kind, None::<String>.into())
        .col_expr(Column::PushAt, None::<i64>.into())
        .filter(which)
        .exec(transaction)
        .await?;
    Ok(())
}

/// Deletes a user's own, and others' about them. Returns whose they were.
pub(super) async fn forget(
    transaction: &Transaction,
    user_id: &UserId,
) -> Result<BTreeSet<UserId>> {
    let either = Column::UserId.eq(user_id.as_str()).or(Column::OtherId.eq(user_id.as_str()));
    let gone = Entity::delete_many().filter(either).exec_with_returning(transaction).await?;
    Ok(gone.into_iter().map(|row| row.user_id.into()).collect())
}
