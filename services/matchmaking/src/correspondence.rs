//! The limits on correspondence, whose challenges and games last for weeks and so could pile up.

use damka_runtime::Result;
use damka_types::{Refusal, UserId};

use crate::{
    challenge::{Challenge, Kind},
    matchmaker::Matchmaker,
};

const MAX_GAMES: u64 = 500;
const MAX_OPEN: usize = 100;
const MAX_IN_LOBBY: usize = 10;

impl Matchmaker {
    /// Refuses a user who may not make this challenge, or take a seat in it.
    pub(crate) async fn check_room_for(
        &self,
        user_id: &UserId,
        challenge: &Challenge,
    ) -> Result<()> {
        if !challenge.terms.is_correspondence() {
            return Ok(());
        }
        if self.clients.correspondence_games(user_id).await? >= MAX_GAMES {
            return Err(Refusal::TooManyGames { max: MAX_GAMES }.into());
        }
        if *user_id != challenge.creator_id {
            return Ok(());
        }
        let mut own = self.store.open_involving(user_id).await?;
        own.retain(|it| {
            it.creator_id == *user_id && it.terms.is_correspondence() && it.id != challenge.id
        });
        let in_lobby = own.iter().filter(|it| it.kind == Kind::Lobby).count();
        match challenge.kind {
            Kind::Lobby if in_lobby >= MAX_IN_LOBBY => {
                Err(Refusal::TooManyChallenges { max: MAX_IN_LOBBY }.into())
            }
            _ if own.len() >= MAX_OPEN => Err(Refusal::TooManyChallenges { max: MAX_OPEN }.into()),
            _ => Ok(()),
        }
    }
}
