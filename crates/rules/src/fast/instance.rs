//! What lets the generator be compiled once for any rules, and again for some fixed ones.
//!
//! Every instance runs the same code. In a specialised one the rules are constants, so the
//! compiler drops every branch that the variant does not use and turns directions into
//! immediate shifts.

use std::marker::PhantomData;

use super::{Bits, Generator, mechanics::Mechanics};
use crate::{
    Side,
    board::direction::{Direction, Directions},
};

/// Where a generator finds its rules. Being unnameable outside, it also seals [`Generator`].
pub trait Source: Copy + Send + Sync {
    /// Whether the rules are constants.
    const SPECIALISED: bool;

    /// The rules.
    fn mechanics(&self) -> &Mechanics;
}

/// The generator for any variant whose squares fit in `B`. It reads its rules as it goes.
#[derive(Clone, Copy)]
pub(crate) struct General<'a, B>(&'a Mechanics, PhantomData<B>);

impl<'a, B> General<'a, B> {
    pub(crate) fn new(mechanics: &'a Mechanics) -> General<'a, B> {
        General(mechanics, PhantomData)
    }
}

impl<B: Bits> Source for General<'_, B> {
    const SPECIALISED: bool = false;

    #[inline(always)]
    fn mechanics(&self) -> &Mechanics {
        self.0
    }
}

impl<B: Bits> Generator for General<'_, B> {
    type Bits = B;
}

/// Work that can be done with any generator.
pub(crate) trait Task {
    type Output;

    fn run<G: Generator>(self, generator: G) -> Self::Output;
}

/// The side to move: a type where the code is specialised for it, else a [`Side`].
pub(crate) trait Mover: Copy {
    fn side(self) -> Side;
}

#[derive(Clone, Copy)]
pub(super) struct WhiteMoves;

#[derive(Clone, Copy)]
pub(super) struct BlackMoves;

impl Mover for WhiteMoves {
    #[inline(always)]
    fn side(self) -> Side {
        Side::White
    }
}

impl Mover for BlackMoves {
    #[inline(always)]
    fn side(self) -> Side {
        Side::Black
    }
}

impl Mover for Side {
    #[inline(always)]
    fn side(self) -> Side {
        self
    }
}

/// Evaluates `$body` with `$mover` bound to the [`Mover`] that suits generator `$G`.
macro_rules! with_mover {
    ($G:ty, $turn:expr, |$mover:ident| $body:expr) => {
        if !<$G>::SPECIALISED {
            let $mover = $turn;
            $body
        } else if $turn == $crate::Side::White {
            let $mover = $crate::fast::instance::WhiteMoves;
            $body
        } else {
            let $mover = $crate::fast::instance::BlackMoves;
            $body
        }
    };
}
pub(super) use with_mover;

/// Calls `visit` for each direction. A specialised generator gets one copy of it for each, with
/// the direction as a constant, which the optimiser would not do for a body of any size.
#[inline(always)]
pub(super) fn each_direction<G: Source>(directions: Directions, mut visit: impl FnMut(Direction)) {
    macro_rules! unrolled {
        ($($direction:ident)*) => {
            $(if directions.contains(Direction::$direction) {
                visit(Direction::$direction);
            })*
        };
    }
    if G::SPECIALISED {
        unrolled!(North NorthEast East SouthEast South SouthWest West NorthWest);
    } else {
        for direction in directions {
            visit(direction);
        }
    }
}
