//! The ratings beside the overall one: one for each speed, and the practice rating. They have no ranks.

use damka_bots::HouseBot;
use damka_proto::game::v1::GameEnded;
use damka_runtime::{
    Result, Timestamp, Transaction,
    database::{self, unless_taken},
};
use damka_types::{GameId, UserId, VariantId};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, sea_query::OnConflict,
};

use super::{
    CategoryRating, Change, PLAYERS, Store,
    entities::{
        category_rating::{Column, Entity},
        practice_change, rating,
    },
};
use crate::elo::{self, Elo};

pub(crate) const PRACTICE: &str = "practice";

impl Store {
    /// Moves the practice rating of each player but a house bot, unless this game has done so already.
    pub(crate) async fn rate_practice_once(
        &self,
        GameEnded { game_id, variant, .. }: &GameEnded,
        user_ids: [UserId; 2],
        now: Timestamp,
        rate: impl FnOnce([Elo; 2]) -> [Elo; 2],
    ) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let (mut before, mut movers) =
            ([Elo { rating: elo::INITIAL_PRACTICE, games: 0 }; 2], Vec::new());
        for player in super::locking_order(&user_ids) {
            let user_id = &user_ids[player];
            if let Some(fixed) = HouseBot::of(user_id).and_then(|bot| bot.in_variant(variant)) {
                before[player].rating = fixed.rating.into();
            } else if !database::lock_user(&transaction, PLAYERS, user_id, false).await? {
                let overall = rating::Entity::find_by_id((user_id.to_string(), variant.clone()));
                let first =
                    overall.one(&transaction).await?.map_or(elo::INITIAL_PRACTICE, |it| it.rating);
                before[player] = read(&transaction, (user_id, variant, PRACTICE), first).await?;
                movers.push(player);
            }
        }
        let after = rate(before);
        for player in movers {
            let (user_id, Elo { rating, games }) = (&user_ids[player], after[player]);
            let change = practice_change::Model {
                game_id: game_id.clone(),
                user_id: user_id.into(),
                variant: variant.clone(),
                rating,
                points: rating - before[player].rating,
                games,
                applied_at: now.0,
            };
            if !unless_taken(database::insert(&transaction, change).await)? {
                return Ok(());
            }
            write(&transaction, (user_id, variant, PRACTICE), after[player]).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(crate) async fn category_ratings(
        &self,
        user_ids: &[UserId],
    ) -> Result<Vec<CategoryRating>> {
        let theirs = Column::UserId.is_in(user_ids.iter().map(UserId::as_str));
        Ok(Entity::find().filter(theirs).all(&self.db).await?)
    }

    pub(crate) async fn practice_changes(&self, game_ids: &[GameId]) -> Result<Vec<Change>> {
        let theirs = practice_change::Column::GameId.is_in(game_ids.iter().map(GameId::as_str));
        let rows = practice_change::Entity::find().filter(theirs).all(&self.db).await?;
        Ok(rows.into_iter().map(Into::into).collect())
    }

    pub(crate) async fn last_practice_change_by(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        time: Timestamp,
    ) -> Result<Option<Change>> {
        use practice_change::{Column, Entity};
        let rows = Entity::find()
            .filter(Column::UserId.eq(user_id.as_str()))
            .filter(Column::Variant.eq(variant.as_str()))
            .filter(Column::AppliedAt.lte(time.0));
        Ok(rows.order_by_desc(Column::Games).one(&self.db).await?.map(Into::into))
    }
}

impl From<practice_change::Model> for Change {
    fn from(row: practice_change::Model) -> Self {
        let practice_change::Model { game_id, user_id, variant, rating, points, games, applied_at } =
            row;
        Self {
            game_id,
            user_id,
            variant,
            rating,
            points,
            games,
            applied_at,
            speed: None,
            speed_points: 0,
            refunded: false,
        }
    }
}

/// A user, a variant and a category.
type Key<'a> = (&'a UserId, &'a str, &'a str);

/// One that has had no game yet begins at `first`.
pub(super) async fn read(
    transaction: &Transaction,
    (user_id, variant, category): Key<'_>,
    first: i64,
) -> Result<Elo> {
    let row = Entity::find_by_id((user_id.into(), variant.into(), category.into()));
    let stored =
        row.one(transaction).await?.map(|row| Elo { rating: row.rating, games: row.games });
    Ok(stored.unwrap_or(Elo { rating: first, games: 0 }))
}

pub(super) async fn write(
    transaction: &Transaction,
    (user_id, variant, category): Key<'_>,
    Elo { rating, games }: Elo,
) -> Result<()> {
    let (user_id, variant, category) = (user_id.into(), variant.into(), category.into());
    let replace = OnConflict::columns([Column::UserId, Column::Variant, Column::Category])
        .update_columns([Column::Rating, Column::Games])
        .to_owned();
    let row = CategoryRating { user_id, variant, category, rating, games }.into_active_model();
    Entity::insert(row).on_conflict(replace).exec_without_returning(transaction).await?;
    Ok(())
}

pub(super) async fn erase(transaction: &Transaction, user_id: &UserId) -> Result<()> {
    Entity::delete_many().filter(Column::UserId.eq(user_id.as_str())).exec(transaction).await?;
    let changes = practice_change::Column::UserId.eq(user_id.as_str());
    practice_change::Entity::delete_many().filter(changes).exec(transaction).await?;
    Ok(())
}
