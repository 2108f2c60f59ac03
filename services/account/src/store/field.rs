//! What a tournament must know of its players before it pairs them.

use std::collections::HashSet;

use damka_proto::account::v1::{CheckFieldResponse, check_field_response::Pair};
use damka_runtime::{Result, Timestamp};
use damka_types::Refusal;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QuerySelect};

use super::{
    Store,
    entities::{blacklist, user},
};

/// The largest arena, and its director.
const MAX_FIELD: usize = 5001;

impl Store {
    pub(crate) async fn check_field(
        &self,
        user_ids: &[String],
        now: Timestamp,
    ) -> Result<CheckFieldResponse> {
        if user_ids.len() > MAX_FIELD {
            return Err(Refusal::InvalidBatch { max: MAX_FIELD }.into());
        }
        let welcome = user::Entity::find()
            .select_only()
            .column(user::Column::Id)
            .expr(user::Column::PasswordHash.is_not_null())
            .column(user::Column::Bot)
            .filter(user::Column::Id.is_in(user_ids))
            .filter(user::Column::MarkedAt.is_null())
            .filter(user::Column::BannedUntil.lte(now.0));
        let users: Vec<(String, bool, bool)> = welcome.into_tuple().all(&self.db).await?;
        let welcome: HashSet<_> = users.iter().map(|(id, ..)| id).collect();
        // With a second list of ids in the query, SQLite would try every pair of them.
        let listed = blacklist::Entity::find()
            .filter(blacklist::Column::OwnerId.is_in(user_ids))
            .all(&self.db)
            .await?;
        let apart = listed.into_iter().filter(|row| welcome.contains(&row.listed_id));
        Ok(CheckFieldResponse {
            maintenance: self.site().await?.maintenance,
            registered_ids: users
                .iter()
                .filter(|(_, registered, _)| *registered)
                .map(|(id, ..)| id.clone())
                .collect(),
            bot_ids: users.iter().filter(|(.., bot)| *bot).map(|(id, ..)| id.clone()).collect(),
            apart: apart
                .map(|row| Pair { one_id: row.owner_id, other_id: row.listed_id })
                .collect(),
            excluded_ids: user_ids.iter().filter(|id| !welcome.contains(*id)).cloned().collect(),
        })
    }
}
