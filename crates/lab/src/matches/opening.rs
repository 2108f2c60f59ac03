//! Where the games of a match begin.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use damka_rules::{DrawRules, Game, Variant};
use damka_search::{Engine, Limits, MAN, Noise};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::SystemClock;

const PLIES: RangeInclusive<usize> = 4..=9;

/// The lead that is sought: the side that has it expects 60% to 75%.
const LEAD: RangeInclusive<i32> = MAN / 5..=MAN * 11 / 20;
const TRIES: usize = 10;
const JUDGING_NODES: u64 = 10_000;
const TABLE_BYTES: usize = 1 << 17;

/// How the games of a match begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openings {
    /// From the start position, for players that vary their own games.
    Start,
    /// After a few noisy moves that leave one side ahead, since equals draw nearly every level game.
    Unbalanced,
}

impl Openings {
    pub(crate) fn pick(self, variant: &Variant, draw_rules: DrawRules, seed: u64) -> Game {
        let start = Game::new(variant.start(), draw_rules).expect("a start is playable");
        if self == Openings::Start {
            return start;
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut engine = Engine::new(TABLE_BYTES, &SystemClock);
        let mut nearest = (i32::MAX, start.clone());
        for _ in 0..TRIES {
            let game = play_noisy_moves(
                &mut engine,
                start.clone(),
                random.random_range(PLIES),
                &mut random,
            );
            let limits = Limits { nodes: Some(JUDGING_NODES), ..Limits::default() };
            let Ok(judged) = engine.search(&game, &limits, &AtomicBool::new(false)) else {
                continue;
            };
            let lead = judged.score().abs();
            let miss = (LEAD.start() - lead).max(lead - LEAD.end());
            if miss <= 0 {
                return game;
            } else if miss < nearest.0 {
                nearest = (miss, game);
            }
        }
        nearest.1
    }
}

/// Plays moves that are any but the plainly bad ones.
fn play_noisy_moves(
    engine: &mut Engine,
    mut game: Game,
    plies: usize,
    random: &mut Xoshiro256PlusPlus,
) -> Game {
    let limits = Limits { depth: Some(2), ..Limits::default() };
    for _ in 0..plies {
        let noise = Noise::new(MAN, random.random());
        let Ok((_, chosen)) = engine.search_with_noise(&game, &limits, noise, u64::MAX) else {
            break;
        };
        game.play_legal(
            game.position().move_from_bits(chosen).expect("the engine's move is legal"),
        );
    }
    game
}
