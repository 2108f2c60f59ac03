//! Czech draughts.

use super::{Declaration, ScreenNotation, russian::RUSSIAN};
use crate::{
    board::direction::Directions,
    draw::DrawTable,
    movement::{Movement, Priority},
};

pub(super) const CZECH: Declaration = Declaration {
    id: "czech",
    name: "Czech",
    summary: "Men capture only forward, kings fly, and a king must capture before a man does.",
    movement: Movement {
        man_captures: Directions::FORWARD_DIAGONALS,
        priorities: &[Priority::WithKing],
        ..Movement::DIAGONAL
    },
    draws: &DrawTable::new(15, &[]),
    screen_notation: ScreenNotation::CROSS,
    ..RUSSIAN
};
