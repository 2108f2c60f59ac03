//! The way in: from a game and a level to a move.

use std::{sync::atomic::AtomicBool, time::Duration};

use damka_rules::{
    Game, Move,
    fast::{Generator, Root, Visitor},
};

use crate::{Level, budget::Budget, evaluation::Evaluator, search::Search, whim::Whim};

/// With nothing to choose, a search only has to say how the game stands.
const SOLE_MOVE_NODES: u64 = 20_000;

/// How to think about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How well to play.
    pub level: Level,
    /// A cap on top of the level's own limits. Even zero yields a legal move.
    pub max_time: Option<Duration>,
    /// The same seed gives the same move in the same game, unless time ends the search.
    pub seed: u64,
}

/// A move, and what the search made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move to play. Below level 8 it may be a deliberate mistake.
    pub best: Move,
    /// What that move is worth to the side that plays it, in hundredths of a man. A forced result
    /// lies far beyond any material: see [`plies_to_end`](crate::plies_to_end).
    pub score: i32,
    /// The plies to which every move was searched; zero if no reply was looked at.
    pub depth: u32,
    /// The positions searched.
    pub nodes: u64,
}

/// The game has ended, so there is no move to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The game is over, so there is no move to make.")]
pub struct GameOver;

/// Chooses a move for the side whose turn it is.
///
/// It blocks for up to a second. Setting `stop` makes it return the best move so far.
pub fn choose_move(game: &Game, limits: Limits, stop: &AtomicBool) -> Result<Choice, GameOver> {
    let skill = limits.level.skill();
    let nodes = match game.legal_moves().len() {
        0 => return Err(GameOver),
        1 => skill.nodes.min(SOLE_MOVE_NODES),
        _ => skill.nodes,
    };
    let time = skill.time.into_iter().chain(limits.max_time).min();
    let budget = Budget::new(nodes, time, stop);
    let whim = Whim::new(&skill, game, limits.seed);
    let depth = if whim.is_hasty() { 0 } else { skill.depth };
    Ok(game.visit(Turn { game, depth, budget, whim }))
}

struct Turn<'a> {
    game: &'a Game,
    depth: i32,
    budget: Budget<'a>,
    whim: Whim,
}

impl Visitor for Turn<'_> {
    type Output = Choice;

    fn visit<G: Generator>(mut self, generator: G, root: Root<'_, G::Bits>) -> Choice {
        let evaluator = Evaluator::new(generator, self.game.variant());
        let search = Search::new(generator, &root, &evaluator, self.budget);
        let found = search.run(&root.node, self.depth, &mut self.whim);
        let best = self.game.position().move_from_bits(found.best);
        Choice {
            best: best.expect("the search chooses among the legal moves"),
            score: found.score,
            depth: found.depth.unsigned_abs(),
            nodes: found.nodes,
        }
    }
}
