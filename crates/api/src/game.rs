//! Games in play, and what a player sends to one.

use std::num::NonZeroU32;

use chrono::{DateTime, Utc};
use damka_game::{Clock, Move, Odds, Origin, Situation, Speed, UnratedReason};
use damka_rules::{DrawRules, Side};
use damka_types::{GameId, VariantId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{user::User, variant::Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Game {
    pub id: GameId,
    pub variant: VariantId,
    /// For an operator's board, the variant as it was when the game began.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub recorded_variant: Option<Variant>,
    /// Rises by one with every change to the game. `watch` takes it as `after_seq`.
    pub seq: u32,
    #[serde(flatten)]
    pub situation: Situation,
    pub seats: Vec<Seat>,
    pub start_fen: String,
    pub moves: Vec<Move>,
    /// How many undone plies can be played again.
    pub redoable_plies: u32,
    /// The time control; `clocks` has the time left. Null in an untimed game.
    #[schema(required)]
    pub clock: Option<Clock>,
    /// Present in a correspondence game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub days_per_move: Option<u32>,
    /// Absent in an untimed game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub speed: Option<Speed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub odds: Option<Odds>,
    /// Whether a move can be taken back by agreement.
    pub takebacks: bool,
    /// Present in the list of your own unfinished games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub your_turn: Option<bool>,
    pub draw_rules: DrawRules,
    pub rated: bool,
    /// Why no points are at stake.
    #[schema(required)]
    pub unrated_reason: Option<UnratedReason>,
    /// Something to tell the players, such as that registering earns points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub notice: Option<String>,
    /// Absent for a game that release 0.1.0 began.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub origin: Option<Origin>,
    pub created_at: DateTime<Utc>,
}

/// A side, with either a user or the computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Seat {
    pub side: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub user: Option<User>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub computer: Option<Computer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Computer {
    #[schema(minimum = 1, maximum = 10)]
    pub level: u32,
}

/// It has either `computer` or `one_screen`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub variant: VariantId,
    /// It takes every other side.
    pub computer: Option<Computer>,
    /// People at one screen: you move for every side.
    #[serde(default)]
    pub one_screen: bool,
    /// Yours: one of the variant's sides, or `random`, which is the default.
    pub side: Option<String>,
    /// A position to start from.
    pub fen: Option<String>,
    pub clock: Option<Clock>,
    /// `house` or `federation`.
    pub draw_rules: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameUpload {
    /// A finished game, as the web client's WebAssembly module records it.
    pub record: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Presence {
    pub side: Side,
    pub online: bool,
    /// Seconds since their last socket or call, up to 600; 0 while they are online.
    pub absent_s: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMove {
    /// The revision that the move answers.
    pub revision: u32,
    /// The start and every landing square, or the two ends where only one move fits.
    #[schema(example = json!(["c3", "d4"]))]
    pub path: Vec<String>,
    /// How long you thought. The rest of the turn is refunded as lag, within a budget.
    pub think_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// If given it must be the game's, so that a repeat steps only once.
    pub revision: Option<u32>,
    /// How many of your own moves; 1 unless given.
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub count: Option<NonZeroU32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Hint {
    /// The revision that it is for.
    pub revision: u32,
    pub r#move: Move,
}
