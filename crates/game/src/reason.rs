//! Why a game ends, what that is to a player, and why it is unrated. These words are stored and public.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

/// Why a game ended, or why one of three sides went out of it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    NoPieces,
    NoMoves,
    FirstKing,
    BiyCaptured,
    Repetition,
    NoProgress,
    /// A draw by the limit on moves in a particular ending.
    Ending,
    Agreement,
    Resignation,
    Timeout,
    /// A player left the game, or stayed away from it.
    Abandonment,
    /// Nobody made the first moves in time.
    Expired,
    /// A player left a house bot for a person who had turned up. The game is void.
    Interrupted,
}

impl From<damka_rules::Reason> for Reason {
    fn from(reason: damka_rules::Reason) -> Self {
        match reason {
            damka_rules::Reason::NoPieces => Self::NoPieces,
            damka_rules::Reason::NoMoves => Self::NoMoves,
            damka_rules::Reason::FirstKing => Self::FirstKing,
            damka_rules::Reason::BiyCaptured => Self::BiyCaptured,
            damka_rules::Reason::Repetition => Self::Repetition,
            damka_rules::Reason::NoProgress => Self::NoProgress,
            damka_rules::Reason::Ending => Self::Ending,
        }
    }
}

/// Why no points are at stake in a game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum UnratedReason {
    Computer,
    OneScreen,
    /// It began from a set-up position.
    Position,
    /// The variant has no rating.
    Variant,
    /// A player asked for a casual game.
    Choice,
    Guest,
    /// One side gave odds.
    Odds,
    /// A bot plays, so the game moves the practice rating.
    Bot,
}

/// What a finished game was to one of its players.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum GameResult {
    Win,
    Loss,
    Draw,
}
