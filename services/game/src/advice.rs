//! No help from the computer with a rated game in play, by whatever door it is asked for.

use std::sync::Arc;

use damka_proto::game::v1::CheckAdviceRequest;
use damka_runtime::{Error, Result};

use crate::{games::Games, store::Store};

#[derive(Clone)]
pub(crate) struct Advice {
    pub(crate) games: Arc<Games>,
    pub(crate) store: Store,
}

impl Advice {
    /// Refuses the positions that are guarded for this user, and else returns them all.
    pub(crate) async fn check(&self, request: &CheckAdviceRequest) -> Result<Vec<u64>> {
        let ids = self.store.live_games_with_people(&request.user_id, &request.variant).await?;
        let guarded = self.games.read_each(&ids, |game, _| game.guarded_positions()).await?;
        let guarded: Vec<_> = guarded.into_iter().flatten().collect();
        if request.position_hashes.iter().any(|hash| guarded.contains(hash)) {
            let detail =
                "This position is from a rated game that you are playing. Finish it first.";
            return Err(Error::forbidden("rated_game_in_play", detail));
        }
        Ok(guarded)
    }
}
