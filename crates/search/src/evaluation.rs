//! What a quiet position is worth: a sum of learned weights, blended between opening and ending.

mod layout;
mod shipped;
#[cfg(test)]
mod tests;
mod weights;
mod windows;

use damka_rules::{
    Side, Variant,
    fast::{BitPosition, Bits},
};
use layout::MAN_SQUARES;
pub use layout::{Accumulator, Layout, OPENING, PieceCount};
pub use weights::{WEIGHT_PARTS, WHOLE_SCALE, Weight, Weights};

use crate::{perspective::seat, score::MAX_ESTIMATE};

/// The two ways in which a weight counts: for the side to move, and for the side that waits.
const MOVING: usize = 0;
const WAITING: usize = 1;

/// The weights of one variant, ready for a search.
#[derive(Debug)]
pub struct Evaluation {
    /// Its accumulators also sum the weights of the men's squares.
    pub(crate) layout: Layout,
    variant: Variant,
    weights: Vec<[PackedWeight; 2]>,
}

/// What a feature adds to the mover's score in the opening and in the ending. They share a word,
/// so one addition sums both. Without the material, sixteen bits hold the worth of eighty men.
#[derive(Clone, Copy, Debug)]
struct PackedWeight(i32);

impl PackedWeight {
    fn of([opening, ending, opening_tempo, ending_tempo]: Weight) -> [PackedWeight; 2] {
        [1, -1].map(|sign| {
            let part = |own: i16, tempo: i16| sign * i32::from(own) + i32::from(tempo);
            PackedWeight(
                part(opening, opening_tempo).wrapping_add(part(ending, ending_tempo) << 16),
            )
        })
    }

    #[inline(always)]
    fn opening(self) -> i32 {
        (self.0 as i16).into()
    }

    #[inline(always)]
    fn ending(self) -> i32 {
        self.0.wrapping_sub(self.opening()) >> 16
    }
}

impl Evaluation {
    /// Arranges the weights for quick sums.
    pub fn new(Weights { variant, values }: Weights) -> Evaluation {
        let mut layout = Layout::new(&variant);
        let weights: Vec<_> = values.into_iter().map(PackedWeight::of).collect();
        for side in [Side::White, Side::Black] {
            for square in variant.board().squares() {
                let man_square = weights[layout.man_square(side, square)];
                let lanes = man_square.map(|worth| [worth.opening() as u16, worth.ending() as u16]);
                let man = &mut layout.shares[seat(side)][0][square.index()];
                man.0[seat(side)][MAN_SQUARES..].copy_from_slice(lanes.as_flattened());
            }
        }
        Evaluation { layout, variant, weights }
    }

    /// The layout whose accumulators [`Evaluation::of`] takes.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The estimate for the side to move. `steps` are its moves that capture nothing, and then
    /// the other side's.
    #[inline(always)]
    pub fn of<B: Bits>(
        &self,
        position: &BitPosition<B>,
        accumulator: &Accumulator,
        steps: [usize; 2],
    ) -> i32 {
        let mover = position.turn();
        let own = self.sum_for_side::<MOVING, B>(position, accumulator, mover, steps[0]);
        let enemy =
            self.sum_for_side::<WAITING, B>(position, accumulator, mover.opponent(), steps[1]);
        let (opening, ending) = (own.0 + enemy.0, own.1 + enemy.1);
        let phase = self.layout.phase(accumulator);
        let mut score = (opening * phase + ending * (OPENING - phase)) / (OPENING * WEIGHT_PARTS);
        if let Some(scale) = self.layout.scale(accumulator, mover) {
            score += score * self.weights[scale][MOVING].opening() / WHOLE_SCALE;
        }
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// What the pieces of `side` add to the mover's score, in the opening and in the ending.
    #[inline(always)]
    fn sum_for_side<const ROLE: usize, B: Bits>(
        &self,
        position: &BitPosition<B>,
        accumulator: &Accumulator,
        side: Side,
        steps: usize,
    ) -> (i32, i32) {
        let (weights, mut sum) = (&self.weights[..], PackedWeight(0));
        self.layout.features(
            position,
            accumulator,
            side,
            steps,
            #[inline(always)]
            |index| sum.0 = sum.0.wrapping_add(weights[index][ROLE].0),
        );
        let man_squares =
            |at: usize| i32::from(accumulator.0[seat(side)][MAN_SQUARES + 2 * ROLE + at] as i16);
        let (man, king) = (weights[Layout::MAN][ROLE], weights[Layout::KING][ROLE]);
        let piece_count = accumulator.piece_count(side);
        let (men, kings) = (piece_count.men as i32, piece_count.kings as i32);
        (
            sum.opening() + man_squares(0) + men * man.opening() + kings * king.opening(),
            sum.ending() + man_squares(1) + men * man.ending() + kings * king.ending(),
        )
    }
}
