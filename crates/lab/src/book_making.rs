//! Grows an opening book by our own search, always at the line that costs the least to reach.
//!
//! A line costs what its moves give away, and a little for each choice on it. So the best lines
//! grow deep, and doubtful ones only far enough to be answered.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    io,
    path::Path,
    sync::atomic::AtomicBool,
};

use damka_rules::{DrawRules, Game, Position};
use damka_search::{
    DEFAULT_TABLE_BYTES, Engine, Limits,
    book::{Book, BookMove, MAX_PLIES},
};

use crate::{SystemClock, files};

/// A position gets up to so many moves, none of them more than the margin worse than the best.
const MOVES: usize = 6;
const MARGIN: i32 = 20;

/// What a choice adds to the cost of a line, in points of score.
const CHOICE_COST: i32 = 4;

/// Adds a position to a book, searched for so many nodes. Returns whether there was one to add.
pub fn grow(book: &mut Book, nodes: u64) -> bool {
    let mut game = Game::from_start(book.variant(), DrawRules::House);
    let Some(cheapest) = cheapest_end(book, &mut game, 0, &mut HashMap::new()) else {
        return false;
    };
    let (game, mut engine) = (cheapest.1, Engine::new(DEFAULT_TABLE_BYTES, &SystemClock));
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let found = engine.analyse(&game, &limits, MOVES, &AtomicBool::new(false), drop);
    let found = found.expect("the game goes on");
    let sound = found.lines.iter().filter(|line| line.score >= found.score() - MARGIN);
    let moves = sound.map(|line| BookMove { played: line.moves[0].clone(), score: line.score });
    book.moves_mut(game.moves().len(), game.position()).extend(moves);
    back_up(book, 0, &game.start(), &mut HashSet::new());
    true
}

/// Replaces a book's file at once.
pub fn save(book: &Book, path: &Path) -> io::Result<()> {
    files::save(path, book.to_string().as_bytes())
}

/// The cheapest game that goes on from `game`, which has cost so much, to where the book ends.
fn cheapest_end(
    book: &Book,
    game: &mut Game,
    cost: i32,
    reached: &mut HashMap<(usize, u64), i32>,
) -> Option<(i32, Game)> {
    let plies = game.moves().len();
    let least = reached.entry((plies, game.position().hash())).or_insert(i32::MAX);
    if cost >= *least || plies == MAX_PLIES || game.outcome().is_some() {
        return None;
    }
    *least = cost;
    let moves = book.moves(plies, game.position());
    let Some(best) = moves.first() else { return Some((cost, game.clone())) };
    let cost = cost + if moves.len() > 1 { CHOICE_COST } else { 1 };
    let ends = moves.iter().filter_map(|known| {
        game.play_legal(known.played.clone());
        let end = cheapest_end(book, game, cost + best.score - known.score, reached);
        game.undo();
        end
    });
    ends.min_by_key(|end| end.0)
}

/// Gives every move the score of the best reply that the book has, and puts the best moves first.
fn back_up(book: &mut Book, plies: usize, position: &Position, done: &mut HashSet<(usize, u64)>) {
    let mut moves = book.moves(plies, position).to_vec();
    if moves.is_empty() || !done.insert((plies, position.hash())) {
        return;
    }
    for known in &mut moves {
        let next = position.after(&known.played);
        back_up(book, plies + 1, &next, done);
        known.score =
            book.moves(plies + 1, &next).first().map_or(known.score, |reply| -reply.score);
    }
    moves.sort_by_key(|known| Reverse(known.score));
    *book.moves_mut(plies, position) = moves;
}
