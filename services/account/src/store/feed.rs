//! The feed that other services follow.

use std::{collections::HashSet, time::Duration};

use damka_proto::account::v1::{FeedItem, feed_item::What};
use damka_runtime::{
    Error, Result, Timestamp, Transaction,
    bus::{News, Topic},
    database,
};
use damka_types::UserId;
use sea_orm::{
    ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait, sea_query::Expr,
};

use super::{
    Store,
    entities::{
        feed::{Column, Entity, Model},
        feed_head,
    },
};
use crate::kind::AccountKind;

const PAGE: u64 = 500;
/// Items outlast any access token or cached access by far. Erasures are kept for good.
const KEPT: Duration = Duration::from_secs(24 * 3600);
/// Guests lapse in great numbers, so that is kept only for a service that has been down a long time.
const LAPSES_KEPT: Duration = Duration::from_secs(30 * 24 * 3600);

/// What has happened to a user.
pub(super) enum FeedNews {
    Changed,
    /// The sign-in or token with this id has ended.
    Revoked(String),
    Erased,
    Lapsed,
}

impl Store {
    pub(super) async fn commit_with_news(
        &self,
        transaction: Transaction,
        user_id: &UserId,
        news: Vec<FeedNews>,
    ) -> Result<()> {
        let news = news.into_iter().map(|what| (user_id.clone(), what)).collect();
        self.commit_with_news_of(transaction, news).await
    }

    /// The one row that gives out seqs stays locked until the commit, so seqs are in the order
    /// of commit. With a serial, a follower could pass a seq that is committed later.
    ///
    /// A seq is also no less than the time in microseconds. So after a failover or a restore has
    /// lost the last items, new ones still come after all that any follower has seen.
    pub(super) async fn commit_with_news_of(
        &self,
        transaction: Transaction,
        news: Vec<(UserId, FeedNews)>,
    ) -> Result<()> {
        let has_news = !news.is_empty();
        for (user_id, what) in news {
            let now = database::now(&transaction).await?.0 * 1000;
            let next =
                Expr::case(feed_head::Column::Seq.lt(now), now).finally(Expr::cust("seq + 1"));
            let advance =
                feed_head::Entity::update_many().col_expr(feed_head::Column::Seq, next.into());
            let head = advance.exec_with_returning(&transaction).await?.pop();
            let item = Model {
                seq: head.ok_or_else(|| Error::internal("the feed has no head"))?.seq,
                user_id: user_id.into(),
                erased: matches!(what, FeedNews::Erased | FeedNews::Lapsed),
                lapsed: matches!(what, FeedNews::Lapsed),
                revoked_id: if let FeedNews::Revoked(id) = what { Some(id) } else { None },
                at: Timestamp::now().0,
            };
            database::insert(&transaction, item).await?;
        }
        transaction.commit().await?;
        if has_news {
            self.bus.publish(Topic::feed(), News::Feed(true));
        }
        Ok(())
    }

    pub(crate) async fn feed(&self, after_seq: i64, erasures_only: bool) -> Result<Vec<FeedItem>> {
        let rows = Entity::find()
            .filter(Column::Seq.gt(after_seq))
            .apply_if(erasures_only.then_some(true), |rows, erased| {
                rows.filter(Column::Erased.eq(erased))
            });
        let item = |row: Model| {
            let otherwise = if row.erased { What::Erased(true) } else { What::Changed(true) };
            FeedItem {
                seq: row.seq,
                lapsed: row.lapsed,
                leave_no_trace: AccountKind::of(&row.user_id.as_str().into())
                    == AccountKind::Simulated,
                user_id: row.user_id,
                what: Some(row.revoked_id.map_or(otherwise, What::RevokedGrantId)),
            }
        };
        Ok(rows
            .order_by_asc(Column::Seq)
            .limit(PAGE)
            .all(&self.db)
            .await?
            .into_iter()
            .map(item)
            .collect())
    }

    pub(super) async fn forget_old_news(&self, now: Timestamp) -> Result<()> {
        let old = Entity::delete_many()
            .filter(Column::Erased.eq(false))
            .filter(Column::At.lt((now - KEPT).0));
        old.exec(&self.db).await?;
        let lapses = Entity::delete_many().filter(Column::Lapsed.eq(true));
        lapses.filter(Column::At.lt((now - LAPSES_KEPT).0)).exec(&self.db).await?;
        Ok(())
    }

    /// Those of these users who have been deleted, and have not just lapsed.
    pub(crate) async fn deleted_among(&self, ids: &[&UserId]) -> Result<HashSet<String>> {
        if ids.is_empty() {
            return Ok(HashSet::new());
        }
        let rows = Entity::find().filter(Column::UserId.is_in(ids.iter().map(|id| id.as_str())));
        let rows = rows.all(&self.db).await?.into_iter();
        Ok(rows.filter(|row| row.erased && !row.lapsed).map(|row| row.user_id).collect())
    }
}

/// Whether a session with this id has been revoked, or a user with it erased. A request that is
/// repeated afterwards must not bring either back.
pub(super) async fn has_ended(transaction: &Transaction, session: &super::Session) -> Result<bool> {
    let ends = Entity::find().filter(Column::UserId.eq(&session.user_id));
    let either = sea_orm::Condition::any()
        .add(Column::RevokedId.eq(&session.id))
        .add(Column::Erased.eq(true));
    Ok(ends.filter(either).one(transaction).await?.is_some())
}
