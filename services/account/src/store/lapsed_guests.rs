//! Clearing away the guests who can never come back, as their last sign-in has ended.

use damka_runtime::{Result, Timestamp, database, if_found};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect, QueryTrait, sea_query::Expr};

use super::{
    Store,
    entities::{session, user},
    feed::FeedNews,
};
use crate::token::REFRESH_LIFE;

/// So many in a sweep come to 300,000 a day.
const AT_ONCE: u64 = 2000;

impl Store {
    /// A pupil has no password either, but signs in by a card.
    pub(super) async fn forget_lapsed_guests(&self, now: Timestamp) -> Result<()> {
        let sign_ins = session::Entity::find().filter(Expr::cust("sessions.user_id = users.id"));
        let lapsed = user::Entity::find()
            .filter(user::Column::PasswordHash.is_null())
            .filter(user::Column::ClassId.is_null())
            .filter(user::Column::CreatedAt.lt((now - REFRESH_LIFE).0))
            .filter(Expr::not_exists(sign_ins.into_query()));
        for guest in lapsed.limit(AT_ONCE).all(&self.db).await? {
            let transaction = database::begin(&self.db).await?;
            // Another replica may have been quicker.
            if if_found(super::lock(&transaction, &guest.id()).await)?.as_ref() == Some(&guest) {
                self.erase(transaction, &guest, FeedNews::Lapsed).await?;
            }
        }
        Ok(())
    }
}
