//! The evidence that moderators weigh, and appeals against their decisions.

use chrono::{DateTime, Utc};
use damka_game::{GameResult, Speed};
use damka_types::{GameId, VariantId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::user::User;

/// A player whom a moderator should look at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Case {
    pub user: User,
    /// Each is `engine`, `thrown` or `leaving`.
    pub grounds: Vec<String>,
    pub created_at: DateTime<Utc>,
}

/// What a player's last 100 rated games show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Evidence {
    pub user: User,
    /// Null unless they are marked as a cheat.
    #[schema(required)]
    pub marked_at: Option<DateTime<Utc>>,
    /// Each is `engine`, `thrown` or `leaving`.
    pub grounds: Vec<String>,
    pub comparisons: Vec<Comparison>,
    /// The opponents to whom they have given up several sound games.
    pub beneficiaries: Vec<Beneficiary>,
}

/// A player's last 20 games in one variant at one speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Comparison {
    pub variant: VariantId,
    /// Null for untimed games.
    #[schema(required)]
    pub speed: Option<Speed>,
    pub rating: i32,
    pub games: u32,
    pub own: PlayFigures,
    pub losses: u32,
    /// The lost games that they walked away from.
    pub left: u32,
    /// Null if there are fewer than ten.
    #[schema(required)]
    pub peers: Option<Peers>,
}

/// Up to 40 others who are nearest in rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Peers {
    pub count: u32,
    pub lowest_rating: i32,
    pub highest_rating: i32,
    pub median: PlayFigures,
    /// The share of their losses that they walked away from.
    pub left_share: f32,
    /// How many standard deviations the player's agreement is above theirs. From 3 it is a ground.
    pub deviation: f32,
}

/// How somebody has played where there was a real choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PlayFigures {
    pub choices: u32,
    /// The share of them in which they made the engine's move.
    pub agreement: f32,
    /// The part of a win that a choice gave away, on average.
    pub loss: f32,
    /// The median time for one. It is null with fewer than five.
    #[schema(required)]
    pub usual_time_s: Option<f32>,
    /// The factor by which a time usually differs from that. Near 1, all moves take alike.
    #[schema(required)]
    pub time_spread: Option<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Beneficiary {
    pub user: User,
    /// All the games between the two.
    pub games: u32,
    pub thrown: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ExaminedGame {
    pub game: GameId,
    pub opponent: User,
    pub variant: VariantId,
    pub result: GameResult,
    pub figures: PlayFigures,
    /// They gave it up while it was sound.
    pub thrown: bool,
    /// They walked away from it when it was lost.
    pub left: bool,
    pub ended_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAppeal {
    /// In child mode it must be empty.
    #[serde(default)]
    #[schema(max_length = 1000)]
    pub reason: String,
}
