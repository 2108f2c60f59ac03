//! Sets of squares in a machine word.

use std::{
    fmt::Debug,
    hash::Hash,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr},
};

use crate::Square;

/// A set of squares: `u64` or `u128`, with bit [`Square::index`] standing for each square.
///
/// A variant's squares have the same bits in either word.
pub trait Bits:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + From<bool>
{
    /// No squares.
    const EMPTY: Self;
    /// The width of the word.
    const WIDTH: u32;

    /// The bits of `wide` that fit.
    fn narrow(wide: u128) -> Self;
    /// The same set in the widest word.
    fn widen(self) -> u128;
    /// The set of one square.
    fn of(square: Square) -> Self;
    /// How many squares there are.
    fn count(self) -> u32;
    /// The square with the lowest index. It means nothing for an empty set.
    fn first(self) -> Square;
    /// All but the square with the lowest index.
    fn without_first(self) -> Self;
    /// The lowest bit and all below it; every bit if the set is empty.
    fn up_to_first(self) -> Self;
    /// The highest bit and all above it; every bit if the set is empty.
    fn down_to_last(self) -> Self;

    /// Whether there is no square.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether there is a square.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    fn contains(self, square: Square) -> bool {
        (self & Self::of(square)).any()
    }

    /// The squares, in rising order.
    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }
}

macro_rules! impl_bits {
    ($word:ty) => {
        impl Bits for $word {
            const EMPTY: Self = 0;
            const WIDTH: u32 = <$word>::BITS;

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as $word
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn of(square: Square) -> Self {
                <$word>::wrapping_shl(1, square.index() as u32)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> Square {
                Square::at(self.trailing_zeros())
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn up_to_first(self) -> Self {
                self ^ self.wrapping_sub(1)
            }

            #[inline(always)]
            fn down_to_last(self) -> Self {
                <$word>::MAX << (self | 1).ilog2()
            }
        }
    };
}

impl_bits!(u64);
impl_bits!(u128);

/// The squares of a set, in rising order.
#[derive(Clone, Debug)]
pub struct Squares<B>(B);

impl<B: Bits> Iterator for Squares<B> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0.is_empty() {
            return None;
        }
        let square = self.0.first();
        self.0 = self.0.without_first();
        Some(square)
    }
}
