//! Who wants whom as a friend.

use damka_runtime::{Page, Paged, Result, Timestamp, Transaction, bus::Subject, database, id};
use damka_types::{Refusal, UserId};
use sea_orm::{ColumnTrait, EntityTrait, ExprTrait, PaginatorTrait, QueryFilter, sea_query::Expr};

use super::{
    Store,
    entities::{
        blacklist,
        friendship::{Column, Entity, Model},
    },
    notifications,
};

/// A user's friends and own requests together.
const MAX_FRIENDS: u64 = 500;

/// How a friendship stands after one of the two has asked for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Asked {
    pub(crate) is_mutual: bool,
    /// When they first asked.
    pub(crate) at: Timestamp,
}

impl Store {
    /// Asking again changes nothing.
    pub(crate) async fn befriend(
        &self,
        user_id: &UserId,
        other_id: &UserId,
        now: Timestamp,
    ) -> Result<Asked> {
        let transaction = database::begin(&self.db).await?;
        // In the order of their ids, so that two who ask each other at once don't deadlock.
        for id in [Ord::min(user_id, other_id), Ord::max(user_id, other_id)] {
            super::lock(&transaction, id).await?;
        }
        let both = [user_id.as_str(), other_id.as_str()];
        let blocks = blacklist::Entity::find().filter(blacklist::Column::OwnerId.is_in(both));
        if blocks.filter(blacklist::Column::ListedId.is_in(both)).one(&transaction).await?.is_some()
        {
            return Err(Refusal::FriendRefused.into());
        }
        let is_mutual =
            Entity::find_by_id(key(other_id, user_id)).one(&transaction).await?.is_some();
        if let Some(earlier) = Entity::find_by_id(key(user_id, other_id)).one(&transaction).await? {
            return Ok(Asked { is_mutual, at: Timestamp(earlier.created_at) });
        }
        let own = Entity::find().filter(Column::UserId.eq(user_id.as_str()));
        if own.count(&transaction).await? >= MAX_FRIENDS {
            return Err(Refusal::TooManyFriends { max: MAX_FRIENDS }.into());
        }
        let row = Model {
            id: key(user_id, other_id),
            user_id: user_id.into(),
            friend_id: other_id.into(),
            created_at: now.0,
        };
        database::insert(&transaction, row).await?;
        transaction.commit().await?;
        self.announce_friendship([user_id, other_id]);
        Ok(Asked { is_mutual, at: now })
    }

    /// Returns whether there was a friendship or a request to end.
    pub(crate) async fn end_friendship(&self, users: [&UserId; 2]) -> Result<bool> {
        let transaction = database::begin(&self.db).await?;
        let is_ended = end(&transaction, users).await?;
        transaction.commit().await?;
        self.announce_friendship(users);
        Ok(is_ended)
    }

    /// A user's friends, or else the open requests from them and to them. Each is the other user, and
    /// whether it is they who ask.
    pub(crate) async fn friends(
        &self,
        user_id: &UserId,
        requests: bool,
        page: &Page,
    ) -> Result<Paged<(UserId, bool)>> {
        let is_mutual = Expr::cust(
            "EXISTS (SELECT 1 FROM friendships AS answer \
             WHERE answer.user_id = friendships.friend_id AND answer.friend_id = friendships.user_id)",
        );
        let wanted = match requests {
            true => by_or_to(user_id).and(is_mutual.not()),
            false => Column::UserId.eq(user_id.as_str()).and(is_mutual),
        };
        let rows = page
            .fetch(&self.db, Entity::find().filter(wanted), [Column::CreatedAt, Column::Id])
            .await?;
        Ok(rows.map(|row| match row.user_id == **user_id {
            true => (row.friend_id.into(), false),
            false => (row.user_id.into(), true),
        }))
    }

    fn announce_friendship(&self, users: [&UserId; 2]) {
        users.into_iter().for_each(|user_id| self.announce_change(user_id, Subject::Friends));
    }
}

pub(super) async fn end(transaction: &Transaction, [one, other]: [&UserId; 2]) -> Result<bool> {
    let both = Entity::delete_many().filter(Column::Id.is_in([key(one, other), key(other, one)]));
    Ok(both.exec(transaction).await?.rows_affected > 0)
}

/// Takes back all that a user has asked for and accepted.
pub(super) async fn unsay(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(transaction).await?;
    notifications::withdraw_lapsed(transaction, user_id).await
}

pub(super) async fn forget(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    Entity::delete_many().filter(by_or_to(user_id)).exec(transaction).await?;
    Ok(())
}

fn by_or_to(user_id: &UserId) -> Expr {
    Column::UserId.eq(user_id.as_str()).or(Column::FriendId.eq(user_id.as_str()))
}

fn key(user_id: &UserId, friend_id: &UserId) -> String {
    id::derive(&["friendship", user_id, friend_id])
}
