//! Applying results, and reading the standings.

use std::collections::HashMap;

use damka_proto::{game::v1::GameEnded, rating::v1 as pb};
use damka_runtime::{Error, Page, Paged, Result, Timestamp, check_batch};
use damka_types::{GameId, UserId, VariantId};
use futures::{StreamExt, TryStreamExt, stream};

use crate::{
    elo::{self, Elo},
    store::{CategoryRating, Change, PRACTICE, Rating, Store},
};

const AT_ONCE: usize = 4;

pub(crate) struct Ratings {
    store: Store,
    rate_draws: bool,
}

impl Ratings {
    pub(crate) fn new(store: Store, rate_draws: bool) -> Self {
        Self { store, rate_draws }
    }

    /// Returns the ids of the games that have moved points, now or before.
    pub(crate) async fn apply_all(&self, ends: Vec<GameEnded>) -> Result<Vec<String>> {
        let apply = |end| async move {
            Ok(self.apply(&end, Timestamp::now()).await?.then_some(end.game_id))
        };
        let applied: Result<Vec<_>> =
            stream::iter(ends).map(apply).buffered(AT_ONCE).try_collect().await;
        Ok(applied?.into_iter().flatten().collect())
    }

    /// Returns whether the game moves points, as one that is unrated or void does not. A game with a
    /// bot moves the practice rating, where a draw always counts, as it did in the bots' own matches.
    pub(crate) async fn apply(&self, result: &GameEnded, now: Timestamp) -> Result<bool> {
        let is_practice = result.unrated_reason() == "bot";
        if (result.unrated_reason.is_some() && !is_practice) || result.void {
            return Ok(false);
        }
        check_batch(&result.user_ids)?;
        let invalid = || Error::internal("a rated game is not between two players");
        let [first, second] = &result.user_ids[..] else { return Err(invalid()) };
        let score = match &result.winner_id {
            _ if first == second => return Err(invalid()),
            Some(winner) if winner == first => 1.0,
            Some(winner) if winner == second => 0.0,
            Some(_) => return Err(invalid()),
            None if self.rate_draws || is_practice => 0.5,
            None => return Ok(false),
        };
        let rate = |[a, b]: [Elo; 2]| [a.after(b, score), b.after(a, 1.0 - score)];
        let user_ids = [first, second].map(|id| id.as_str().into());
        match is_practice {
            true => self.store.rate_practice_once(result, user_ids, now, rate).await?,
            false => self.store.rate_once(result, user_ids, now, rate).await?,
        }
        Ok(true)
    }

    pub(crate) async fn standings(
        &self,
        user_ids: &[UserId],
        variants: &[VariantId],
    ) -> Result<pb::BatchGetStandingsResponse> {
        let categories = self.store.category_ratings(user_ids).await?;
        let is_wanted = |row: &&CategoryRating| {
            row.category == PRACTICE
                && (variants.is_empty() || variants.iter().any(|id| **id == row.variant))
        };
        let practice = |row: &CategoryRating| pb::PracticeRating {
            user_id: row.user_id.clone(),
            variant: row.variant.clone(),
            rating: Some(rating(row)),
        };
        Ok(pb::BatchGetStandingsResponse {
            standings: self
                .ranked(self.store.ratings(user_ids, variants).await?, &categories)
                .await?,
            initial_rating: elo::INITIAL as i32,
            practice_ratings: categories.iter().filter(is_wanted).map(practice).collect(),
            initial_practice_rating: elo::INITIAL_PRACTICE as i32,
        })
    }

    pub(crate) async fn leaderboard(
        &self,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<pb::Standing>> {
        let Paged { items, next } = self.store.leaderboard(variant, page).await?;
        let user_ids = Vec::from_iter(items.iter().map(|row| row.user_id.as_str().into()));
        let categories = self.store.category_ratings(&user_ids).await?;
        Ok(Paged { items: self.ranked(items, &categories).await?, next })
    }

    pub(crate) async fn changes(&self, game_ids: &[GameId]) -> Result<Vec<pb::Change>> {
        let practice =
            self.store.practice_changes(game_ids).await?.into_iter().map(practice_change);
        Ok(self.store.changes(game_ids).await?.into_iter().map(change).chain(practice).collect())
    }

    pub(crate) async fn history(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<pb::Change>> {
        Ok(self.store.history(user_id, variant, page).await?.map(change))
    }

    /// The last change of the overall or the practice rating, up to a time.
    pub(crate) async fn last_change_by(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        is_practice: bool,
        time: Timestamp,
    ) -> Result<Option<pb::Change>> {
        Ok(match is_practice {
            true => self
                .store
                .last_practice_change_by(user_id, variant, time)
                .await?
                .map(practice_change),
            false => self.store.last_change_by(user_id, variant, time).await?.map(change),
        })
    }

    async fn ranked(
        &self,
        ratings: Vec<Rating>,
        categories: &[CategoryRating],
    ) -> Result<Vec<pb::Standing>> {
        let mut speeds = HashMap::<_, HashMap<_, _>>::new();
        for row in categories.iter().filter(|row| row.category != PRACTICE) {
            let own = speeds.entry((row.user_id.clone(), row.variant.clone())).or_default();
            own.insert(row.category.clone(), rating(row));
        }
        let mut lowest = HashMap::<VariantId, i64>::new();
        for row in &ratings {
            let rating = lowest.entry(row.variant.as_str().into()).or_insert(row.rating);
            *rating = row.rating.min(*rating);
        }
        let mut rankings = HashMap::new();
        for (variant, rating) in lowest {
            let ranking = self.store.ranking_above(&variant, rating).await?;
            rankings.insert(variant, ranking);
        }
        let standing = |row: Rating| pb::Standing {
            rank: rankings[row.variant.as_str()].rank(row.rating) as u32,
            speeds: speeds.remove(&(row.user_id.clone(), row.variant.clone())).unwrap_or_default(),
            provisional: elo::is_provisional(row.games),
            user_id: row.user_id,
            variant: row.variant,
            rating: row.rating as i32,
            games: row.games as u32,
        };
        Ok(ratings.into_iter().map(standing).collect())
    }
}

fn rating(row: &CategoryRating) -> pb::Rating {
    pb::Rating {
        rating: row.rating as i32,
        games: row.games as u32,
        provisional: elo::is_provisional(row.games),
    }
}

fn practice_change(row: Change) -> pb::Change {
    pb::Change { practice: true, ..change(row) }
}

fn change(row: Change) -> pb::Change {
    pb::Change {
        game_id: row.game_id,
        user_id: row.user_id,
        rating: row.rating as i32,
        points: row.points as i32,
        apply_time: Timestamp(row.applied_at).field(),
        provisional: elo::is_provisional(row.games),
        practice: false,
        refunded: row.refunded,
    }
}
