//! What has been begun in one request and is finished in another, perhaps at another replica.

use std::time::Duration;

use damka_runtime::{Result, Secret, Timestamp, Transaction, database, id};
use damka_types::{Refusal, UserId};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Store,
    entities::ceremony::{Column, Entity, Model},
};

/// The state between the two requests. Only the holder of its ticket can have it back, and a user's
/// ceremonies end when all their sign-ins do.
pub(crate) trait Ceremony: Serialize + DeserializeOwned {
    /// It keeps the ticket of one kind from being taken for another's.
    const KIND: &str;
    const LIFE: Duration = Duration::from_secs(600);
}

impl Store {
    /// Returns the ticket.
    pub(crate) async fn begin<C: Ceremony>(
        &self,
        state: &C,
        user_id: Option<&UserId>,
        now: Timestamp,
    ) -> Result<String> {
        let ticket = Secret::generate().reveal().to_owned();
        let row = Model {
            ticket_hash: hash::<C>(&ticket),
            kind: C::KIND.to_owned(),
            user_id: user_id.map(Into::into),
            state: serde_json::to_string(state)?,
            expires_at: (now + C::LIFE).0,
        };
        database::insert(&self.db, row).await?;
        Ok(ticket)
    }

    /// The state, and whose it is. The ticket stays good.
    pub(crate) async fn resume<C: Ceremony>(
        &self,
        ticket: &str,
        now: Timestamp,
    ) -> Result<(C, Option<UserId>)> {
        let row = Entity::find_by_id(hash::<C>(ticket)).filter(Column::ExpiresAt.gt(now.0));
        let row = row.one(&self.db).await?.ok_or(Refusal::TicketNotFound)?;
        Ok((serde_json::from_str(&row.state)?, row.user_id.map(Into::into)))
    }

    /// The same, for a ceremony that must be this user's.
    pub(crate) async fn resume_own<C: Ceremony>(
        &self,
        ticket: &str,
        user_id: &UserId,
        now: Timestamp,
    ) -> Result<C> {
        let (state, owner) = self.resume(ticket, now).await?;
        if owner.as_ref() == Some(user_id) {
            Ok(state)
        } else {
            Err(Refusal::TicketNotFound.into())
        }
    }

    pub(crate) async fn advance<C: Ceremony>(&self, ticket: &str, state: &C) -> Result<()> {
        let own = Entity::update_many().filter(Column::TicketHash.eq(hash::<C>(ticket)));
        own.col_expr(Column::State, serde_json::to_string(state)?.into()).exec(&self.db).await?;
        Ok(())
    }

    /// Of two requests with one ticket, this refuses the second.
    pub(crate) async fn spend<C: Ceremony>(&self, ticket: &str) -> Result<()> {
        let spent = Entity::delete_by_id(hash::<C>(ticket)).exec(&self.db).await?.rows_affected;
        if spent == 1 { Ok(()) } else { Err(Refusal::TicketNotFound.into()) }
    }

    pub(crate) async fn count_begun<C: Ceremony>(
        &self,
        user_id: &UserId,
        now: Timestamp,
    ) -> Result<u64> {
        let own = own::<C>(user_id).add(Column::ExpiresAt.gt(now.0));
        Ok(Entity::find().filter(own).count(&self.db).await?)
    }

    pub(crate) async fn cancel_all<C: Ceremony>(&self, user_id: &UserId) -> Result<()> {
        Entity::delete_many().filter(own::<C>(user_id)).exec(&self.db).await?;
        Ok(())
    }

    pub(super) async fn forget_old_ceremonies(&self, now: Timestamp) -> Result<()> {
        Entity::delete_many().filter(Column::ExpiresAt.lte(now.0)).exec(&self.db).await?;
        Ok(())
    }
}

pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(transaction).await?;
    Ok(())
}

fn own<C: Ceremony>(user_id: &UserId) -> sea_orm::Condition {
    sea_orm::Condition::all().add(Column::UserId.eq(user_id.as_str())).add(Column::Kind.eq(C::KIND))
}

fn hash<C: Ceremony>(ticket: &str) -> String {
    id::derive_secret(&["ticket", C::KIND, ticket])
}
