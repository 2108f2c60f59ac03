//! The rating database.

mod categories;
mod entities;
mod migrations;
mod refunds;

use std::collections::{BTreeMap, HashSet};

use damka_proto::game::v1::GameEnded;
use damka_runtime::{
    Database, Page, Paged, Result, Timestamp, Transaction,
    database::{self, unless_taken},
};
use damka_types::{GameId, UserId, VariantId};
use sea_orm::{
    ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter, QueryOrder, QuerySelect, QueryTrait,
    Select,
    sea_query::{Expr, OnConflict},
};

use self::entities::{banned, change, count, rating};
pub use self::migrations::Migrator;
pub(crate) use self::{
    categories::PRACTICE,
    entities::{
        category_rating::Model as CategoryRating, change::Model as Change, rating::Model as Rating,
    },
};
use crate::{
    elo::{self, Elo},
    ranking::Ranking,
};

/// A row for each user: the lock on their other rows, and their tombstone once they are erased.
const PLAYERS: &str = "players";

#[derive(Clone)]
pub(crate) struct Store {
    db: Database,
}

impl Store {
    pub(crate) fn new(db: Database) -> Self {
        Self { db }
    }

    /// Replaces two players' present ratings by what `rate` makes of them, overall and at the game's
    /// speed, unless this game has been rated already or one of them is marked as a cheat.
    pub(crate) async fn rate_once(
        &self,
        GameEnded { game_id, variant, unlisted, speed, .. }: &GameEnded,
        user_ids: [UserId; 2],
        now: Timestamp,
        rate: impl Fn([Elo; 2]) -> [Elo; 2],
    ) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        let mut is_erased = [false; 2];
        let mut before = [Elo { rating: elo::INITIAL, games: 0 }; 2];
        for player in locking_order(&user_ids) {
            is_erased[player] =
                database::lock_user(&transaction, PLAYERS, &user_ids[player], false).await?;
            let stored =
                rating::Entity::find_by_id((user_ids[player].to_string(), variant.clone()));
            if let Some(Rating { rating, games, .. }) = stored.one(&transaction).await? {
                before[player] = Elo { rating, games };
            }
        }
        if refunds::has_cheat(&transaction, &user_ids).await? {
            return Ok(());
        }
        let mut speed_points = [0; 2];
        if let Some(speed) = speed {
            // A speed's rating begins at the overall one, which is the best guess that there is.
            let key = |player: usize| (&user_ids[player], variant.as_str(), speed.as_str());
            let first = categories::read(&transaction, key(0), before[0].rating).await?;
            let second = categories::read(&transaction, key(1), before[1].rating).await?;
            let after = rate([first, second]);
            speed_points = [after[0].rating - first.rating, after[1].rating - second.rating];
            for player in (0..2).filter(|player| !is_erased[*player]) {
                categories::write(&transaction, key(player), after[player]).await?;
            }
        }
        let (after, mut counts) = (rate(before), Counts::new());
        for player in (0..2).filter(|player| !is_erased[*player]) {
            let (user_id, variant) = (user_ids[player].to_string(), variant.clone());
            let (before, Elo { rating, games }) = (before[player], after[player]);
            let change = Change {
                game_id: game_id.clone(),
                user_id: user_id.clone(),
                variant: variant.clone(),
                rating,
                points: rating - before.rating,
                games,
                applied_at: now.0,
                speed: speed.clone(),
                speed_points: speed_points[player],
                refunded: false,
            };
            if !unless_taken(database::insert(&transaction, change).await)? {
                return Ok(());
            }
            if !unlisted && !is_banned(&transaction, &user_ids[player]).await? {
                *counts.entry((variant.clone(), rating)).or_default() += 1;
                *counts.entry((variant.clone(), before.rating)).or_default() -=
                    i64::from(before.games > 0);
            }
            let replace = OnConflict::columns([rating::Column::UserId, rating::Column::Variant])
                .update_columns([rating::Column::Rating, rating::Column::Games])
                .to_owned();
            let upsert = rating::Entity::insert(
                Rating { user_id, variant, rating, games, unlisted: *unlisted }.into_active_model(),
            );
            upsert.on_conflict(replace).exec_without_returning(&transaction).await?;
        }
        commit(transaction, counts).await
    }

    /// A result that comes later still counts for the opponent, as if against a newcomer.
    pub(crate) async fn erase(&self, user_id: &UserId) -> Result<()> {
        let transaction = database::begin(&self.db).await?;
        database::lock_user(&transaction, PLAYERS, user_id, true).await?;
        change::Entity::delete_many()
            .filter(change::Column::UserId.eq(user_id.as_str()))
            .exec(&transaction)
            .await?;
        categories::erase(&transaction, user_id).await?;
        let own = rating::Entity::delete_many().filter(rating::Column::UserId.eq(user_id.as_str()));
        let gone = own.exec_with_returning(&transaction).await?;
        let was_banned = is_banned(&transaction, user_id).await?;
        let gone = gone.into_iter().filter(|row| !was_banned && !row.unlisted);
        commit(transaction, gone.map(|row| ((row.variant, row.rating), -1)).collect()).await
    }

    /// For a lapsed guest, no result of whom can still come.
    pub(crate) async fn forget(&self, user_id: &UserId) -> Result<()> {
        Ok(database::forget_user(&self.db, PLAYERS, user_id).await?)
    }

    /// Takes these players out of the rankings, and lets all others back in.
    pub(crate) async fn set_banned(&self, user_ids: HashSet<UserId>) -> Result<()> {
        let known = banned::Entity::find().all(&self.db).await?;
        let known = known.into_iter().map(|row| row.user_id.into()).collect();
        for user_id in user_ids.symmetric_difference(&known) {
            let transaction = database::begin(&self.db).await?;
            database::lock_user(&transaction, PLAYERS, user_id, false).await?;
            let was_banned = is_banned(&transaction, user_id).await?;
            banned::Entity::delete_by_id(user_id.as_str()).exec(&transaction).await?;
            if user_ids.contains(user_id) {
                database::insert(&transaction, banned::Model { user_id: user_id.into() }).await?;
            }
            let more = i64::from(was_banned) - i64::from(user_ids.contains(user_id));
            let own = rating::Entity::find().filter(rating::Column::UserId.eq(user_id.as_str()));
            let own = own.all(&transaction).await?.into_iter().filter(|row| !row.unlisted);
            commit(transaction, own.map(|row| ((row.variant, row.rating), more)).collect()).await?;
        }
        Ok(())
    }

    pub(crate) async fn ratings(
        &self,
        user_ids: &[UserId],
        variants: &[VariantId],
    ) -> Result<Vec<Rating>> {
        let rows =
            shown().filter(rating::Column::UserId.is_in(user_ids.iter().map(UserId::as_str)));
        // Left to the database, this filter can tempt it to walk a whole variant's leaderboard.
        let wanted =
            |row: &Rating| variants.is_empty() || variants.iter().any(|id| **id == row.variant);
        Ok(rows.all(&self.db).await?.into_iter().filter(wanted).collect())
    }

    pub(crate) async fn ranking_above(&self, variant: &VariantId, rating: i64) -> Result<Ranking> {
        let counts = count::Entity::find()
            .select_only()
            .columns([count::Column::Rating, count::Column::Players])
            .filter(count::Column::Variant.eq(variant.as_str()))
            .filter(count::Column::Rating.gt(rating));
        Ok(Ranking::new(counts.into_tuple().all(&self.db).await?))
    }

    pub(crate) async fn leaderboard(
        &self,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<Rating>> {
        let rows = shown()
            .filter(rating::Column::Variant.eq(variant.as_str()))
            .filter(rating::Column::Unlisted.eq(false));
        page.fetch(&self.db, rows, [rating::Column::Rating, rating::Column::UserId]).await
    }

    pub(crate) async fn changes(&self, game_ids: &[GameId]) -> Result<Vec<Change>> {
        let rows = change::Entity::find()
            .filter(change::Column::GameId.is_in(game_ids.iter().map(GameId::as_str)));
        Ok(rows.all(&self.db).await?)
    }

    pub(crate) async fn last_change_by(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        time: Timestamp,
    ) -> Result<Option<Change>> {
        let rows = change::Entity::find()
            .filter(change::Column::UserId.eq(user_id.as_str()))
            .filter(change::Column::Variant.eq(variant.as_str()))
            .filter(change::Column::AppliedAt.lte(time.0));
        Ok(rows.order_by_desc(change::Column::Games).one(&self.db).await?)
    }

    pub(crate) async fn history(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<Change>> {
        let rows = change::Entity::find()
            .filter(change::Column::UserId.eq(user_id.as_str()))
            .filter(change::Column::Variant.eq(variant.as_str()));
        page.fetch(&self.db, rows, [change::Column::Games, change::Column::GameId]).await
    }
}

/// Players are locked by id and then counts by rating, so that no two results deadlock.
fn locking_order(user_ids: &[UserId; 2]) -> [usize; 2] {
    if user_ids[0] < user_ids[1] { [0, 1] } else { [1, 0] }
}

fn shown() -> Select<rating::Entity> {
    let ban = banned::Entity::find().filter(Expr::cust("banned_players.user_id = ratings.user_id"));
    rating::Entity::find().filter(Expr::not_exists(ban.into_query()))
}

/// The caller must hold the player's lock.
async fn is_banned(transaction: &Transaction, user_id: &UserId) -> Result<bool> {
    Ok(banned::Entity::find_by_id(user_id.as_str()).one(transaction).await?.is_some())
}

/// How many more players there are, by variant and rating.
type Counts = BTreeMap<(String, i64), i64>;

async fn commit(transaction: Transaction, counts: Counts) -> Result<()> {
    let rows = counts.into_iter().map(|((variant, rating), players)| {
        count::Model { variant, rating, players }.into_active_model()
    });
    let add = OnConflict::columns([count::Column::Variant, count::Column::Rating])
        .value(count::Column::Players, Expr::cust("rating_counts.players + excluded.players"))
        .to_owned();
    count::Entity::insert_many(rows).on_conflict(add).exec_without_returning(&transaction).await?;
    Ok(transaction.commit().await?)
}
