//! Variants, positions and moves, between their form in the protos and the rules. Every service
//! reads them here, so all refuse the same things in the same words.

mod meter;
mod moves;

use std::fmt::Display;

use damka_proto::{LEVELS, types::v1 as pb};
use damka_rules::{BoardFile, DrawRules, Game, Move, Position, Square, Variant};
use damka_runtime::{Error, Result};
use rand::seq::IndexedRandom;

pub use self::{
    meter::{Meter, REQUEST_STEPS},
    moves::{find_move, legal_moves, stored_moves},
};

/// The most legal moves that a set-up position may have, and that any answer lists.
pub const MAX_LISTED_MOVES: usize = 1000;

/// The variant of this id: a built-in one, unless a `board` comes with it.
pub fn variant(id: &str, board: Option<&str>) -> Result<Variant> {
    let Some(board) = board else { return Variant::by_id(id).map_err(refuse("unknown_variant")) };
    let file = BoardFile::read(board).map_err(refuse("unknown_variant"))?;
    Variant::custom(id, &file).map_err(refuse("unknown_variant"))
}

/// The variant that some terms name.
pub fn variant_of(terms: &pb::Terms) -> Result<Variant> {
    variant(&terms.variant, terms.board.as_deref())
}

/// Terms that name a variant, and leave all else to the defaults.
pub fn terms(variant: &Variant) -> pb::Terms {
    let board = variant.custom_board().map(ToString::to_string);
    pb::Terms { variant: variant.id().to_owned(), board, ..Default::default() }
}

/// Whether a variant has quick pairing and a rating. An operator's board may change or go.
pub fn is_ratable(variant: &Variant) -> bool {
    variant.is_for_two() && variant.custom_board().is_none()
}

/// A position that a user has set up, or else the usual start. Call it through a [`Meter`].
pub fn set_up(variant: &Variant, fen: Option<&str>) -> Result<Position> {
    let Some(fen) = fen else { return Ok(variant.start()) };
    let position = Position::from_fen(variant, fen).map_err(refuse("invalid_fen"))?;
    if legal_moves(&position)?.len() > MAX_LISTED_MOVES {
        let detail = format!("A set-up position may have up to {MAX_LISTED_MOVES} legal moves.");
        return Err(Error::invalid("too_many_moves", detail));
    }
    Ok(position)
}

/// The game of terms that have been accepted before, ready for its first move.
pub fn game(terms: &pb::Terms) -> Result<Game> {
    let variant = variant_of(terms)?;
    let start = match &terms.fen {
        Some(fen) => Position::from_fen(&variant, fen).map_err(refuse("invalid_fen"))?,
        None => variant.start(),
    };
    Game::new(start, draw_rules(terms)?).map_err(refuse("position_over"))
}

/// House rules, unless the terms choose.
pub fn draw_rules(terms: &pb::Terms) -> Result<DrawRules> {
    let chosen = terms.draw_rules.as_deref().map(str::parse).transpose();
    Ok(chosen.map_err(refuse("invalid_draw_rules"))?.unwrap_or_default())
}

/// All that the engine needs of a game: a start, and the moves from it. Nothing before a
/// withdrawal has a bearing on what follows, so it starts from the last.
pub fn question(game: &Game) -> (pb::Terms, Vec<pb::Move>) {
    let (variant, from) = (game.variant(), game.last_withdrawal().unwrap_or(0));
    let fen = game.position_at(from).map(|start| start.fen());
    let moves = game.moves()[from..].iter().map(|played| show(variant, played)).collect();
    (pb::Terms { fen, draw_rules: Some(game.draw_rules().to_string()), ..terms(variant) }, moves)
}

/// A number that is one of the computer's levels.
pub fn check_level(level: u32) -> Result<u32> {
    if !LEVELS.contains(&level) {
        let detail = format!("The computer's levels are {} to {}.", LEVELS.start(), LEVELS.end());
        return Err(Error::invalid("invalid_level", detail));
    }
    Ok(level)
}

/// The side that a game's creator asks for, or else one drawn by lot.
pub fn own_side<'a>(sides: &'a [String], wanted: Option<&str>) -> Result<&'a String> {
    let side = match wanted {
        Some(wanted) => sides.iter().find(|side| *side == wanted),
        None => sides.choose(&mut rand::rng()),
    };
    side.ok_or_else(|| {
        Error::invalid("invalid_side", format!("The side is {} or random.", sides.join(", ")))
    })
}

/// A move by the names of its squares.
pub fn show(variant: &Variant, played: &Move) -> pb::Move {
    let (path, captures) = (names(variant, played.path()), names(variant, played.captures()));
    pb::Move { path, captures, crowns: played.crowns() }
}

/// The names of squares.
pub fn names(variant: &Variant, squares: &[Square]) -> Vec<String> {
    squares.iter().map(|&square| variant.board().name(square).to_owned()).collect()
}

/// Turns an error of the rules into a refusal with this code.
pub fn refuse<E: Display>(code: &str) -> impl Fn(E) -> Error {
    move |cause| Error::invalid(code, cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_up_with_too_many_moves_is_refused() {
        let altai = variant("altai", None).unwrap();
        let fen = "W:WY27:BY1,19,20,21,22,23,26,28,30,33,34,35,36,37,40,42";
        assert_eq!(set_up(&altai, Some(fen)).unwrap_err().code, "too_many_moves");
    }

    #[test]
    fn terms_carry_a_board_that_is_not_built_in() {
        let small = variant("Small one", Some("#b.b\r\no.o.\r\n.o.o\r\nw.w#\r\n")).unwrap();
        let sent = terms(&small);
        assert_eq!((&*sent.variant, variant_of(&sent).unwrap()), ("small-one", small));
        assert_eq!(variant("small-one", None).unwrap_err().code, "unknown_variant");
    }
}
