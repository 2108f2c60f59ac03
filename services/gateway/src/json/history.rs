use chrono::{DateTime, Utc};
use damka_proto::{
    game::v1 as pb,
    rating::v1::{Change, Standing},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Outcome, Seat, time};
use crate::names::Directory;

/// A finished game, from one player's side. Two at one screen see it from the first seat.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PastGame {
    id: String,
    variant: String,
    ended_at: DateTime<Utc>,
    side: String,
    /// `win`, `loss` or `draw`.
    #[schema(examples("win", "loss", "draw"))]
    result: String,
    outcome: Outcome,
    seats: Vec<Seat>,
    /// Null for two at one screen.
    #[schema(required)]
    opponent: Option<Opponent>,
    plies: u32,
    /// The numbered rows of its score sheet. Null for a game for three that 0.1.0 recorded.
    #[schema(required)]
    moves: Option<u32>,
    rated: bool,
    /// Won or lost. Null if the game was unrated, or its result has yet to be rated.
    #[schema(required)]
    points: Option<i32>,
    favourite: bool,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Opponent {
    #[serde(flatten)]
    seat: Seat,
    /// Their rating in this variant now; null if they have none.
    #[schema(required)]
    rating: Option<i32>,
    /// Their place in this variant's ranking now.
    #[schema(required)]
    rank: Option<u32>,
}

impl PastGame {
    pub(crate) fn new(
        game: pb::PastGame,
        user_id: &str,
        users: &Directory,
        standings: &[Standing],
        changes: &[Change],
    ) -> Self {
        let opponent = game.seats.iter().find(|seat| seat.user_id() != Some(user_id)).map(|seat| {
            let is_theirs = |s: &&Standing| {
                s.variant == game.variant && Some(s.user_id.as_str()) == seat.user_id()
            };
            let standing = standings.iter().find(is_theirs);
            Opponent {
                seat: Seat::new(seat.clone(), users),
                rating: standing.map(|standing| standing.rating),
                rank: standing.map(|standing| standing.rank),
            }
        });
        let change =
            changes.iter().find(|change| change.game_id == game.id && change.user_id == user_id);
        let unrated_draw = (game.rated && game.result == "draw").then_some(0);
        Self {
            points: change.map(|change| change.points).or(unrated_draw),
            id: game.id,
            variant: game.variant,
            ended_at: time(game.end_time),
            side: game.side,
            result: game.result,
            outcome: game.outcome.unwrap_or_default().into(),
            seats: game.seats.into_iter().map(|seat| Seat::new(seat, users)).collect(),
            opponent,
            plies: game.plies,
            moves: game.moves,
            rated: game.rated,
            favourite: game.favourite,
        }
    }
}
