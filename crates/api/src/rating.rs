//! Leaderboards and changes of rating.

use chrono::{DateTime, Utc};
use damka_rules::Side;
use damka_types::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::{Standing, User};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Leader {
    pub user: User,
    #[serde(flatten)]
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RatingChange {
    /// The game's id.
    pub game: GameId,
    /// After the game.
    pub rating: i32,
    /// Won or lost.
    pub points: i32,
    /// Present if they were lost to a cheat, and have since been given back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub refunded: bool,
    pub applied_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct GameRating {
    pub side: Side,
    /// After the game if it moved points, and else when it began.
    pub rating: i32,
    /// Won or lost. Null unless the game has moved points.
    #[schema(required)]
    pub points: Option<i32>,
    /// Whether it rests on fewer than ten games.
    pub provisional: bool,
    /// Present in a game with a bot: this is a practice rating, or a house bot's fixed one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
}
