//! Who is muted or banned, and who stays off the leaderboards.

use damka_proto::account::v1::ListUnrankedUsersResponse;
use damka_runtime::{Page, Paged, Result, Timestamp};
use sea_orm::{ColumnTrait, EntityTrait, ExprTrait, QueryFilter, QuerySelect};

use super::{
    Store, User,
    entities::{feed_head, user},
};

impl Store {
    pub(crate) async fn restricted(&self, now: Timestamp, page: &Page) -> Result<Paged<User>> {
        use user::Column::{BannedUntil, CreatedAt, Id, MutedUntil};
        let rows = user::Entity::find().filter(MutedUntil.gt(now.0).or(BannedUntil.gt(now.0)));
        page.fetch(&self.db, rows, [CreatedAt, Id]).await
    }

    /// Bots, cheats, and those who are banned for good. Each new one is in the feed, so the list is the same for as long as the feed's head is.
    pub(crate) async fn unranked(
        &self,
        known_version: Option<i64>,
    ) -> Result<ListUnrankedUsersResponse> {
        use user::Column::{BannedUntil, Bot, Id, MarkedAt, PasswordHash};
        let version = feed_head::Entity::find().one(&self.db).await?.map_or(0, |head| head.seq);
        let mut users: Vec<(String, Option<i64>)> = Vec::new();
        if known_version != Some(version) {
            let unranked =
                BannedUntil.gte(Timestamp::NEVER.0).or(Bot.eq(true)).or(MarkedAt.is_not_null());
            let rows = user::Entity::find().filter(unranked).filter(PasswordHash.is_not_null());
            users = rows.select_only().columns([Id, MarkedAt]).into_tuple().all(&self.db).await?;
        }
        let cheats = users.iter().filter(|(_, marked_at)| marked_at.is_some());
        let cheat_ids = cheats.map(|(id, _)| id.clone()).collect();
        let user_ids = users.into_iter().map(|(id, _)| id).collect();
        Ok(ListUnrankedUsersResponse { version, user_ids, cheat_ids })
    }
}
