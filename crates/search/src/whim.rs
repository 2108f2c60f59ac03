//! Deliberate error and variety. Chance enters the search only through here.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::score::Score;

/// Overrates each legal move by its own random amount.
#[derive(Clone)]
pub(crate) struct Whim {
    random: Xoshiro256PlusPlus,
    spread: Score,
}

impl Whim {
    /// The move chosen may be up to `spread` worse than the best.
    pub(crate) fn new(spread: Score, seed: u64) -> Whim {
        Whim { random: Xoshiro256PlusPlus::seed_from_u64(seed), spread }
    }

    pub(crate) fn none() -> Whim {
        Whim::new(0, 0)
    }

    /// How much to overrate one of the legal moves.
    pub(crate) fn liking(&mut self) -> Score {
        self.random.random_range(0..=self.spread)
    }
}
