//! Moves that are given as paths.

use damka_proto::types::v1 as types;
use damka_rules::{Move, Position};
use damka_runtime::{Error, Result};
use damka_wire::show;

/// `ply` counts from 0.
pub(crate) fn find_move(position: &Position, path: &[String], ply: usize) -> Result<Move> {
    let found = position.find_move(path);
    found.map_err(|error| Error::invalid(error.code(), format!("Ply {}: {error}", ply + 1)))
}

/// Paths of our own making, as whole moves.
pub(crate) fn show_line(start: &Position, paths: &[Vec<String>]) -> Result<Vec<types::Move>> {
    let mut position = start.clone();
    let next = |path: &Vec<String>| {
        let played = position.find_move(path).map_err(Error::internal)?;
        position = position.play(&played);
        Ok(show(start.variant(), &played))
    };
    paths.iter().map(next).collect()
}
