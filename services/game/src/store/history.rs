//! Finished games, by player.

use std::collections::HashMap;

use damka_rules::Variant;
use damka_runtime::{Error, Page, Paged, Result, Timestamp, id};
use damka_types::{GameId, Refusal, UserId};
use damka_wire::{IntoProto, IntoTyped};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect, QueryTrait};

use super::{
    Store,
    entities::{
        entry,
        past_game::{Column, Entity, Model},
    },
};
use crate::history::{Filter, PastGame};

const LOGS_AT_ONCE: usize = 200;

impl Store {
    pub(crate) async fn history(
        &self,
        user_id: &UserId,
        filter: Filter,
        page: &Page,
    ) -> Result<Paged<PastGame>> {
        let rows = Entity::find()
            .filter(Column::UserId.eq(user_id.as_str()))
            .apply_if(filter.variant, |rows, variant| {
                rows.filter(Column::Variant.eq(variant.as_str()))
            })
            .apply_if(filter.result, |rows, result| {
                rows.filter(Column::Result.eq(result.to_string()))
            })
            .apply_if(filter.favourite, |rows, starred| rows.filter(Column::Favourite.eq(starred)));
        page.fetch(&self.db, rows, [Column::EndedAt, Column::GameId])
            .await?
            .try_map(TryInto::try_into)
    }

    pub(crate) async fn finished_ids(&self, after: &str) -> Result<Vec<String>> {
        let ids = Entity::find().select_only().column(Column::GameId).distinct();
        let ids = ids.filter(Column::GameId.gt(after)).order_by_asc(Column::GameId);
        Ok(ids.limit(LOGS_AT_ONCE as u64).into_tuple().all(&self.db).await?)
    }

    /// How many games for two the user has had with each result against the other.
    pub(crate) async fn score(
        &self,
        user_id: &UserId,
        other_id: &UserId,
    ) -> Result<HashMap<String, i64>> {
        let for_three = Variant::all().iter().filter(|variant| !variant.is_for_two());
        let counts = Entity::find()
            .select_only()
            .column(Column::Result)
            .column_as(Column::GameId.count(), "games")
            .filter(Column::UserId.eq(user_id.as_str()))
            .filter(Column::Variant.is_not_in(for_three.map(Variant::id)))
            .filter(Column::Summary.contains(format!("\"{other_id}\"")))
            .group_by(Column::Result);
        Ok(counts.into_tuple::<(String, i64)>().all(&self.db).await?.into_iter().collect())
    }

    pub(crate) async fn finished_ids_of(&self, user_id: &UserId) -> Result<Vec<GameId>> {
        let own = Entity::find().filter(Column::UserId.eq(user_id.as_str()));
        let ids: Vec<String> =
            own.select_only().column(Column::GameId).into_tuple().all(&self.db).await?;
        Ok(ids.into_iter().map(Into::into).collect())
    }

    /// The logs of the `unwanted` games go too.
    pub(crate) async fn erase_history(&self, user_id: &UserId, unwanted: &[GameId]) -> Result<()> {
        let delete = |ids: &[&str], backend| {
            entry::Entity::delete_many()
                .filter(entry::Column::GameId.is_in(ids.iter().copied()))
                .build(backend)
        };
        for ids in unwanted.chunks(LOGS_AT_ONCE) {
            self.logs.change(ids, delete).await?;
        }
        Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(&self.db).await?;
        Ok(())
    }

    pub(crate) async fn set_favourite(
        &self,
        user_id: &UserId,
        game_id: &GameId,
        favourite: bool,
    ) -> Result<()> {
        let update = Entity::update_many()
            .col_expr(Column::Favourite, favourite.into())
            .filter(Column::UserId.eq(user_id.as_str()))
            .filter(Column::GameId.eq(game_id.as_str()));
        if !id::is_valid(game_id) || update.exec(&self.db).await?.rows_affected == 0 {
            return Err(Refusal::NotInHistory.into());
        }
        Ok(())
    }
}

impl TryFrom<PastGame> for Model {
    type Error = Error;

    fn try_from(past: PastGame) -> Result<Self> {
        let PastGame { user_id, game_id, variant, ended_at, result, favourite, summary } = past;
        let summary = serde_json::to_string(&summary)?;
        Ok(Self {
            user_id: user_id.into(),
            game_id: game_id.into(),
            variant: variant.into(),
            ended_at: ended_at.0,
            result: result.into_proto(),
            favourite,
            summary,
        })
    }
}

impl TryFrom<Model> for PastGame {
    type Error = Error;

    fn try_from(row: Model) -> Result<Self> {
        let Model { user_id, game_id, variant, ended_at, result, favourite, summary } = row;
        let (ended_at, summary) = (Timestamp(ended_at), serde_json::from_str(&summary)?);
        Ok(Self {
            user_id: user_id.into(),
            game_id: game_id.into(),
            variant: variant.into(),
            ended_at,
            result: result.typed()?,
            favourite,
            summary,
        })
    }
}
