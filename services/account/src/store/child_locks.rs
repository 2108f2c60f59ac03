//! The locks of child mode: those on browsers, the sign-ins under them, and opening either kind.

use std::{collections::BTreeSet, time::Duration};

use damka_runtime::{Caller, Result, Timestamp, Transaction, database, id};
use damka_types::{Refusal, UserId};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, IntoActiveModel, QueryFilter, QuerySelect,
    QueryTrait, Select, sea_query::OnConflict,
};

use super::{
    BrowserLock, Effects, Store, User,
    entities::{browser_lock, locked_session, session, user},
    feed::FeedNews,
};

/// By then the browser has dropped the cookie that names the lock.
const KEPT: Duration = Duration::from_secs(400 * 24 * 3600);

impl Store {
    pub(crate) async fn browser_lock(&self, id: &str) -> Result<Option<BrowserLock>> {
        Ok(browser_lock::Entity::find_by_id(id).one(&self.db).await?)
    }

    pub(crate) async fn add_browser_lock(
        &self,
        pin_hash: &str,
        now: Timestamp,
    ) -> Result<BrowserLock> {
        let lock = BrowserLock { id: id::random(), pin_hash: pin_hash.to_owned(), used_at: now.0 };
        database::insert(&self.db, lock.clone()).await?;
        Ok(lock)
    }

    /// It is still known after the session has ended.
    pub(crate) async fn lock_of_session(&self, session_id: &str) -> Result<Option<BrowserLock>> {
        match locked_session::Entity::find_by_id(session_id).one(&self.db).await? {
            Some(locked) => self.browser_lock(&locked.lock_id).await,
            None => Ok(None),
        }
    }

    /// Refuses a caller who is signed in at a locked browser.
    pub(crate) async fn check_browser_open(&self, caller: &Caller) -> Result<()> {
        self.lock_of_session(&caller.session_id)
            .await?
            .map_or(Ok(()), |_| Err(Refusal::ChildMode.into()))
    }

    pub(crate) async fn put_session_under(
        &self,
        lock: &BrowserLock,
        user_id: &UserId,
        session_id: &str,
        now: Timestamp,
    ) -> Result<()> {
        use locked_session::{Column, Entity, Model};
        let transaction = database::begin(&self.db).await?;
        let renewal = browser_lock::Entity::update_many()
            .col_expr(browser_lock::Column::UsedAt, now.0.into())
            .filter(browser_lock::Column::Id.eq(&lock.id));
        // This also takes the lock's row, so it can't be opened before the commit.
        if renewal.exec(&transaction).await?.rows_affected == 0 {
            return Ok(());
        }
        let is_new = Entity::find_by_id(session_id).one(&transaction).await?.is_none();
        let row = Model {
            session_id: session_id.to_owned(),
            user_id: user_id.into(),
            lock_id: lock.id.clone(),
            used_at: now.0,
        };
        let renew = OnConflict::column(Column::SessionId)
            .update_columns([Column::LockId, Column::UsedAt])
            .to_owned();
        let insert = Entity::insert(row.into_active_model()).on_conflict(renew);
        insert.exec_without_returning(&transaction).await?;
        let news = Vec::from_iter(is_new.then_some(FeedNews::Changed));
        self.commit_with_news(transaction, user_id, news).await
    }

    /// The user's present sign-ins that are in locked browsers.
    pub(crate) async fn locked_session_ids(&self, user_id: &UserId) -> Result<Vec<String>> {
        let locked = session::Column::Id.in_subquery(locked_ids(user_id).into_query());
        let query = sign_in_ids(user_id).filter(locked).build(self.db.get_database_backend());
        Ok(self.db.look_up(query).await?.into_iter().map(|(id,)| id).collect())
    }

    /// The user's present sign-ins that are in no locked browser.
    pub(crate) async fn unlocked_session_ids(&self, user_id: &UserId) -> Result<Vec<String>> {
        let unlocked = session::Column::Id.not_in_subquery(locked_ids(user_id).into_query());
        Ok(sign_in_ids(user_id).filter(unlocked).into_tuple().all(&self.db).await?)
    }

    pub(crate) async fn signed_in_user(&self, session_id: &str) -> Result<Option<User>> {
        match session::Entity::find_by_id(session_id).one(&self.db).await? {
            Some(session) if !session.personal => self.user(&session.user_id.into()).await,
            _ => Ok(None),
        }
    }

    pub(crate) async fn user_under(&self, lock: &str) -> Result<Option<User>> {
        Ok(user::Entity::find().filter(user::Column::ChildLock.eq(lock)).one(&self.db).await?)
    }

    /// Also opens the browsers in which the account is signed in: those with this PIN, or without
    /// one all of them. They come first, so that a repeat finishes what a failure has left.
    pub(crate) async fn open_account_lock(
        &self,
        user_id: &UserId,
        pin_hash: Option<&String>,
    ) -> Result<()> {
        for session_id in self.locked_session_ids(user_id).await? {
            if let Some(lock) = self.lock_of_session(&session_id).await?
                && pin_hash.is_none_or(|pin_hash| *pin_hash == lock.pin_hash)
            {
                self.open_browser_lock(&lock.id).await?;
            }
        }
        let open = |user: &mut User| {
            // A pupil stays in child mode for as long as they are in a class.
            if user.class_id.is_none() {
                (user.child_lock, user.child_pin_hash) = (None, None);
            }
            Ok(Effects::changed())
        };
        self.update_user(user_id, open).await.map(drop)
    }

    /// The accounts that were signed in there keep their own locks.
    pub(crate) async fn open_browser_lock(&self, lock_id: &str) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        browser_lock::Entity::delete_by_id(lock_id).exec(&transaction).await?;
        let under = locked_session::Column::LockId.eq(lock_id);
        let freed = locked_session::Entity::delete_many().filter(under);
        let freed = freed.exec_with_returning(&transaction).await?;
        let user_ids: BTreeSet<_> = freed.into_iter().map(|session| session.user_id).collect();
        let made_there = user::Entity::update_many()
            .filter(user::Column::Id.is_in(&user_ids))
            .filter(user::Column::HomeLock.eq(lock_id));
        made_there
            .col_expr(user::Column::HomeLock, None::<String>.into())
            .exec(&transaction)
            .await?;
        let news = user_ids.iter().map(|user_id| (user_id.as_str().into(), FeedNews::Changed));
        self.commit_with_news_of(transaction, news.collect()).await
    }

    pub(super) async fn forget_unused_locks(&self, now: Timestamp) -> Result<()> {
        let long_ago = (now - KEPT).0;
        let sessions = locked_session::Entity::delete_many();
        sessions.filter(locked_session::Column::UsedAt.lt(long_ago)).exec(&self.db).await?;
        let locks = browser_lock::Entity::delete_many();
        locks.filter(browser_lock::Column::UsedAt.lt(long_ago)).exec(&self.db).await?;
        Ok(())
    }
}

/// The browsers stay locked.
pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    let theirs = locked_session::Column::UserId.eq(user_id.as_str());
    locked_session::Entity::delete_many().filter(theirs).exec(transaction).await?;
    Ok(())
}

fn sign_in_ids(user_id: &UserId) -> Select<session::Entity> {
    let ids = session::Entity::find().select_only().column(session::Column::Id);
    ids.filter(session::Column::UserId.eq(user_id.as_str()))
        .filter(session::Column::Personal.eq(false))
}

fn locked_ids(user_id: &UserId) -> Select<locked_session::Entity> {
    let ids = locked_session::Entity::find().select_only();
    ids.column(locked_session::Column::SessionId)
        .filter(locked_session::Column::UserId.eq(user_id.as_str()))
}
