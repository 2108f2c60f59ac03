//! No help from the computer with a rated game in play, by whatever door it is asked for.

use std::{collections::HashSet, sync::Arc};

use damka_proto::game::v1::CheckAdviceRequest;
use damka_runtime::{Error, Result};

use crate::{games::Games, store::Store};

#[derive(Clone)]
pub(crate) struct Advice {
    pub(crate) games: Arc<Games>,
    pub(crate) store: Store,
}

impl Advice {
    pub(crate) async fn check(&self, request: &CheckAdviceRequest) -> Result<()> {
        let CheckAdviceRequest { user_id, variant, position_hashes, allow_past } = request;
        let asked: HashSet<_> = position_hashes.iter().collect();
        for id in self.store.live_games_with_people(user_id, variant).await? {
            let guarded =
                self.games.read(&id, |game, _| game.guarded_positions(*allow_past)).await?;
            if guarded.iter().any(|hash| asked.contains(hash)) {
                let detail =
                    "This position is from a rated game that you are playing. Finish it first.";
                return Err(Error::forbidden("rated_game_in_play", detail));
            }
        }
        Ok(())
    }
}
