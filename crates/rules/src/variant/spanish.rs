//! Spanish and Portuguese draughts: one game, drawn on different colours.

use super::{Declaration, ScreenNotation, Start};
use crate::{
    Goal, Shade,
    board::{
        Naming,
        direction::Directions,
        grid::{Corner, Grid},
    },
    draw::{DrawTable, Ending, Force, Material},
    movement::{Movement, Priority},
};

pub(super) const SPANISH: Declaration = Declaration {
    id: "spanish",
    name: "Spanish",
    summary: "On the light squares: men capture only forward, kings fly, and you take the most.",
    grid: Grid::mirrored(8, Corner::BottomRight),
    naming: Naming::Numbered,
    lower_left: Shade::Dark,
    start: Start::Fen("W:W1-12:B21-32"),
    max_pieces: None,
    movement: Movement {
        man_captures: Directions::FORWARD_DIAGONALS,
        priorities: &[Priority::MostPieces, Priority::MostKings],
        ..Movement::DIAGONAL
    },
    goal: Goal::LastToMove,
    draws: &DrawTable::new(
        20,
        &[Ending { material: Material::AfterTakingLongDiagonal(Force::kings(3)), moves: 12 }],
    ),
    federation_draws: None,
    screen_notation: ScreenNotation::CROSS,
};

pub(super) const PORTUGUESE: Declaration = Declaration {
    id: "portuguese",
    name: "Portuguese",
    summary: "Spanish rules on the dark squares: men capture only forward, and kings fly.",
    lower_left: Shade::Light,
    ..SPANISH
};
