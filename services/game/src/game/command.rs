//! What can be asked of a game.

use std::{collections::HashMap, time::Duration};

use crate::log::Event;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Player {
        user_id: String,
        act: Act,
    },
    /// The engine's answer. It is dropped if the game has moved on.
    ComputerMove {
        revision: u32,
        path: Vec<String>,
        thought: Duration,
    },
    ComputerDraw {
        revision: u32,
        accept: bool,
    },
    /// Notes that a user who is out of the game has been deleted.
    Erase {
        user_id: String,
    },
    /// Gives a guest's seats to the account that they have signed in to.
    HandOver {
        guest_id: String,
        account_id: String,
    },
    /// Ends the game if its time has run out.
    Inspect,
}

#[derive(Clone, Debug)]
pub(crate) enum Act {
    Move {
        revision: u32,
        path: Vec<String>,
        lag: Lag,
    },
    Resign,
    Leave,
    OfferDraw,
    DeclineDraw,
    /// With how long each user has been away.
    ClaimWin {
        absences: HashMap<String, Duration>,
    },
    Undo {
        revision: Option<u32>,
        count: usize,
    },
    Redo {
        revision: Option<u32>,
        count: usize,
    },
    SetLevel(u32),
}

/// What is known of the part of a turn that the network took.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Lag {
    /// The player says that they thought this long.
    AllBut(Duration),
    Measured(Duration),
}

impl Lag {
    pub(super) fn within(self, turn: Duration) -> Duration {
        match self {
            Self::AllBut(thought) => turn.saturating_sub(thought),
            Self::Measured(round_trip) => round_trip.min(turn),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// No events means that the command is fine and changes nothing.
    Accept(Vec<Event>),
    /// Time ran out first: these are stored, and the command meets the game after them.
    Late(Vec<Event>),
    /// The command looks late, but an outage may yet come to light. Ask again when it is known.
    InDoubt,
}
