//! A move without its route.

use std::fmt;

use super::Bits;
use crate::Square;

/// What moves, and what it is afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Man = 0b00,
    Crowning = 0b01,
    King = 0b11,
}

impl Role {
    /// For a man that ends its move on `to`.
    #[inline(always)]
    pub(super) fn of_man(to: Square, crowning: impl Bits) -> Role {
        if crowning.contains(to) { Role::Crowning } else { Role::Man }
    }
}

const ENDS_AS_KING: u32 = 0b01 << 16;
const STARTS_AS_KING: u32 = 0b10 << 16;

/// A move as the generator sees it: its ends and its victims, but not the route between them.
///
/// The default value is legal nowhere, and can stand for "no move".
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BitMove<B> {
    captured: B,
    /// Start, end and role, a byte each. As one word they are stored and compared at once.
    packed: u32,
}

impl<B: Bits> BitMove<B> {
    #[inline(always)]
    pub(crate) fn new(from: Square, to: Square, captured: B, role: Role) -> BitMove<B> {
        let packed = from.index() as u32 | (to.index() as u32) << 8 | (role as u32) << 16;
        BitMove { captured, packed }
    }

    /// Where the piece starts.
    #[inline(always)]
    pub fn from(self) -> Square {
        Square::at(self.packed)
    }

    /// Where the piece ends. After a capture round a ring this may be where it started.
    #[inline(always)]
    pub fn to(self) -> Square {
        Square::at(self.packed >> 8)
    }

    /// The pieces that leave the board.
    #[inline(always)]
    pub fn captured(self) -> B {
        self.captured
    }

    /// Whether anything is captured.
    #[inline(always)]
    pub fn is_capture(self) -> bool {
        self.captured.any()
    }

    /// Whether the piece was a king before the move.
    #[inline(always)]
    pub fn by_king(self) -> bool {
        self.packed & STARTS_AS_KING != 0
    }

    /// Whether the piece is a king after the move.
    #[inline(always)]
    pub fn ends_as_king(self) -> bool {
        self.packed & ENDS_AS_KING != 0
    }

    /// Whether a man becomes a king.
    #[inline(always)]
    pub fn crowns(self) -> bool {
        self.ends_as_king() && !self.by_king()
    }

    /// The same move in another word, which has to be wide enough for the board.
    #[inline(always)]
    pub fn cast<C: Bits>(self) -> BitMove<C> {
        BitMove { captured: C::narrow(self.captured.widen()), packed: self.packed }
    }
}

impl<B: Bits> fmt::Debug for BitMove<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BitMove")
            .field("from", &BitMove::from(*self))
            .field("to", &self.to())
            .field("captured", &self.captured.squares().collect::<Vec<_>>())
            .field("by_king", &self.by_king())
            .field("crowns", &self.crowns())
            .finish()
    }
}
