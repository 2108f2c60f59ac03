//! The puzzles that are shipped, as `damka engine mine` prints them.

use std::{collections::HashMap, sync::LazyLock};

use damka_rules::{Move, Position};
use damka_runtime::{Error, Result, id};
use damka_types::{Refusal, VariantId};

static BY_VARIANT: LazyLock<HashMap<VariantId, Vec<Puzzle>>> = LazyLock::new(|| {
    let mut puzzles = HashMap::<_, Vec<_>>::new();
    for line in include_str!("../puzzles.tsv").lines() {
        let puzzle = parse(line).expect("a test reads every puzzle");
        puzzles.entry(puzzle.start.variant().id().into()).or_default().push(puzzle);
    }
    puzzles
});
static BY_ID: LazyLock<HashMap<&str, &Puzzle>> =
    LazyLock::new(|| BY_VARIANT.values().flatten().map(|puzzle| (&*puzzle.id, puzzle)).collect());

pub(crate) struct Puzzle {
    pub(crate) id: String,
    pub(crate) rating: i64,
    pub(crate) start: Position,
    /// Both sides' moves, the solver's first.
    pub(crate) solution: Vec<Move>,
}

pub(crate) fn by_id(id: &str) -> Result<&'static Puzzle> {
    let found = BY_ID.get(id).copied();
    found.ok_or_else(|| Error::from(Refusal::PuzzleNotFound))
}

/// The list is never empty.
pub(crate) fn of_variant(variant: &VariantId) -> Result<&'static [Puzzle]> {
    let found = BY_VARIANT.get(damka_game::variant(variant, None)?.id()).map(Vec::as_slice);
    found.ok_or_else(|| Error::from(Refusal::NoPuzzles))
}

fn parse(line: &str) -> Option<Puzzle> {
    let [variant, rating, fen, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let start = damka_wire::set_up(&damka_game::variant(variant, None).ok()?, Some(fen)).ok()?;
    let (mut position, mut solution) = (start.clone(), Vec::new());
    for path in moves.split(' ') {
        let played = position.find_move(&path.split('-').collect::<Vec<_>>()).ok()?;
        position = position.after(&played);
        solution.push(played);
    }
    Some(Puzzle { id: id::derive(&[variant, fen]), rating: rating.parse().ok()?, start, solution })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_puzzle_is_a_legal_sacrifice_and_unlike_the_others() {
        let mut ids = HashSet::new();
        for Puzzle { id, start, solution, .. } in BY_VARIANT.values().flatten() {
            assert!(!solution[0].is_capture() && solution[1].is_capture(), "{}", start.fen());
            assert!(solution.len() >= 3 && ids.insert(id), "{}", start.fen());
        }
        assert!(of_variant(&"russian".into()).unwrap().len() >= 300);
    }
}
