//! Variants, positions and moves, between their names on the wire and the rules.

use std::fmt::Display;

use damka_proto::types::v1 as types;
use damka_rules::{Move, Position, Square, Variant};
use damka_runtime::{Error, Result};

pub(crate) fn variant(id: &str) -> Result<Variant> {
    Variant::by_id(id).map_err(refuse("unknown_variant"))
}

/// A position that a user has set up.
pub(crate) fn position(variant: &Variant, fen: &str) -> Result<Position> {
    let position = Position::from_fen(variant, fen).map_err(refuse("invalid_fen"))?;
    if position.is_costly() {
        let detail = "In this variant a king may face at most 14 pieces in a set-up position.";
        return Err(Error::invalid("position_too_crowded", detail));
    }
    Ok(position)
}

/// `ply` counts from 0.
pub(crate) fn find_move(position: &Position, path: &[String], ply: usize) -> Result<Move> {
    let found = position.find_move(path);
    found.map_err(|error| Error::invalid(error.code(), format!("Ply {}: {error}", ply + 1)))
}

pub(crate) fn show(variant: &Variant, played: &Move) -> types::Move {
    let names = |squares: &[Square]| {
        squares.iter().map(|&square| variant.board().name(square).to_owned()).collect()
    };
    types::Move {
        path: names(played.path()),
        captures: names(played.captures()),
        crowns: played.crowns(),
    }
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

pub(crate) fn refuse<E: Display>(code: &str) -> impl Fn(E) -> Error {
    move |cause| Error::invalid(code, cause.to_string())
}
