//! A finished game from one player's side, with its points and the opponent's rank.

use damka_api::{GameResult, Opponent, PastGame, Seat, UserId};
use damka_proto::{
    game::v1 as pb,
    rating::v1::{Change, Standing},
};
use damka_runtime::{Required, Result};
use damka_wire::IntoTyped;

use crate::names::Directory;

pub(crate) fn past_game(
    game: pb::PastGame,
    user_id: &UserId,
    users: &Directory,
    standings: &[Standing],
    changes: &[Change],
) -> Result<PastGame> {
    let (seats, result) = (super::game::seats(game.seats, users)?, game.result.typed()?);
    let sits_in = |seat: &Seat, id: &str| seat.user.as_ref().is_some_and(|user| *user.id == *id);
    let opponent = seats.iter().find(|seat| !sits_in(seat, user_id)).map(|seat| {
        let standing =
            standings.iter().find(|it| it.variant == game.variant && sits_in(seat, &it.user_id));
        Opponent {
            seat: seat.clone(),
            rating: standing.map(|standing| standing.rating),
            rank: standing.map(|standing| standing.rank),
        }
    });
    let change = changes.iter().find(|it| it.game_id == game.id && it.user_id == **user_id);
    let unrated_draw = (game.rated && result == GameResult::Draw).then_some(0);
    Ok(PastGame {
        points: change.map(|change| change.points).or(unrated_draw),
        practice: change.is_some_and(|change| change.practice),
        id: game.id.into(),
        variant: game.variant.into(),
        ended_at: super::time(game.end_time)?,
        side: game.side.typed()?,
        result,
        outcome: game.outcome.required()?.typed()?,
        seats,
        opponent,
        plies: game.plies,
        moves: game.moves,
        rated: game.rated,
        favourite: game.favourite,
    })
}
