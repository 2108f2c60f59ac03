//! The trait through which a search generates and plays moves.

use super::{
    BitMove, BitPosition, Bits, MoveList,
    batch::Count,
    instance::{Source, with_mover},
    jump::{FirstJumps, only_biy_captures},
    legal::{self, is_decided},
    step::steps,
};
use crate::Side;

/// The move generator of one variant. It is a pointer at most, so pass it by value.
///
/// A won position has no moves. Draws are no concern of the generator: see
/// [`Referee`](super::Referee).
pub trait Generator: Source {
    /// The word that holds a set of this board's squares.
    type Bits: Bits;

    /// Every playable square.
    #[inline(always)]
    fn squares(self) -> Self::Bits {
        self.mechanics().geometry.squares()
    }

    /// The squares on which men of `side` are crowned.
    #[inline(always)]
    fn crowning(self, side: Side) -> Self::Bits {
        self.mechanics().geometry.crowning(side)
    }

    /// Whether kings move any distance.
    #[inline(always)]
    fn kings_fly(self) -> bool {
        self.mechanics().movement.kings_fly
    }

    /// Replaces the contents of `moves` with the legal moves, always in the same order.
    #[inline(always)]
    fn generate(self, position: &BitPosition<Self::Bits>, moves: &mut MoveList<Self::Bits>) {
        moves.clear();
        with_mover!(Self, position.turn(), |mover| legal::moves(self, mover, position, moves));
    }

    /// Replaces the contents of `moves` with the legal captures, of which there may be none.
    #[inline(always)]
    fn generate_captures(
        self,
        position: &BitPosition<Self::Bits>,
        moves: &mut MoveList<Self::Bits>,
    ) {
        moves.clear();
        with_mover!(Self, position.turn(), |mover| legal::captures(self, mover, position, moves));
    }

    /// The number of legal moves, found without listing them where that is possible.
    #[inline(always)]
    fn count_moves(self, position: &BitPosition<Self::Bits>) -> usize {
        let mut count = Count(0);
        with_mover!(Self, position.turn(), |mover| legal::moves(self, mover, position, &mut count));
        count.0 as usize
    }

    /// Replaces the contents of `moves` with those that would be legal if there were no capture.
    #[inline(always)]
    fn generate_steps(self, position: &BitPosition<Self::Bits>, moves: &mut MoveList<Self::Bits>) {
        moves.clear();
        if !is_decided(self, position) {
            with_mover!(Self, position.turn(), |mover| steps(self, mover, position, moves));
        }
    }

    /// The number of moves that would be legal if there were no capture.
    #[inline(always)]
    fn count_steps(self, position: &BitPosition<Self::Bits>) -> usize {
        let mut count = Count(0);
        if !is_decided(self, position) {
            with_mover!(Self, position.turn(), |mover| steps(self, mover, position, &mut count));
        }
        count.0 as usize
    }

    /// Whether the side to move has a legal move.
    #[inline]
    fn has_moves(self, position: &BitPosition<Self::Bits>) -> bool {
        self.count_steps(position) > 0 || self.can_capture(position)
    }

    /// The mover's pieces that could capture, before the rules of choice narrow them down.
    #[inline(always)]
    fn capturers(self, position: &BitPosition<Self::Bits>) -> Self::Bits {
        if is_decided(self, position) {
            return Self::Bits::EMPTY;
        }
        with_mover!(Self, position.turn(), |mover| FirstJumps::of(self, mover, position).capturers)
    }

    /// Whether the side to move can capture. For threats, ask of [`BitPosition::passed`].
    #[inline(always)]
    fn can_capture(self, position: &BitPosition<Self::Bits>) -> bool {
        self.capturers(position).any()
    }

    /// Whether there is a capture that is not compulsory, because only the biy can make one.
    #[inline(always)]
    fn may_decline_capture(self, position: &BitPosition<Self::Bits>) -> bool {
        only_biy_captures(self, position)
    }

    /// The position after a move, which has to be legal.
    #[inline(always)]
    fn play(
        self,
        position: &BitPosition<Self::Bits>,
        played: BitMove<Self::Bits>,
    ) -> BitPosition<Self::Bits> {
        position.after(&self.mechanics().movement, played)
    }

    /// Whether a move captures nothing and advances no man. Only such moves can be undone by
    /// later ones, so only they can lead to a repetition.
    #[inline(always)]
    fn is_idle(self, played: BitMove<Self::Bits>) -> bool {
        let mechanics = self.mechanics();
        let sideways = mechanics.movement.men_step_sideways()
            && mechanics.geometry.same_rank(played.from(), played.to());
        !played.is_capture() && (played.by_king() || sideways)
    }
}
