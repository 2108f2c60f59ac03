//! How games end.

use std::fmt;

use crate::Side;

/// What the players are trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Leave the opponent with no legal move.
    LastToMove,
    /// Be left with no legal move.
    Giveaway,
    /// Crown a man, or else leave the opponent with no legal move.
    FirstKing,
    /// Capture the biy, or else leave the opponent with no legal move.
    CaptureBiy,
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// A side has no pieces left. In a giveaway game that side wins.
    NoPieces,
    /// The side to move is blocked. In a giveaway game that side wins.
    NoMoves,
    /// A man was crowned, where that wins.
    FirstKing,
    /// A side has lost its biy.
    BiyCaptured,
    /// The same position came too often.
    Repetition,
    /// Too many moves passed without a capture or other progress.
    NoProgress,
    /// An ending with little material was not won in the moves allowed for it.
    Ending,
}

impl Reason {
    /// The name in the API.
    pub const fn as_str(self) -> &'static str {
        match self {
            Reason::NoPieces => "no_pieces",
            Reason::NoMoves => "no_moves",
            Reason::FirstKing => "first_king",
            Reason::BiyCaptured => "biy_captured",
            Reason::Repetition => "repetition",
            Reason::NoProgress => "no_progress",
            Reason::Ending => "ending",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The end of a game by the rules, as opposed to resignation, agreement or the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Which rule applied.
    pub reason: Reason,
}
