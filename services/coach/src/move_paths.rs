//! Moves that are given as paths.

use damka_game::rule_errors;
use damka_proto::types::v1 as types;
use damka_rules::{Move, MoveError, Position};
use damka_runtime::{Error, Result};
use damka_wire::show;

/// `ply` counts from 0.
pub(crate) fn find_move(position: &Position, path: &[String], ply: usize) -> Result<Move> {
    position.find_move(path).map_err(|error| illegal(&error, ply))
}

/// The refusal of the move at `ply`.
pub(crate) fn illegal(error: &MoveError, ply: usize) -> Error {
    let detail = format!("Ply {}: {error}", ply + 1);
    damka_types::Error { detail, ..rule_errors::refusal(error).with("ply", ply + 1) }.into()
}

/// Turns paths that the engine gave into whole moves.
pub(crate) fn show_line(start: &Position, paths: &[Vec<String>]) -> Result<Vec<types::Move>> {
    let mut position = start.clone();
    let next = |path: &Vec<String>| {
        let played = position.recorded_move(path);
        let played = played.ok_or_else(|| Error::internal("a line can't be played"))?;
        position = position.after(&played);
        Ok(show(start.variant(), &played))
    };
    paths.iter().map(next).collect()
}
