//! Deliberate error and variety. Chance enters the search only through here.

use damka_rules::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{level::Skill, score::Score};

/// So that games differ, every level takes opening moves this close to the best as its equals.
const OPENING_VARIETY: Score = 5;
const OPENING_PLIES: usize = 12;

/// The mood of one turn.
pub(crate) struct Whim {
    random: Xoshiro256PlusPlus,
    spread: Score,
    hasty: bool,
}

impl Whim {
    pub(crate) fn new(skill: &Skill, game: &Game, seed: u64) -> Whim {
        // A caller may keep one seed for a whole game, and its turns must still differ.
        let plies = game.moves().len();
        let turn = game.position().hash().wrapping_add(plies as u64);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ turn);
        let variety = if plies < OPENING_PLIES { OPENING_VARIETY } else { 0 };
        let hasty = random.random_ratio(skill.haste, 100);
        Whim { random, spread: skill.error.max(variety), hasty }
    }

    /// Whether to play what looks best without asking what the opponent does next, which is how a
    /// beginner loses pieces.
    pub(crate) fn is_hasty(&self) -> bool {
        self.hasty
    }

    /// How much to overrate one of the legal moves.
    pub(crate) fn liking(&mut self) -> Score {
        self.random.random_range(0..=self.spread)
    }
}
