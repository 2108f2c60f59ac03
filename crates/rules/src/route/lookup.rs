//! From the squares that a player names to the move that they mean, and back.

use super::{
    broken_rule::broken_rule,
    listing::{self, Wanted},
    move_error::{MoveError, Rule},
};
use crate::{
    MAX_PATH_LEN, Move, Position, Square,
    fast::BitMove,
    work::{self, QUICK_STEPS},
};

impl Position {
    /// The move that a player means by these square names.
    ///
    /// They may be any of its routes in full, or its start and end where no other move has those.
    /// A route in full comes first, so a single jump is never ambiguous.
    pub fn find_move(&self, path: &[impl AsRef<str>]) -> Result<Move, MoveError> {
        if path.len() > MAX_PATH_LEN {
            return Err(MoveError::new(self, Rule::MalformedPath));
        }
        let squares = path.iter().map(AsRef::as_ref).map(|name| {
            self.variant().board().square(name).ok_or_else(|| MoveError::unknown_square(self, name))
        });
        self.find_path(&squares.collect::<Result<Vec<_>, _>>()?)
    }

    /// [`Position::find_move`] for squares that have been looked up already.
    pub fn find_path(&self, path: &[Square]) -> Result<Move, MoveError> {
        if !(2..=MAX_PATH_LEN).contains(&path.len()) {
            return Err(MoveError::new(self, Rule::MalformedPath));
        }
        let (legal, exact) = listing::legal_moves(self, Wanted::Exactly(path));
        if let Some(found) = legal.iter().rfind(|found| exact.contains(&found.to_bits())) {
            return Ok(found.clone());
        }
        let same_ends = legal.iter().filter(|found| path == [found.from(), found.to()]);
        match <[Move; 1]>::try_from(same_ends.cloned().collect::<Vec<_>>()) {
            Ok([only]) => Ok(only),
            Err(several) if !several.is_empty() => Err(MoveError::ambiguous(self, several)),
            Err(_) => {
                let rule = broken_rule(self, &legal, path);
                Err(MoveError::among(self, legal, rule))
            }
        }
    }

    /// The move with this whole route, which was found legal before, as in a stored game.
    ///
    /// It costs little however crowded the board is, since it leaves out the rules of choice.
    pub fn recorded_move(&self, path: &[impl AsRef<str>]) -> Option<Move> {
        let squares = path.iter().map(|name| self.variant().board().square(name.as_ref()));
        listing::follow(self, &squares.collect::<Option<Vec<_>>>()?)
    }

    /// Every legal move with a route that starts on the first of these squares, ends on the last,
    /// and lands on the others in their order, perhaps among more.
    ///
    /// Where there are several, [`Position::find_path`] tells whether one has exactly this route.
    pub fn matching_moves(&self, path: &[Square]) -> Vec<Move> {
        let (mut moves, passing) = listing::legal_moves(self, Wanted::Passing(path));
        moves.retain(|found| {
            passing.contains(&found.to_bits()) || path == found.path() && !found.is_capture()
        });
        moves
    }

    /// The squares to write for a move: its two ends, or its whole path if another move has the
    /// same ends or if it would take long to find that out.
    pub fn notation_path(&self, played: &Move) -> Vec<Square> {
        let is_alone = || self.generate_between(played.path()).len() <= 1;
        if played.path().len() > 2 && work::within(QUICK_STEPS, is_alone).result != Some(true) {
            played.path().to_vec()
        } else {
            vec![played.from(), played.to()]
        }
    }

    /// The legal moves from the first square of `path` to its last.
    fn generate_between(&self, path: &[Square]) -> Vec<BitMove<u128>> {
        let &[from, .., to] = path else { return Vec::new() };
        let mut moves = self.generate();
        moves.retain(|&legal| (legal.from(), legal.to()) == (from, to));
        moves
    }
}
