//! English draughts, or American checkers.

use super::{Declaration, ScreenNotation, Start};
use crate::{
    Goal, Shade,
    board::{
        Naming,
        direction::Directions,
        grid::{Corner, Grid},
    },
    draw::{DrawTable, Stall},
    movement::Movement,
};

pub(super) const ENGLISH: Declaration = Declaration {
    id: "english",
    name: "English",
    summary: "Classic checkers: men capture only forward, and kings move one square.",
    grid: Grid::chequered(8, Corner::TopLeft),
    naming: Naming::Numbered,
    lower_left: Shade::Dark,
    start: Start::Fen("B:W21-32:B1-12"),
    max_pieces: None,
    movement: Movement {
        man_captures: Directions::FORWARD_DIAGONALS,
        kings_fly: false,
        ..Movement::DIAGONAL
    },
    goal: Goal::LastToMove,
    draws: &DrawTable { occurrences: Some(3), stall: Some(Stall::SameMaterial(40)), endings: &[] },
    federation_draws: Some(&DrawTable::new(40, &[])),
    screen_notation: ScreenNotation::CROSS,
};
