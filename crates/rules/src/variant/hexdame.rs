//! HexDame.

use super::{Declaration, ScreenNotation, Start, international::INTERNATIONAL};
use crate::{
    board::{Naming, direction::Directions, grid::Grid},
    draw::DrawTable,
    movement::Movement,
};

pub(super) const HEXDAME: Declaration = Declaration {
    id: "hexdame",
    name: "HexDame",
    summary: "International rules on hexagons: men step three ways and capture in six.",
    grid: Grid::hexagon(5),
    naming: Naming::Algebraic,
    start: Start::Fen(
        "W:Wa1,b1,c1,d1,a2,b2,c2,d2,a3,b3,c3,d3,a4,b4,c4,d4\
         :Bf6,g6,h6,i6,f7,g7,h7,i7,f8,g8,h8,i8,f9,g9,h9,i9",
    ),
    max_pieces: Some(16),
    movement: Movement {
        man_steps: Directions::FORWARD_ON_HEXAGONS,
        man_captures: Directions::HEXAGONAL,
        king_steps: Directions::HEXAGONAL,
        king_captures: Directions::HEXAGONAL,
        ..INTERNATIONAL.movement
    },
    draws: &DrawTable::new(25, &[]),
    federation_draws: None,
    screen_notation: ScreenNotation::CROSS,
    ..INTERNATIONAL
};
