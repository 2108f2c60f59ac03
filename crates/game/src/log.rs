//! What is stored of a game. These types are a format: every later release reads what they wrote.

use damka_types::{Level, Timestamp, UserId};
use serde::{Deserialize, Serialize};

use crate::{
    clock::Reading,
    reason::Reason,
    setup::{Seat, Setup},
};

/// One command's row in a game's log.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// From 1.
    pub seq: u32,
    pub at: Timestamp,
    pub request_id: Option<String>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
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
    TakebackAsked {
        seat: Seat,
    },
    /// Either player has turned the request down.
    TakebackDeclined,
    /// Unlike undone plies, these can't be redone.
    TakenBack {
        plies: usize,
    },
    TimeGiven {
        to: Seat,
        ms: u32,
    },
    LevelChanged {
        level: Level,
    },
    /// One of three left the game.
    Withdrawn {
        seat: Seat,
        reason: Reason,
    },
    /// The user in this seat has been deleted, and the game goes on without them.
    Erased {
        seat: Seat,
    },
    /// The guest in this seat has signed in, and plays on as this account.
    HandedOver {
        seat: Seat,
        user_id: UserId,
    },
    Ended(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct End {
    pub winner: Option<Seat>,

    pub reason: Reason,
}

impl Entry {
    pub fn is_move(&self) -> bool {
        matches!(self.events.first(), Some(Event::Moved { .. }))
    }
}
