//! Random bonuses for the root's moves, which make a level err and games differ.

use damka_rules::Square;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::score::Score;

/// Overrates each legal move by its own random amount.
#[derive(Clone)]
pub struct Noise {
    random: Xoshiro256PlusPlus,
    spread: Score,
    /// The moves that are overrated by more than chance, each by its ends.
    likings: Vec<(Square, Square, Score)>,
}

impl Noise {
    /// The move chosen may be up to `spread` worse than the best.
    pub fn new(spread: i32, seed: u64) -> Noise {
        Noise { random: Xoshiro256PlusPlus::seed_from_u64(seed), spread, likings: Vec::new() }
    }

    pub(crate) fn with_likings(self, likings: Vec<(Square, Square, Score)>) -> Noise {
        Noise { likings, ..self }
    }

    pub(crate) fn none() -> Noise {
        Noise::new(0, 0)
    }

    /// How much to overrate one of the legal moves.
    pub(crate) fn bonus(&mut self, from: Square, to: Square) -> Score {
        let liking = self.likings.iter().find(|liked| (liked.0, liked.1) == (from, to));
        self.random.random_range(0..=self.spread) + liking.map_or(0, |liked| liked.2)
    }
}
