//! A move with its route.

use std::fmt;

use smallvec::SmallVec;

use crate::{
    Square,
    board::direction::Direction,
    fast::{BitMove, Bits, Role},
};

/// The most squares that the path of a move may name. No capture on any board is as long.
pub const MAX_PATH_LEN: usize = 128;

/// One jump of a capture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hop {
    pub(crate) victim: Square,
    pub(crate) landing: Square,
    /// Every free square behind the victim that is within the piece's reach.
    pub(crate) line: u128,
    /// The direction, if the piece flies.
    pub(crate) flight: Option<Direction>,
}

/// A whole legal move of some [`Position`](crate::Position).
///
/// Routes with the same start, end and victims, ending as the same kind of piece, are one move,
/// and it always shows the same one of them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Move {
    /// The path and then the victims. Up to seven jumps fit without an allocation.
    squares: SmallVec<[Square; 16]>,
    path_len: u8,
    crowns: bool,
    by_king: bool,
}

impl Move {
    /// A step has no hops.
    pub(crate) fn new(bits: BitMove<u128>, hops: &[Hop]) -> Move {
        let mut squares = SmallVec::new();
        squares.push(bits.from());
        if hops.is_empty() {
            squares.push(bits.to());
        }
        squares.extend(hops.iter().map(|hop| hop.landing));
        let path_len = squares.len() as u8;
        squares.extend(hops.iter().map(|hop| hop.victim));
        Move { squares, path_len, crowns: bits.crowns(), by_king: bits.by_king() }
    }

    /// A drop whose two ends are also the whole path of a jump. It names its start twice.
    pub(crate) fn lifted(bits: BitMove<u128>) -> Move {
        let mut drop = Move::new(bits, &[]);
        drop.squares.insert(0, bits.from());
        drop.path_len += 1;
        drop
    }

    fn path_len(&self) -> usize {
        self.path_len.into()
    }

    /// The start and every landing square. A king that goes straight on to its next victim is
    /// shown landing right behind the last one.
    ///
    /// A biy that is dropped where it could also land by one jump has its start twice.
    pub fn path(&self) -> &[Square] {
        &self.squares[..self.path_len()]
    }

    /// The squares of the captured pieces, in the order in which they are jumped.
    pub fn captures(&self) -> &[Square] {
        &self.squares[self.path_len()..]
    }

    /// Where the piece starts.
    pub fn from(&self) -> Square {
        self.squares[0]
    }

    /// Where the piece ends. After a capture round a ring this may be where it started.
    pub fn to(&self) -> Square {
        self.squares[self.path_len() - 1]
    }

    /// Whether anything is captured.
    pub fn is_capture(&self) -> bool {
        !self.captures().is_empty()
    }

    /// Whether a man becomes a king.
    pub fn crowns(&self) -> bool {
        self.crowns
    }

    /// Whether the piece was a king or a biy when it set out.
    pub fn is_by_king(&self) -> bool {
        self.by_king
    }

    /// The move as the generator sees it. [`Position::move_from_bits`](crate::Position::move_from_bits)
    /// is the way back.
    pub fn to_bits<B: Bits>(&self) -> BitMove<B> {
        let captured = self.captures().iter().fold(B::EMPTY, |set, &square| set | B::of(square));
        let man = if self.crowns { Role::Crowning } else { Role::Man };
        BitMove::new(self.from(), self.to(), captured, if self.by_king { Role::King } else { man })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("path", &self.path())
            .field("captures", &self.captures())
            .field("crowns", &self.crowns)
            .finish()
    }
}
