//! Finished games, as their players list them.

use chrono::{DateTime, Utc};
use damka_game::{GameResult, Outcome};
use damka_rules::Side;
use damka_types::{GameId, VariantId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::game::Seat;

/// A finished game, from one player's side. Two at one screen see it from the first seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PastGame {
    pub id: GameId,
    pub variant: VariantId,
    pub ended_at: DateTime<Utc>,
    pub side: Side,

    pub result: GameResult,
    pub outcome: Outcome,
    pub seats: Vec<Seat>,
    /// Null for two at one screen.
    #[schema(required)]
    pub opponent: Option<Opponent>,
    pub plies: u32,
    /// The numbered rows of its score sheet. Null for a game for three that 0.1.0 recorded.
    #[schema(required)]
    pub moves: Option<u32>,
    pub rated: bool,
    /// Won or lost. Null if the game was unrated, or its result has yet to be rated.
    #[schema(required)]
    pub points: Option<i32>,
    /// Present if `points` went to the practice rating.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    pub favourite: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Opponent {
    #[serde(flatten)]
    pub seat: Seat,
    /// Their rating in this variant now; null if they have none.
    #[schema(required)]
    pub rating: Option<i32>,
    /// Their place in this variant's ranking now.
    #[schema(required)]
    pub rank: Option<u32>,
}
