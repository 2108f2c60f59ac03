//! Tells apart captures with the same ends by what is played after them.

use super::draft::{self, Item};
use crate::{
    Move, Position,
    pdn::{limits::MAX_READINGS, notation::WrittenMove},
};

/// Every legal move that a written one may stand for.
pub(super) fn readings(position: &Position, written: &WrittenMove) -> Vec<Move> {
    let path = written.path(position.variant().board());
    path.map(|path| position.matching_moves(&path)).unwrap_or_default()
}

/// The candidates after which the rest of the line can be played.
///
/// If there are none, the line has a fault further on. Then it is the one that gets furthest, so
/// that the fault is named where it really is.
pub(super) fn fitting(position: &Position, candidates: Vec<Move>, rest: &[Item]) -> Vec<Move> {
    let mut fitting = Vec::new();
    let mut furthest: Option<(usize, Move)> = None;
    for candidate in candidates {
        match first_fault(position.after(&candidate), rest) {
            None => fitting.push(candidate),
            Some(ply) if furthest.as_ref().is_none_or(|(best, _)| ply > *best) => {
                furthest = Some((ply, candidate));
            }
            Some(_) => {}
        }
    }
    if fitting.is_empty() {
        fitting.extend(furthest.map(|(_, candidate)| candidate));
    }
    fitting
}

/// Follows every reading at once, since backtracking would take exponential time.
fn first_fault(start: Position, rest: &[Item]) -> Option<usize> {
    let mut positions = vec![start];
    for (ply, written) in draft::moves(rest).enumerate() {
        let mut next = Vec::new();
        for position in &positions {
            for reading in readings(position, written) {
                let after = position.after(&reading);
                if !next.contains(&after) {
                    next.push(after);
                }
                // With no way to rule it out, the candidate stands and the move stays ambiguous.
                if next.len() > MAX_READINGS {
                    return None;
                }
            }
        }
        if next.is_empty() {
            return Some(ply);
        }
        positions = next;
    }
    None
}
