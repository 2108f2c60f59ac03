//! Sign-ins and personal tokens.

use damka_runtime::{
    Page, Paged, Result, Timestamp, Transaction,
    database::{self, unless_taken},
};
use damka_types::UserId;
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, Select};

use super::{
    Session, Store,
    entities::session::{Column, Entity},
    feed::FeedNews,
};
use crate::token::{REFRESH_LIFE, RefreshToken};

impl Store {
    /// The session whose present token this is.
    pub(crate) async fn session(&self, token: &RefreshToken) -> Result<Option<Session>> {
        let session = Entity::find_by_id(&token.session_id);
        Ok(session.filter(Column::RefreshHash.eq(token.hash())).one(&self.db).await?)
    }

    pub(crate) async fn session_with_id(&self, id: &str) -> Result<Option<Session>> {
        Ok(Entity::find_by_id(id).one(&self.db).await?)
    }

    /// Returns false unless `old` is the present token of an unexpired session of this kind.
    pub(crate) async fn renew_session(
        &self,
        old: &RefreshToken,
        new: &RefreshToken,
        personal: bool,
        now: Timestamp,
    ) -> Result<bool> {
        let renewal = Entity::update_many()
            .col_expr(Column::RefreshHash, new.hash().into())
            .col_expr(Column::RefreshedAt, now.0.into())
            .filter(Column::Id.eq(&old.session_id))
            .filter(Column::Personal.eq(personal))
            .filter(Column::RefreshHash.eq(old.hash()))
            .filter(Column::RefreshedAt.gte((now - REFRESH_LIFE).0));
        Ok(renewal.exec(&self.db).await?.rows_affected == 1)
    }

    pub(crate) async fn sessions(
        &self,
        user_id: &UserId,
        personal: bool,
        page: &Page,
    ) -> Result<Paged<Session>> {
        page.fetch(&self.db, of(user_id, personal), [Column::CreatedAt, Column::Id]).await
    }

    pub(crate) async fn count_personal_tokens(&self, user_id: &UserId) -> Result<u64> {
        Ok(of(user_id, true).count(&self.db).await?)
    }

    pub(crate) async fn revoke_session(&self, user_id: &UserId, id: &str) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let own = Entity::delete_many()
            .filter(Column::Id.eq(id))
            .filter(Column::UserId.eq(user_id.as_str()));
        let news = (own.exec(&transaction).await?.rows_affected == 1)
            .then(|| FeedNews::Revoked(id.to_owned()));
        self.commit_with_news(transaction, user_id, Vec::from_iter(news)).await
    }

    pub(super) async fn forget_lapsed_sessions(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many()
            .filter(Column::RefreshedAt.lt((now - REFRESH_LIFE).0))
            .exec(&self.db)
            .await?;
        Ok(())
    }
}

/// Returns false if its id is taken, or was.
pub(super) async fn insert(transaction: &Transaction, session: Session) -> Result<bool> {
    if super::feed::has_ended(transaction, &session).await? {
        return Ok(false);
    }
    Ok(unless_taken(database::insert(transaction, session).await)?)
}

/// Returns their ids.
pub(super) async fn delete_all(transaction: &Transaction, user_id: &UserId) -> Result<Vec<String>> {
    let all = Entity::delete_many().filter(Column::UserId.eq(user_id.as_str()));
    Ok(all.exec_with_returning(transaction).await?.into_iter().map(|session| session.id).collect())
}

fn of(user_id: &UserId, personal: bool) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user_id.as_str())).filter(Column::Personal.eq(personal))
}
