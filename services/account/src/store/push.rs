//! Subscriptions to Web Push, and the site's key for it.

use damka_runtime::{Required, Result, database};
use damka_types::{Refusal, UserId};
use sea_orm::{
    ColumnTrait, ConnectionTrait, EntityTrait, ExprTrait, IntoActiveModel, QueryFilter, QueryOrder,
    QuerySelect,
};

use super::{
    PushSubscription, Store,
    entities::{
        push_key,
        push_subscription::{Column, Entity},
        session,
    },
};

/// A user with more subscriptions is pushed to at the newest.
const MAX_SUBSCRIPTIONS: u64 = 20;

impl Store {
    /// Returns the stored key, which is this one if there was none.
    pub(crate) async fn push_key(&self, fresh: Vec<u8>) -> Result<Vec<u8>> {
        let insert =
            push_key::Entity::insert(push_key::Model { id: 1, pkcs8: fresh }.into_active_model());
        insert.on_conflict_do_nothing().exec_without_returning(&self.db).await?;
        Ok(push_key::Entity::find().one(&self.db).await?.required()?.pkcs8)
    }

    pub(crate) async fn push_subscription(
        &self,
        session_id: &str,
    ) -> Result<Option<PushSubscription>> {
        of_session(&self.db, session_id).await
    }

    pub(crate) async fn push_subscriptions(
        &self,
        user_id: &UserId,
    ) -> Result<Vec<PushSubscription>> {
        let own = Entity::find().filter(Column::UserId.eq(user_id.as_str()));
        Ok(own.order_by_desc(Column::CreatedAt).limit(MAX_SUBSCRIPTIONS).all(&self.db).await?)
    }

    /// A browser has one address, so whoever had it there before is pushed to no more.
    pub(crate) async fn subscribe(&self, subscription: PushSubscription) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let session = session::Entity::find_by_id(&subscription.session_id).lock_exclusive();
        session.one(&transaction).await?.ok_or(Refusal::TokenRevoked)?;
        let replaced = Column::SessionId
            .eq(&subscription.session_id)
            .or(Column::Endpoint.eq(&subscription.endpoint));
        Entity::delete_many().filter(replaced).exec(&transaction).await?;
        database::insert(&transaction, subscription).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn unsubscribe(&self, session_id: &str) -> Result<()> {
        Entity::delete_by_id(session_id).exec(&self.db).await?;
        Ok(())
    }

    /// For an address that its push service no longer knows.
    pub(crate) async fn forget_endpoint(&self, endpoint: &str) -> Result<()> {
        Entity::delete_many().filter(Column::Endpoint.eq(endpoint)).exec(&self.db).await?;
        Ok(())
    }
}

pub(super) async fn of_session(
    db: &impl ConnectionTrait,
    session_id: &str,
) -> Result<Option<PushSubscription>> {
    Ok(Entity::find_by_id(session_id).one(db).await?)
}
