//! What a player keeps to themselves about a game: their notes, and their conditional moves.

use damka_game::{ConditionalMoves, Game};
use damka_proto::game::v1 as pb;
use damka_runtime::{Result, text};
use damka_types::{GameId, Refusal, UserId};
use damka_wire::{CachedMoves, IntoProto};

use crate::{
    live_games::Games,
    store::{Notes, Store},
};

const MAX_CHARS: usize = 2000;

impl Notes {
    pub(crate) fn show(self, game_id: &GameId) -> pb::Notes {
        let conditional_moves = Some(self.conditional_moves.into_proto());
        pb::Notes { game_id: game_id.into(), text: self.text, conditional_moves }
    }
}

pub(crate) async fn read(
    games: &Games,
    store: &Store,
    game_id: &GameId,
    user_id: &UserId,
) -> Result<Notes> {
    let game = own_game(games, game_id, user_id).await?;
    let stored = store.notes(game_id, user_id).await?;
    let mut conditional_moves = game.follow(&stored.conditional_moves);
    // On the player's own turn, what is left of them is about to be played.
    conditional_moves.lines.retain(|_| game.user_to_move() != Some(user_id));
    Ok(Notes { conditional_moves, ..stored })
}

pub(crate) async fn write_text(
    games: &Games,
    store: &Store,
    game_id: &GameId,
    user_id: &UserId,
    text: &str,
) -> Result<()> {
    own_game(games, game_id, user_id).await?;
    store
        .set_notes(game_id, user_id, text::paragraphs("text", text, 0..=MAX_CHARS)?, games.now())
        .await
}

pub(crate) async fn write_conditional_moves(
    games: &Games,
    store: &Store,
    game_id: &GameId,
    user_id: &UserId,
    wanted: &ConditionalMoves,
) -> Result<()> {
    let game = own_game(games, game_id, user_id).await?;
    let check = || Ok(game.check_conditional_moves(user_id, wanted, &CachedMoves)?);
    let checked = games.meter.run(user_id, check).await?;
    store.set_conditional_moves(game_id, user_id, &checked, games.now()).await?;
    // The opponent may have moved meanwhile, and the sweeper have found no reply to play.
    if games.read(game_id, |now, _| now.revision() != game.revision()).await? {
        store.make_due(game_id, games.now()).await?;
    }
    Ok(())
}

async fn own_game(games: &Games, game_id: &GameId, user_id: &UserId) -> Result<Game> {
    let game = games.read(game_id, |game, _| game.clone()).await?;
    game.setup()
        .people()
        .contains(&user_id)
        .then_some(game)
        .ok_or_else(|| Refusal::NotAPlayer.into())
}
