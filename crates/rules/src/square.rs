//! Playable squares.

/// A playable square. It has a name and a place only together with its [`Board`](crate::Board).
///
/// Squares of one board compare in the order in which FEN lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Every [`Square::index`] is below this.
    pub const LIMIT: usize = 128;

    /// The square's bit in a set of [`Bits`](crate::fast::Bits). A board may leave gaps.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table look-up its bounds check.
        self.0 as usize % Square::LIMIT
    }

    #[inline(always)]
    pub(crate) const fn at(index: u32) -> Square {
        Square(index as u8)
    }

    /// The square `offset` bits further on.
    #[inline(always)]
    pub(crate) const fn offset(self, offset: i8) -> Square {
        Square(self.0.wrapping_add_signed(offset))
    }

    /// The square that a short jump between these two passes over.
    #[inline(always)]
    pub(crate) const fn midway(self, other: Square) -> Square {
        Square((self.0 + other.0) / 2)
    }
}
