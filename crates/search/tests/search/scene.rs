//! Setting up a game, and asking for a move in it.

use std::{num::NonZeroUsize, sync::atomic::AtomicBool, time::Duration};

use damka_rules::{DrawRules, Game, Position, Side, Variant};
use damka_search::{
    Analysis, Engine, GameOver, Level, Limits, Turn,
    arena::{Match, Openings, Player},
};

pub(crate) fn level(number: u32) -> Level {
    Level::new(number).expect("a known level")
}

pub(crate) fn variant(id: &str) -> Variant {
    Variant::by_id(id).expect("a known variant")
}

pub(crate) fn new_game(variant: &Variant) -> Game {
    Game::new(variant.start(), DrawRules::House).expect("a playable position")
}

pub(crate) fn game_from(id: &str, fen: &str) -> Game {
    let position = Position::from_fen(&variant(id), fen).expect("a valid FEN");
    Game::new(position, DrawRules::House).expect("a playable position")
}

/// Plays moves written as `c3-d4 f6-e5`.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for written in moves.split_whitespace() {
        let path: Vec<_> = written.split('-').collect();
        game.play(game.position().find_move(&path).expect("a legal move"))
            .expect("the move is legal");
    }
}

pub(crate) fn choose(game: &Game, turn: Turn, stop: bool) -> Result<Analysis, GameOver> {
    let choice = Engine::new(0).choose_move(game, turn, &AtomicBool::new(stop))?;
    Ok(Analysis { time: Duration::ZERO, ..choice })
}

pub(crate) fn think(game: &Game, number: u32, seed: u64) -> Analysis {
    choose(game, Turn { level: level(number), max_time: None, seed }, false)
        .expect("the game goes on")
}

/// A search that stays the same when the levels are tuned.
pub(crate) fn study(game: &Game) -> Analysis {
    let limits = Limits { nodes: Some(80_000), ..Limits::default() };
    Engine::new(0)
        .analyse(game, &limits, 1, &AtomicBool::new(false), drop)
        .expect("the game goes on")
}

pub(crate) fn written(game: &Game, choice: &Analysis) -> String {
    let board = game.variant().board();
    format!("{}-{}", board.name(choice.best().from()), board.name(choice.best().to()))
}

/// A quick match from the start position.
pub(crate) fn terms(variant: &Variant, players: [&str; 2], games: u64) -> Match {
    Match {
        variant: variant.clone(),
        draw_rules: DrawRules::House,
        players: players.map(|player| player.parse::<Player>().expect("a known player")),
        limits: Limits { nodes: Some(1000), ..Limits::default() },
        openings: Openings::Start,
        pairs: games / 2,
        seed: 1,
        threads: NonZeroUsize::MIN,
    }
}

/// Whether `side` can force a win within `plies`, by trying every move.
pub(crate) fn forces_win(game: &Game, side: Side, plies: u32) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return game.outcome().is_some_and(|outcome| outcome.winner == Some(side));
    }
    let mut wins = game.legal_moves().into_iter().map(|played| {
        let mut next = game.clone();
        next.play(played).expect("the move is legal");
        forces_win(&next, side, plies - 1)
    });
    if game.position().turn() == side { wins.any(|won| won) } else { wins.all(|won| won) }
}
