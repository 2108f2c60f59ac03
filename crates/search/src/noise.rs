//! Random bonuses for the root's moves, which make a level err and games differ.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::score::Score;

/// Overrates each legal move by its own random amount.
#[derive(Clone)]
pub struct Noise {
    random: Xoshiro256PlusPlus,
    spread: Score,
}

impl Noise {
    /// The move chosen may be up to `spread` worse than the best.
    pub fn new(spread: i32, seed: u64) -> Noise {
        Noise { random: Xoshiro256PlusPlus::seed_from_u64(seed), spread }
    }

    pub(crate) fn none() -> Noise {
        Noise::new(0, 0)
    }

    /// How much to overrate one of the legal moves.
    pub(crate) fn bonus(&mut self) -> Score {
        self.random.random_range(0..=self.spread)
    }
}
