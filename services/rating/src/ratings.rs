//! Applying results, and reading the standings.

use std::collections::HashMap;

use damka_proto::{game::v1::GameEnded, rating::v1 as pb};
use damka_runtime::{Error, Page, Paged, Result, Timestamp, check_batch};
use damka_types::{GameId, UserId, VariantId};
use futures::{StreamExt, TryStreamExt, stream};

use crate::{
    elo::Elo,
    store::{Change, Rating, Store},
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

    /// Returns whether the game moves points, as one that is unrated or void does not.
    pub(crate) async fn apply(&self, result: &GameEnded, now: Timestamp) -> Result<bool> {
        if result.unrated_reason.is_some() || result.void {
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
            None if self.rate_draws => 0.5,
            None => return Ok(false),
        };
        let rate = |[a, b]: [Elo; 2]| [a.after(b, score), b.after(a, 1.0 - score)];
        self.store
            .rate_once(result, [first, second].map(|id| id.as_str().into()), now, rate)
            .await?;
        Ok(true)
    }

    pub(crate) async fn standings(
        &self,
        user_ids: &[UserId],
        variants: &[VariantId],
    ) -> Result<Vec<pb::Standing>> {
        self.ranked(self.store.ratings(user_ids, variants).await?).await
    }

    pub(crate) async fn leaderboard(
        &self,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<pb::Standing>> {
        let Paged { items, next } = self.store.leaderboard(variant, page).await?;
        Ok(Paged { items: self.ranked(items).await?, next })
    }

    pub(crate) async fn changes(&self, game_ids: &[GameId]) -> Result<Vec<pb::Change>> {
        Ok(self.store.changes(game_ids).await?.into_iter().map(change).collect())
    }

    pub(crate) async fn history(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        page: &Page,
    ) -> Result<Paged<pb::Change>> {
        Ok(self.store.history(user_id, variant, page).await?.map(change))
    }

    pub(crate) async fn rating_at(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        time: Timestamp,
    ) -> Result<Option<i32>> {
        Ok(self.store.last_change_by(user_id, variant, time).await?.map(|last| last.rating as i32))
    }

    async fn ranked(&self, ratings: Vec<Rating>) -> Result<Vec<pb::Standing>> {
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
            user_id: row.user_id,
            variant: row.variant,
            rating: row.rating as i32,
            games: row.games as u32,
        };
        Ok(ratings.into_iter().map(standing).collect())
    }
}

fn change(row: Change) -> pb::Change {
    pb::Change {
        game_id: row.game_id,
        user_id: row.user_id,
        rating: row.rating as i32,
        points: row.points as i32,
        apply_time: Timestamp(row.applied_at).field(),
    }
}
