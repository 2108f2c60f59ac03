//! What is stored of a game. These types are a format: every later release reads what they wrote.

use damka_runtime::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::{Reading, TimeControl};

/// An index into a variant's sides.
pub(crate) type Seat = usize;

/// One command's row in a game's log.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    /// From 1.
    pub(crate) seq: u32,
    pub(crate) at: Timestamp,
    pub(crate) request_id: Option<String>,
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Created(Setup),
    Moved {
        path: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<Reading>,
    },
    DrawOffered {
        seat: Seat,
    },
    DrawDeclined {
        seat: Seat,
    },
    Undone {
        plies: usize,
    },
    Redone {
        plies: usize,
    },
    LevelChanged {
        level: u32,
    },
    /// One of three left the game, for one of the [`reason`]s.
    Withdrawn {
        seat: Seat,
        reason: String,
    },
    /// The user in this seat has been deleted, and the game goes on without them.
    Erased {
        seat: Seat,
    },
    /// The guest in this seat has signed in, and plays on as this account.
    HandedOver {
        seat: Seat,
        user_id: String,
    },
    Ended(Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) terms: Terms,
    /// By seat.
    pub(crate) players: Vec<Player>,
    /// Why no points are at stake.
    pub(crate) unrated: Option<String>,
    /// The players came by a link that one of them sent.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) by_link: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) variant: String,
    /// Absent for the usual start.
    pub(crate) fen: Option<String>,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) draw_rules: String,
    /// The drawing of an operator's board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    User(String),
    Computer { level: u32 },
}

impl Player {
    pub(crate) fn user_id(&self) -> Option<&str> {
        match self {
            Self::User(id) => Some(id),
            Self::Computer { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) winner: Option<Seat>,
    /// One of the rules' reasons, or one of [`reason`].
    pub(crate) reason: String,
}

/// The ends that do not follow from the board.
pub(crate) mod reason {
    pub(crate) const AGREEMENT: &str = "agreement";
    pub(crate) const RESIGNATION: &str = "resignation";
    pub(crate) const TIMEOUT: &str = "timeout";
    /// A player left the game, or stayed away from it.
    pub(crate) const ABANDONMENT: &str = "abandonment";
    pub(crate) const EXPIRED: &str = "expired";
}

/// The letter to the rating service.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedResult {
    pub(crate) game_id: String,
    pub(crate) variant: String,
    pub(crate) user_ids: Vec<String>,
    pub(crate) winner_id: Option<String>,
}
