//! What can be asked of a game.

use std::{collections::HashMap, time::Duration};

use damka_types::{Level, UserId};

use crate::log::Event;

#[derive(Clone, Debug)]
pub enum Command {
    Player {
        user_id: UserId,
        act: Action,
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
    /// What a house bot does about the engine's answer. It is dropped if the game has moved on.
    HouseBot {
        revision: u32,
        decision: Decision,
    },
    /// Notes that a user who is out of the game has been deleted.
    Erase {
        user_id: UserId,
    },
    /// Gives a guest's seats to the account that they have signed in to.
    HandOver {
        guest_id: UserId,
        account_id: UserId,
    },
    /// Ends the game if its time has run out.
    Inspect,
}

#[derive(Clone, Debug)]
pub enum Action {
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
        absences: HashMap<UserId, Duration>,
    },
    Undo {
        revision: Option<u32>,
        count: usize,
    },
    Redo {
        revision: Option<u32>,
        count: usize,
    },
    SetLevel(Level),
    /// Asks to take the player's last move back, or agrees to the other's request.
    Takeback,
    DeclineTakeback,
    GiveTime,
    /// Leaves a house bot for a person who has turned up.
    LeaveForPerson,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    /// `pause` is how long it seems to think.
    Move {
        path: Vec<String>,
        pause: Duration,
        offers_draw: bool,
    },
    Resign,
}

/// What is known of the part of a turn that the network took.
#[derive(Clone, Copy, Debug)]
pub enum Lag {
    /// The player says that they thought this long.
    AllBut(Duration),
    Measured(Duration),
}

impl Lag {
    pub(crate) fn within(self, turn: Duration) -> Duration {
        match self {
            Self::AllBut(thought) => turn.saturating_sub(thought),
            Self::Measured(round_trip) => round_trip.min(turn),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// No events means that the command is fine and changes nothing.
    Accept(Vec<Event>),
    /// Time ran out first: these are stored, and the command meets the game after them.
    Late(Vec<Event>),
    /// The command looks late, but an outage may yet come to light. Ask again when it is known.
    InDoubt,
}
