//! Who is banned for good or is a bot, which the leaderboards follow.

use damka_proto::account::v1::ListUnrankedUsersResponse;
use damka_runtime::{Result, Timestamp};
use sea_orm::{ColumnTrait, EntityTrait, ExprTrait, QueryFilter, QuerySelect};

use super::{
    Store,
    entities::{feed_head, user},
};

impl Store {
    /// Every ban and every new bot is in the feed, so the list is the same for as long as the feed's head is.
    pub(crate) async fn unranked(
        &self,
        known_version: Option<i64>,
    ) -> Result<ListUnrankedUsersResponse> {
        let version = feed_head::Entity::find().one(&self.db).await?.map_or(0, |head| head.seq);
        let mut user_ids = Vec::new();
        if known_version != Some(version) {
            let banned = user::Entity::find()
                .filter(
                    user::Column::BannedUntil
                        .gte(Timestamp::NEVER.0)
                        .or(user::Column::Bot.eq(true)),
                )
                .filter(user::Column::PasswordHash.is_not_null());
            user_ids =
                banned.select_only().column(user::Column::Id).into_tuple().all(&self.db).await?;
        }
        Ok(ListUnrankedUsersResponse { version, user_ids })
    }
}
