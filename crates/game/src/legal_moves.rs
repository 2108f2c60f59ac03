//! Where a game gets the legal moves of a position. A crowded board can have millions of captures,
//! so the work is bounded, and a server also remembers what it has worked out.

use std::sync::Arc;

use damka_rules::{
    Move, MoveError, Position,
    work::{self, POSITION_STEPS},
};
use damka_types::{Refusal, Result};

/// The most legal moves that a set-up position may have, and that any answer lists.
pub const MAX_LISTED_MOVES: usize = 1000;

pub trait LegalMoves {
    /// The moves of a position that a user sets up or plays into, unless it is too crowded.
    fn of_new(&self, position: &Position) -> Result<Arc<[Move]>>;

    /// The moves of a position that a game has reached already, whatever they cost.
    fn of_stored(&self, position: &Position) -> Arc<[Move]>;

    /// [`Position::find_move`], with no search if the path is spelled as it is listed.
    fn find(&self, position: &Position, path: &[String]) -> Result<Move, MoveError> {
        let board = position.variant().board();
        let has_path =
            |legal: &&Move| legal.path().iter().map(|&square| board.name(square)).eq(path);
        let listed = self.of_stored(position).iter().rfind(has_path).cloned();
        listed.map_or_else(|| position.find_move(path), Ok)
    }
}

/// Works the moves out afresh each time.
pub struct Uncached;

impl LegalMoves for Uncached {
    fn of_new(&self, position: &Position) -> Result<Arc<[Move]>> {
        let found = work::within(POSITION_STEPS, || position.legal_moves()).result;
        Ok(found.ok_or(Refusal::PositionTooCrowded)?.into())
    }

    fn of_stored(&self, position: &Position) -> Arc<[Move]> {
        position.legal_moves().into()
    }
}
