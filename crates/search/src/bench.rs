//! A fixed amount of search. Its node count changes only when the engine's play may have.

use std::{sync::atomic::AtomicBool, time::Duration};

use damka_rules::{DrawRules, Game, Variant};

use crate::{DEFAULT_TABLE_BYTES, Effort, Engine, Limits, Time, opening};

/// Each search is this deep, unless another depth is asked for.
pub const DEFAULT_DEPTH: u32 = 12;

/// Searches every position of a game that the engine plays against itself, up to this many plies.
const PLIES: usize = 80;

/// Plays the variant's benchmark game on one thread. The time is CPU time.
pub fn run(engine: &mut Engine, variant: &Variant, depth: u32) -> Effort {
    let start = Game::from_start(variant, DrawRules::Federation);
    let (mut game, mut effort) = (opening::unbalanced(engine, start, 0), Effort::default());
    engine.forget(DEFAULT_TABLE_BYTES);
    // Kings on an open board would otherwise take most of the time.
    let nodes = Some(2u64.saturating_pow(depth).saturating_mul(50));
    let limits = Limits { depth: Some(depth), nodes, time: Some(Time::Cpu(Duration::MAX)) };
    while game.moves().len() < PLIES
        && let Ok(analysis) = engine.search(&game, &limits, &AtomicBool::new(false))
    {
        effort += Effort { moves: 1, nodes: analysis.nodes, time: analysis.time };
        game.play_legal(analysis.best().clone());
    }
    effort
}
