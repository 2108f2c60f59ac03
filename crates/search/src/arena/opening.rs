//! Where the games of a match begin.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use damka_rules::{DrawRules, Game, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Analysis, Engine, Limits,
    engine::plan,
    score::{MAN, Score},
    whim::Whim,
};

const PLIES: RangeInclusive<usize> = 4..=9;

/// The lead that is sought: the side that has it expects 60% to 75%.
const LEAD: RangeInclusive<Score> = MAN / 5..=MAN * 11 / 20;
const TRIES: usize = 10;
const JUDGING_NODES: u64 = 10_000;
const TABLE_BYTES: usize = 1 << 17;

/// How the games of a match begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openings {
    /// From the start position, for players that vary their own games.
    Start,
    /// After a few loose moves that leave one side ahead, since equals draw nearly every level game.
    Unbalanced,
}

impl Openings {
    pub(crate) fn pick(self, variant: &Variant, draw_rules: DrawRules, seed: u64) -> Game {
        let start = Game::new(variant.start(), draw_rules).expect("a start is playable");
        if self == Openings::Start {
            return start;
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut engine = Engine::new(TABLE_BYTES);
        let mut nearest = (Score::MAX, start.clone());
        for _ in 0..TRIES {
            let game = wander(&mut engine, start.clone(), random.random_range(PLIES), &mut random);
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
fn wander(
    engine: &mut Engine,
    mut game: Game,
    plies: usize,
    random: &mut Xoshiro256PlusPlus,
) -> Game {
    let limits = Limits { depth: Some(2), ..Limits::default() };
    for _ in 0..plies {
        let plan = plan(&limits, Whim::new(MAN, random.random()));
        let Ok(finding) = engine.think(&game, &limits, plan, &AtomicBool::new(false), None) else {
            break;
        };
        game.play_legal(Analysis::new(game.position(), &finding).best().clone());
    }
    game
}
