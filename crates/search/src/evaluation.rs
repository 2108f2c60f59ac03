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

/// The two ways in which a weight counts: for the side to move, and for the side that waits.
const MOVING: usize = 0;
const WAITING: usize = 1;

/// The weights of one variant, ready for a search.
#[derive(Debug)]
pub(crate) struct Evaluation {
    /// Its tallies also sum the weights of the men's posts.
    pub(crate) layout: Layout,
    variant: Variant,
    worths: Vec<[Worth; 2]>,
}

/// What a feature adds to the mover's score in the opening and in the ending. They share a word,
/// so one addition sums both. Without the material, sixteen bits hold the worth of eighty men.
#[derive(Clone, Copy, Debug)]
struct Worth(i32);

impl Worth {
    fn of([opening, ending, opening_tempo, ending_tempo]: Weight) -> [Worth; 2] {
        [1, -1].map(|sign| {
            let part = |own: i16, tempo: i16| sign * i32::from(own) + i32::from(tempo);
            Worth(part(opening, opening_tempo).wrapping_add(part(ending, ending_tempo) << 16))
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
    pub(crate) fn new(Weights { variant, values }: Weights) -> Evaluation {
        let mut layout = Layout::new(&variant);
        let worths: Vec<_> = values.into_iter().map(Worth::of).collect();
        for side in [Side::White, Side::Black] {
            for square in variant.board().squares() {
                let post = worths[layout.post(side, square)];
                let lanes = post.map(|worth| [worth.opening() as u16, worth.ending() as u16]);
                let man = &mut layout.shares[seat(side)][0][square.index()];
                man.0[seat(side)][POSTS..].copy_from_slice(lanes.as_flattened());
            }
        }
        Evaluation { layout, variant, worths }
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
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
        let own = self.standing::<MOVING, B>(position, tally, mover, steps[0]);
        let enemy = self.standing::<WAITING, B>(position, tally, mover.opponent(), steps[1]);
        let (opening, ending) = (own.0 + enemy.0, own.1 + enemy.1);
        let phase = self.layout.phase(tally);
        let mut score = (opening * phase + ending * (OPENING - phase)) / (OPENING * GRAIN);
        if let Some(scale) = self.layout.scale(tally, mover) {
            score += score * self.worths[scale][MOVING].opening() / WHOLE_SCALE;
        }
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// What the pieces of `side` add to the mover's score, in the opening and in the ending.
    #[inline(always)]
    fn standing<const ROLE: usize, B: Bits>(
        &self,
        position: &BitPosition<B>,
        tally: &Tally,
        side: Side,
        steps: usize,
    ) -> (i32, i32) {
        let (worths, mut sum) = (&self.worths[..], Worth(0));
        self.layout.features(
            position,
            tally,
            side,
            steps,
            #[inline(always)]
            |index| sum.0 = sum.0.wrapping_add(worths[index][ROLE].0),
        );
        let posts = |at: usize| i32::from(tally.0[seat(side)][POSTS + 2 * ROLE + at] as i16);
        let (man, king) = (worths[Layout::MAN][ROLE], worths[Layout::KING][ROLE]);
        let force = tally.force(side);
        let (men, kings) = (force.men as i32, force.kings as i32);
        (
            sum.opening() + posts(0) + men * man.opening() + kings * king.opening(),
            sum.ending() + posts(1) + men * man.ending() + kings * king.ending(),
        )
    }
}
