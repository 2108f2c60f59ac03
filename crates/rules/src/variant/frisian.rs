//! Frisian draughts, and its short form.

use super::{Declaration, ScreenNotation, Start, international::INTERNATIONAL};
use crate::{
    board::direction::Directions,
    draw::{DrawTable, Ending, Force},
    movement::{Movement, Priority},
};

const ENDINGS: &[Ending] =
    &[Ending::lone_king(Force::kings(2), 7), Ending::lone_king(Force::kings(1), 2)];

pub(super) const FRISIAN: Declaration = Declaration {
    id: "frisian",
    name: "Frisian",
    summary: "On the 10×10 board, with captures along ranks and files as well as diagonals.",
    max_pieces: Some(20),
    movement: Movement {
        man_captures: Directions::ALL,
        king_captures: Directions::ALL,
        priorities: &[Priority::HighestValue, Priority::WithKing],
        king_step_limit: Some(3),
        ..Movement::DIAGONAL
    },
    draws: &DrawTable { occurrences: None, ..DrawTable::new(50, ENDINGS) },
    federation_draws: None,
    screen_notation: ScreenNotation::CROSS,
    ..INTERNATIONAL
};

pub(super) const FRYSK: Declaration = Declaration {
    id: "frysk",
    name: "Frysk!",
    summary: "Frisian rules with only five men each.",
    start: Start::Fen("W:W46-50:B1-5"),
    ..FRISIAN
};
