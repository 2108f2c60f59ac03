//! What a quiet position is worth: a sum of learned weights, blended between opening and ending.

pub(crate) mod layout;
mod shipped;
#[cfg(test)]
mod tests;
pub(crate) mod weights;
mod windows;

use damka_rules::{
    Side, Variant,
    fast::{BitPosition, Bits},
};
use layout::{Layout, OPENING, POSTS, Tally};
pub use weights::Weights;
use weights::{GRAIN, WHOLE_SCALE, Weight};

use crate::{
    outlook::seat,
    score::{MAX_ESTIMATE, Score},
};

/// The weights of one variant, ready for a search.
#[derive(Debug)]
pub(crate) struct Evaluation {
    /// Its tallies also sum the weights of the men's posts.
    pub(crate) layout: Layout,
    weights: Weights,
}

impl Evaluation {
    pub(crate) fn new(weights: Weights) -> Evaluation {
        let mut layout = Layout::new(&weights.variant);
        for side in [Side::White, Side::Black] {
            for square in weights.variant.board().squares() {
                let post = weights.values[layout.post(side, square)].map(i16::cast_unsigned);
                let man = &mut layout.shares[seat(side)][0][square.index()];
                man.0[seat(side)][POSTS..].copy_from_slice(&post);
            }
        }
        Evaluation { layout, weights }
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.weights.variant
    }

    /// The estimate for the side to move. `steps` are its moves that capture nothing, and then
    /// the other side's.
    #[inline(always)]
    pub(crate) fn of<B: Bits>(
        &self,
        position: &BitPosition<B>,
        tally: &Tally,
        steps: [usize; 2],
    ) -> Score {
        let mover = position.turn();
        let own = self.standing(position, tally, mover, steps[0]);
        let enemy = self.standing(position, tally, mover.opponent(), steps[1]);
        let [opening, ending] = [0, 1].map(|at| own[at] - enemy[at] + own[at + 2] + enemy[at + 2]);
        let phase = self.layout.phase(tally);
        let mut score = (opening * phase + ending * (OPENING - phase)) / (OPENING * GRAIN);
        if let Some(scale) = self.layout.scale(tally, mover) {
            score += score * i32::from(self.weights.values[scale][0]) / WHOLE_SCALE;
        }
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn standing<B: Bits>(
        &self,
        position: &BitPosition<B>,
        tally: &Tally,
        side: Side,
        steps: usize,
    ) -> [i32; 4] {
        let values = &self.weights.values[..];
        // Without the material, sixteen bits hold the worth of eighty men.
        let mut sum: Weight = std::array::from_fn(|at| tally.0[seat(side)][POSTS + at] as i16);
        self.layout.features(
            position,
            tally,
            side,
            steps,
            #[inline(always)]
            |index| {
                let weight = values[index];
                sum = std::array::from_fn(|at| sum[at].wrapping_add(weight[at]));
            },
        );
        let force = tally.force(side);
        let (man, king) = (values[Layout::MAN], values[Layout::KING]);
        std::array::from_fn(|at| {
            i32::from(sum[at])
                + i32::from(force.men as i16) * i32::from(man[at])
                + i32::from(force.kings as i16) * i32::from(king[at])
        })
    }
}
