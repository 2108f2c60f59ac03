//! Altai checkers, or shatra, in its original form.

use super::{Declaration, ScreenNotation, Start};
use crate::{
    Goal, Shade,
    board::{Naming, direction::Directions, grid::Grid},
    draw::{DrawTable, Ending, Force},
    movement::Movement,
};

pub(super) const ALTAI: Declaration = Declaration {
    id: "altai",
    name: "Altai",
    summary: "Shatra: bring reserves out of your fortress, and capture the enemy biy to win.",
    grid: Grid::centred(&[3, 3, 3, 1, 7, 7, 7, 7, 7, 7, 1, 3, 3, 3], 7),
    naming: Naming::Numbered,
    lower_left: Shade::Light,
    start: Start::Fen("W:W39-52,Y53,54-62:B1-9,Y10,11-24"),
    max_pieces: Some(24),
    movement: Movement {
        man_steps: Directions::FORWARD.and(Directions::FORWARD_DIAGONALS).and(Directions::SIDEWAYS),
        man_captures: Directions::ALL,
        king_steps: Directions::ALL,
        king_captures: Directions::ALL,
        fortresses: true,
        ..Movement::DIAGONAL
    },
    goal: Goal::CaptureBiy,
    // A biy counts as a king, and a side that plays on has one.
    draws: &DrawTable::new(50, &[Ending::lone_king(Force::kings(1), 3)]),
    federation_draws: None,
    screen_notation: ScreenNotation::CROSS,
};
