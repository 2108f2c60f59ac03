//! Refuses hints and analysis for the positions of a user's own rated games in play.

use std::sync::Arc;

use damka_runtime::Result;
use damka_types::{Refusal, UserId, VariantId};
use damka_wire::CachedMoves;

use crate::{live_games::Games, store::Store};

#[derive(Clone)]
pub(crate) struct Advice {
    pub(crate) games: Arc<Games>,
    pub(crate) store: Store,
}

impl Advice {
    /// Refuses the positions that are guarded for this user, and else returns them all.
    pub(crate) async fn check(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        position_hashes: &[u64],
    ) -> Result<Vec<u64>> {
        let ids = self.store.live_games_with_people(user_id, variant).await?;
        let guarded =
            self.games.read_each(&ids, |game, _| game.guarded_positions(&CachedMoves)).await?;
        let guarded: Vec<_> = guarded.into_iter().flatten().collect();
        if position_hashes.iter().any(|hash| guarded.contains(hash)) {
            return Err(Refusal::RatedGameInPlay.into());
        }
        Ok(guarded)
    }
}
