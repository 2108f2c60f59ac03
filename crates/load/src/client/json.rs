//! The server's answers and frames, with only the fields that are read.

use serde::Deserialize;

use super::Problem;

#[derive(Deserialize)]
pub(crate) struct List<T> {
    pub(crate) items: Vec<T>,
    pub(crate) next: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Id {
    pub(crate) id: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Game {
    pub(crate) id: String,
    pub(crate) seq: u32,
    pub(crate) seats: Vec<Seat>,
    pub(crate) moves: Vec<Move>,
    pub(crate) rated: bool,
    #[serde(flatten)]
    pub(crate) situation: Situation,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Seat {
    pub(crate) side: String,
    /// None for the computer.
    pub(crate) user: Option<Id>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Situation {
    pub(crate) revision: u32,
    pub(crate) turn: String,
    pub(crate) legal: Vec<Move>,
    pub(crate) outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Deserialize, Hash)]
pub(crate) struct Move {
    pub(crate) path: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) winner: Option<String>,
    pub(crate) reason: String,
    #[serde(default)]
    pub(crate) void: bool,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) id: String,
    pub(crate) status: String,
    pub(crate) open_seats: u32,
    pub(crate) game: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Profile {
    pub(crate) ratings: std::collections::HashMap<String, Standing>,
}

#[derive(Deserialize)]
pub(crate) struct Standing {
    pub(crate) rating: i32,
    pub(crate) games: usize,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct RatingChange {
    pub(crate) game: String,
    pub(crate) rating: i32,
    pub(crate) points: i32,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Frame {
    Ok {
        id: Option<u64>,
    },
    Error {
        id: Option<u64>,
        #[serde(flatten)]
        problem: Problem,
    },
    Game {
        game: Game,
    },
    Moved {
        game: String,
        seq: u32,
        r#move: Move,
        #[serde(flatten)]
        situation: Situation,
    },
    Challenge {
        challenge: Challenge,
    },
    #[serde(other)]
    Other,
}

impl Game {
    pub(crate) fn side_of(&self, user_id: &str) -> Option<&str> {
        let is_theirs = |seat: &&Seat| seat.user.as_ref().is_some_and(|user| user.id == user_id);
        self.seats.iter().find(is_theirs).map(|seat| seat.side.as_str())
    }
}
