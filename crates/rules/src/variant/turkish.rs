//! Turkish draughts and its Armenian relative.

use super::{Declaration, ScreenNotation, Start};
use crate::{
    Goal, Shade,
    board::{
        Naming,
        direction::Directions,
        grid::{Corner, Grid},
    },
    draw::{DrawTable, Ending, Material},
    movement::{Movement, Priority},
};

const FORWARD_AND_SIDEWAYS: Directions = Directions::FORWARD.and(Directions::SIDEWAYS);

pub(super) const TURKISH: Declaration = Declaration {
    id: "turkish",
    name: "Turkish",
    summary: "On all 64 squares: men go forward and sideways, and kings move like rooks.",
    grid: Grid::full(8, Corner::BottomLeft),
    naming: Naming::Algebraic,
    lower_left: Shade::Dark,
    start: Start::Fen(
        "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3\
            :Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7,h7",
    ),
    max_pieces: Some(16),
    movement: Movement {
        man_steps: FORWARD_AND_SIDEWAYS,
        man_captures: FORWARD_AND_SIDEWAYS,
        king_steps: Directions::RANKS_AND_FILES,
        king_captures: Directions::RANKS_AND_FILES,
        priorities: &[Priority::MostPieces],
        victims_leave_at_once: true,
        ..Movement::DIAGONAL
    },
    goal: Goal::LastToMove,
    draws: &DrawTable::new(25, &[Ending { material: Material::OnePieceEach, moves: 0 }]),
    federation_draws: None,
    screen_notation: ScreenNotation::CROSS,
};

pub(super) const ARMENIAN: Declaration = Declaration {
    id: "armenian",
    name: "Armenian",
    summary: "Like Turkish, but pieces also move diagonally, though they never capture that way.",
    movement: Movement {
        man_steps: FORWARD_AND_SIDEWAYS.and(Directions::FORWARD_DIAGONALS),
        king_steps: Directions::ALL,
        ..TURKISH.movement
    },
    draws: &DrawTable::new(25, &[]),
    ..TURKISH
};
