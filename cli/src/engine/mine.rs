//! `damka engine mine`: puzzles from the computer's games against itself.

use std::{
    collections::HashSet,
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use anyhow::{Result, ensure};
use damka_rules::{DrawRules, Game, Goal, Kind, Move, Position, Side, Variant};
use damka_search::{Engine, Level, Limits, Line, Turn};

/// It sees little enough to walk into combinations.
const LEVEL: u32 = 4;
const MAX_GAME_PLIES: usize = 160;
/// A game that is this one-sided has no puzzle left in it.
const DECIDED: i32 = 150;
/// The solution's moves score at least this: an expected result of 86%.
const WINNING: i32 = 90;
/// No other move scores more than this: 65%.
const NOT_WINNING: i32 = 30;
const MAX_OWN_MOVES: usize = 6;
const GLANCE_NODES: u64 = 1_000;
const FINDING_NODES: u64 = 5_000;
const CONFIRMING_NODES: u64 = 100_000;

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The variant, such as russian, international or english
    #[arg(long, value_parser = super::for_two)]
    variant: Variant,
    /// How many puzzles to print
    #[arg(long, value_name = "N")]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Give up after so many games
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    max_games: u32,
}

pub(super) fn run(Args { variant, count, seed, max_games }: Args) -> Result<()> {
    let (mut engine, mut endings) = (Engine::new(0), HashSet::new());
    for game in 0..max_games {
        if endings.len() == count {
            break;
        }
        let seed = u64::from(seed) << 32 | u64::from(game);
        let Some((start, solution)) = self_play(&mut engine, &variant, seed)? else { continue };
        // Two that end alike are one combination, entered at different points.
        if endings.insert(solution.iter().fold(start.clone(), |at, played| at.play(played))) {
            let moves: Vec<_> = solution.iter().map(|played| spell(&variant, played)).collect();
            let rating = difficulty(&start, &solution);
            writeln!(io::stdout(), "{variant}\t{rating}\t{}\t{}", start.fen(), moves.join(" "))?;
        }
    }
    ensure!(endings.len() == count, "{max_games} games held only {} puzzles", endings.len());
    Ok(())
}

/// The first puzzle in one game.
fn self_play(
    engine: &mut Engine,
    variant: &Variant,
    seed: u64,
) -> Result<Option<(Position, Vec<Move>)>> {
    let mut game = Game::new(variant.start(), DrawRules::default())?;
    while game.outcome().is_none() && game.moves().len() < MAX_GAME_PLIES {
        let start = game.position();
        if has_offer(start)
            && let glance = best_lines(engine, &game, 1, GLANCE_NODES)?.remove(0)
            && glance.score >= WINNING
            && must_capture(&start.play(&glance.moves[0]))
            && let Some(solution) = solve(engine, start, FINDING_NODES)?
            && solve(engine, start, CONFIRMING_NODES)?.as_ref() == Some(&solution)
        {
            return Ok(Some((start.clone(), solution)));
        }
        let seed = seed.wrapping_mul(MAX_GAME_PLIES as u64) + game.moves().len() as u64;
        let turn = Turn { level: Level::new(LEVEL)?, max_time: None, seed };
        let choice = engine.choose_move(&game, turn, &NEVER)?;
        // In a giveaway the score runs high long before the last combination.
        if choice.score().abs() > DECIDED && variant.goal() != Goal::Giveaway {
            break;
        }
        game.play(choice.best().clone())?;
    }
    Ok(None)
}

/// Whether the side to move has a free choice, and can give a piece away.
fn has_offer(position: &Position) -> bool {
    !must_capture(position)
        && position.legal_moves().len() > 1
        && position.successors().any(|(_, after)| must_capture(&after))
}

fn must_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(Move::is_capture)
}

/// Both sides' moves, if the solver has one winning move at each step until the gain is made.
fn solve(engine: &mut Engine, start: &Position, nodes: u64) -> Result<Option<Vec<Move>>> {
    let (solver, mut game) = (start.turn(), Game::new(start.clone(), DrawRules::default())?);
    let is_won = |game: &Game| game.outcome().is_some_and(|end| end.winner == Some(solver));
    for own_moves in 1..=MAX_OWN_MOVES {
        let Some(own) = only_win(engine, &game, nodes)? else { break };
        if own_moves == 1 && !must_capture(&start.play(&own)) {
            break;
        }
        game.play(own)?;
        let has_gained = start.variant().goal() != Goal::Giveaway
            && !must_capture(game.position())
            && lead(game.position(), solver) > lead(start, solver).max(0);
        if is_won(&game) || has_gained {
            return Ok(Some(game.moves().to_vec()));
        }
        match &game.legal_moves()[..] {
            [] => break,
            [forced] => game.play(forced.clone())?,
            _ => game.play(best_lines(engine, &game, 1, nodes)?.remove(0).moves.remove(0))?,
        }
        if game.outcome().is_some() {
            return Ok((is_won(&game) && own_moves > 1).then(|| game.moves().to_vec()));
        }
    }
    Ok(None)
}

fn only_win(engine: &mut Engine, game: &Game, nodes: u64) -> Result<Option<Move>> {
    // The search that chose the move before it has already counted on this one.
    if let [forced] = &game.legal_moves()[..] {
        return Ok(Some(forced.clone()));
    }
    Ok(match &best_lines(engine, game, 2, nodes)?[..] {
        [best, next] if best.score >= WINNING && next.score <= NOT_WINNING => {
            best.moves.first().cloned()
        }
        _ => None,
    })
}

fn best_lines(engine: &mut Engine, game: &Game, lines: usize, nodes: u64) -> Result<Vec<Line>> {
    engine.forget(8 * nodes as usize);
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    Ok(engine.analyse(game, &limits, lines, &NEVER, drop)?.lines)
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
        position = position.play(played);
    }
    rating
}

fn spell(variant: &Variant, played: &Move) -> String {
    let names = played.path().iter().map(|&square| variant.board().name(square));
    names.collect::<Vec<_>>().join("-")
}
