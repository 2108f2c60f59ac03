//! How a game stands, as its players are shown it. These shapes are part of the public API.

use std::{collections::BTreeMap, ops::Not};

use chrono::{DateTime, Utc};
use damka_rules::{Position, Side, Square, Variant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{legal_moves::MAX_LISTED_MOVES, reason::Reason};

/// The other routes that are listed for all the moves of a position together.
const MAX_ROUTES: usize = 2048;

/// All that a move changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Situation {
    /// Rises whenever the board changes. A move names the revision that it answers.
    pub revision: u32,
    pub fen: String,
    /// The side to move, as in `seats`. It means nothing once there is an `outcome`.
    pub turn: Side,
    /// Empty once the game is over. At most 1,000 are listed, though any may be played.
    pub legal: Vec<Move>,
    /// Null while the game goes on.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// Null in an untimed game.
    #[schema(required)]
    pub clocks: Option<Clocks>,
    /// The sides whose offer stands.
    pub draw_offers: Vec<Side>,
    /// The draw count that is closest to its limit.
    #[schema(required)]
    pub nearest_draw: Option<DrawCountdown>,
    /// The sides that have gone out of a game for three, in that order.
    pub out: Vec<Out>,
    /// The side whose request for a takeback stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub takeback_asked_by: Option<Side>,
    /// In a correspondence game in play: when the time for this move runs out, after any holiday.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub deadline_at: Option<DateTime<Utc>>,
    /// Present while the side to move is on holiday, and so its time stands still.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub holiday_until: Option<DateTime<Utc>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Out {
    pub side: Side,
    /// How many had been played when its pieces left the board.
    pub plies: u32,
    pub reason: Reason,
}

/// The clocks at the moment of sending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Clocks {
    /// By side.
    pub remaining_ms: BTreeMap<Side, u32>,
    /// Null until each side has moved, while the computer thinks, and after the end.
    #[schema(required)]
    pub running: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// Null for a draw, which the sides that are not out share, and for a game that expired.
    #[schema(required)]
    pub winner: Option<Side>,
    pub reason: Reason,
    /// Present if the game ended before three plies, or was interrupted: no history, no points.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub void: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DrawCountdown {
    /// The reason that the draw would have.
    pub reason: Reason,
    /// How many are left until then.
    pub plies: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Move {
    /// The start and every landing square.
    pub path: Vec<String>,
    /// In the order jumped.
    pub captures: Vec<String>,
    /// Present if a man becomes a king.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub crowns: bool,
    /// In a list of legal moves: the other ways to enter the same capture, if there are any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
}

/// Another way to make a capture: by other landing squares, or round a ring the other way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Route {
    pub path: Vec<String>,
    pub captures: Vec<String>,
}

impl Move {
    /// A move by the names of its squares.
    pub fn new(variant: &Variant, played: &damka_rules::Move) -> Self {
        Self {
            path: square_names(variant, played.path()),
            captures: square_names(variant, played.captures()),
            crowns: played.crowns(),
            routes: Vec::new(),
        }
    }

    /// As many of a position's legal moves as are ever listed, each with its other routes.
    pub fn list(position: &Position, legal: &[damka_rules::Move]) -> Vec<Self> {
        let (variant, legal) = (position.variant(), &legal[..legal.len().min(MAX_LISTED_MOVES)]);
        let route = |other: &damka_rules::Move| Route {
            path: square_names(variant, other.path()),
            captures: square_names(variant, other.captures()),
        };
        let show = |listed| Self {
            routes: position
                .other_routes(listed, MAX_ROUTES / legal.len())
                .iter()
                .map(route)
                .collect(),
            ..Self::new(variant, listed)
        };
        legal.iter().map(show).collect()
    }
}

pub fn square_names(variant: &Variant, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| variant.board().name(square).to_owned()).collect()
}
