//! The house bots' moves.

use std::{sync::atomic::AtomicBool, time::Duration};

use damka_bots::{Manner, Strength};
use damka_rules::Game;
use damka_search::{Analysis, Engine, GameOver, Level, Style, Turn};

/// Chooses a bot's move.
pub fn choose_move(
    engine: &mut Engine,
    game: &Game,
    (strength, manner): (Strength, Manner),
    max_time: Option<Duration>,
    seed: u64,
    stop: &AtomicBool,
) -> Result<Analysis, GameOver> {
    let level = Level::new(strength.level((seed >> 32) as u32)).unwrap_or(Level::MAX);
    let liking = |legal: &_| manner.liking(game.position(), legal);
    let style = Style { max_depth: manner.max_depth(), liking: &liking };
    engine.choose_move_in_style(game, Turn { level, max_time, seed }, style, stop)
}
