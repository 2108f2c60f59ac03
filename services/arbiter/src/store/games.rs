//! Examined games, and each player's summaries of them.

use damka_fair_play::{MAX_GAMES, MAX_PEERS, MIN_CHOICES};
use damka_runtime::{Page, Paged, Result, Timestamp, database};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, Select,
};

use super::{
    Examined, PLAYERS, Store, Summary,
    entities::{
        examined::{Column, Entity},
        summary,
    },
    totals,
};

/// The evidence on a player comes from no more of their games.
const LATEST: u64 = 100;

impl Store {
    /// A game that is known already changes nothing, and nor does one of an erased player.
    pub(crate) async fn record(&self, game: Examined, rating: i32) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        if database::lock_user(&transaction, PLAYERS, &game.user_id, false).await? {
            return Ok(());
        }
        let Examined { user_id, variant, speed, ended_at, .. } = game.clone();
        Entity::insert(game.into_active_model())
            .on_conflict_do_nothing()
            .exec_without_returning(&transaction)
            .await?;
        let alike =
            of(&user_id).filter(Column::Variant.eq(&variant)).filter(Column::Speed.eq(&speed));
        let alike =
            alike.order_by_desc(Column::EndedAt).limit(MAX_GAMES as u64).all(&transaction).await?;
        let alike = Vec::from_iter(&alike);
        let (figures, (losses, left)) = (totals::figures(&alike)?, totals::losses(&alike));
        summary::Entity::delete_by_id((user_id.clone(), variant.clone(), speed.clone()))
            .exec(&transaction)
            .await?;
        let summary = Summary {
            user_id,
            variant,
            speed,
            rating: rating.into(),
            choices: figures.choices.into(),
            figures: serde_json::to_string(&figures)?,
            losses: losses as i64,
            left: left as i64,
            played_at: ended_at,
        };
        database::insert(&transaction, summary).await?;
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn games(&self, user_id: &str, page: &Page) -> Result<Paged<Examined>> {
        page.fetch(&self.db, of(user_id), [Column::EndedAt, Column::GameId]).await
    }

    /// The latest first.
    pub(crate) async fn latest_games(
        &self,
        user_id: &str,
        since: Timestamp,
    ) -> Result<Vec<Examined>> {
        let games = of(user_id).filter(Column::EndedAt.gt(since.0)).order_by_desc(Column::EndedAt);
        Ok(games.limit(LATEST).all(&self.db).await?)
    }

    pub(crate) async fn summaries(&self, user_id: &str) -> Result<Vec<Summary>> {
        let own = summary::Entity::find().filter(summary::Column::UserId.eq(user_id));
        Ok(own.order_by_desc(summary::Column::PlayedAt).all(&self.db).await?)
    }

    /// The others who are nearest in rating, among those with enough choices at this variant and speed.
    pub(crate) async fn peers(&self, own: &Summary) -> Result<Vec<Summary>> {
        use summary::Column::{Choices, Rating, Speed, UserId, Variant};
        let others = summary::Entity::find()
            .filter(Variant.eq(&own.variant))
            .filter(Speed.eq(&own.speed))
            .filter(Choices.gte(MIN_CHOICES))
            .filter(UserId.ne(&own.user_id))
            .limit(MAX_PEERS as u64);
        let above = others.clone().filter(Rating.gte(own.rating)).order_by_asc(Rating);
        let mut peers = above.all(&self.db).await?;
        peers.extend(
            others.filter(Rating.lt(own.rating)).order_by_desc(Rating).all(&self.db).await?,
        );
        peers.sort_by_key(|peer| peer.rating.abs_diff(own.rating));
        peers.truncate(MAX_PEERS);
        Ok(peers)
    }
}

fn of(user_id: &str) -> Select<Entity> {
    Entity::find().filter(Column::UserId.eq(user_id))
}
