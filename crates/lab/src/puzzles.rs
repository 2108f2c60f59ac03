//! Finds puzzles in the computer's games against itself.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use damka_rules::{DrawRules, Game, Goal, Kind, Move, Position, Side, Variant};
use damka_search::{Engine, Level, Limits, Line, Turn};

use crate::SystemClock;

/// The level that plays both sides. It sees little enough to walk into combinations.
const LEVEL: u32 = 4;
const MAX_GAME_PLIES: usize = 160;
/// A game that is this one-sided has no puzzle left in it.
const DECIDED: i32 = 150;
/// The solution's moves score at least this: an expected result of 86%.
const WINNING: i32 = 90;
/// No other move scores more than this: 65%.
const NOT_WINNING: i32 = 30;
const MAX_OWN_MOVES: usize = 6;
const SCREENING_NODES: u64 = 1_000;
const FINDING_NODES: u64 = 5_000;
const CONFIRMING_NODES: u64 = 100_000;

static NEVER: AtomicBool = AtomicBool::new(false);

/// A position in which one combination wins, and nothing else does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position, with the solver to move.
    pub start: Position,
    /// The moves of both sides, until the gain is made.
    pub solution: Vec<Move>,
    /// A guess at its difficulty, on the scale of players' ratings.
    pub rating: usize,
}

/// The puzzles in so many games of a variant for two, each found when it is asked for. The same
/// seed gives the same puzzles.
pub fn mine(variant: &Variant, seed: u32, games: u32) -> impl Iterator<Item = Puzzle> {
    let (mut engine, mut endings) = (Engine::new(0, &SystemClock), HashSet::new());
    (0..games).filter_map(move |game| {
        let seed = u64::from(seed) << 32 | u64::from(game);
        let (start, solution) = first_puzzle(&mut engine, variant, seed)?;
        // Two that end alike are one combination, entered at different points.
        let end = solution.iter().fold(start.clone(), |at, played| at.after(played));
        endings.insert(end).then(|| Puzzle {
            rating: difficulty(&start, &solution),
            start,
            solution,
        })
    })
}

/// The first puzzle in one game.
fn first_puzzle(
    engine: &mut Engine,
    variant: &Variant,
    seed: u64,
) -> Option<(Position, Vec<Move>)> {
    let mut game = Game::new(variant.start(), DrawRules::default()).expect("a start is playable");
    while game.outcome().is_none() && game.moves().len() < MAX_GAME_PLIES {
        let start = game.position();
        if can_sacrifice(start)
            && let first_look = best_lines(engine, &game, 1, SCREENING_NODES).remove(0)
            && first_look.score >= WINNING
            && must_capture(&start.after(&first_look.moves[0]))
            && let Some(solution) = solve(engine, start, FINDING_NODES)
            && solve(engine, start, CONFIRMING_NODES).as_ref() == Some(&solution)
        {
            return Some((start.clone(), solution));
        }
        let seed = seed.wrapping_mul(MAX_GAME_PLIES as u64) + game.moves().len() as u64;
        let turn =
            Turn { level: Level::new(LEVEL).expect("the level exists"), max_time: None, seed };
        let choice = engine.choose_move(&game, turn, &NEVER).expect("the game goes on");
        // In a giveaway the score runs high long before the last combination.
        if choice.score().abs() > DECIDED && variant.goal() != Goal::Giveaway {
            break;
        }
        game.play_legal(choice.best().clone());
    }
    None
}

/// Whether the side to move has a free choice, and can give a piece away.
fn can_sacrifice(position: &Position) -> bool {
    !must_capture(position)
        && position.legal_moves().len() > 1
        && position.successors().any(|(_, after)| must_capture(&after))
}

fn must_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(Move::is_capture)
}

/// Both sides' moves, if the solver has one winning move at each step until the gain is made.
fn solve(engine: &mut Engine, start: &Position, nodes: u64) -> Option<Vec<Move>> {
    let (solver, mut game) = (start.turn(), Game::new(start.clone(), DrawRules::default()).ok()?);
    let is_won = |game: &Game| game.outcome().is_some_and(|end| end.winner == Some(solver));
    for own_moves in 1..=MAX_OWN_MOVES {
        let Some(own) = only_win(engine, &game, nodes) else { break };
        if own_moves == 1 && !must_capture(&start.after(&own)) {
            break;
        }
        game.play_legal(own);
        let has_gained = start.variant().goal() != Goal::Giveaway
            && !must_capture(game.position())
            && lead(game.position(), solver) > lead(start, solver).max(0);
        if is_won(&game) || has_gained {
            return Some(game.moves().to_vec());
        }
        match &game.legal_moves()[..] {
            [] => break,
            [forced] => game.play_legal(forced.clone()),
            _ => game.play_legal(best_lines(engine, &game, 1, nodes).remove(0).moves.remove(0)),
        }
        if game.outcome().is_some() {
            return (is_won(&game) && own_moves > 1).then(|| game.moves().to_vec());
        }
    }
    None
}

fn only_win(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Move> {
    // The search that chose the move before it has already counted on this one.
    if let [forced] = &game.legal_moves()[..] {
        return Some(forced.clone());
    }
    match &best_lines(engine, game, 2, nodes)[..] {
        [best, next] if best.score >= WINNING && next.score <= NOT_WINNING => {
            best.moves.first().cloned()
        }
        _ => None,
    }
}

fn best_lines(engine: &mut Engine, game: &Game, lines: usize, nodes: u64) -> Vec<Line> {
    engine.forget(8 * nodes as usize);
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    engine.analyse(game, &limits, lines, &NEVER, drop).expect("the game goes on").lines
}

/// In men, with a king as two.
fn lead(position: &Position, side: Side) -> i32 {
    let worth = |kind| if kind == Kind::King { 2 } else { 1 };
    let signed = |owner, worth: i32| if owner == side { worth } else { -worth };
    position.pieces().map(|(_, piece)| signed(piece.side, worth(piece.kind))).sum()
}

/// A guess at a rating, from the solution's length and the wrong turns on the way.
fn difficulty(start: &Position, solution: &[Move]) -> usize {
    let (mut position, mut rating) = (start.clone(), 600);
    for played in solution {
        if position.turn() == start.turn() {
            let others = position.legal_moves().len() - 1;
            rating += if others == 0 { 100 } else { 200 + 20 * others.min(15) };
        }
        position = position.after(played);
    }
    rating
}
