//! Dameo.

use super::{Declaration, Start, turkish::TURKISH};
use crate::{
    board::direction::Directions,
    draw::{DrawTable, Ending, Force},
    movement::Movement,
};

pub(super) const DAMEO: Declaration = Declaration {
    id: "dameo",
    name: "Dameo",
    summary: "On all 64 squares: a line of men advances as one, and captures go straight.",
    start: Start::Fen(
        "W:Wa1,b1,c1,d1,e1,f1,g1,h1,b2,c2,d2,e2,f2,g2,c3,d3,e3,f3\
            :Bc6,d6,e6,f6,b7,c7,d7,e7,f7,g7,a8,b8,c8,d8,e8,f8,g8,h8",
    ),
    max_pieces: Some(18),
    movement: Movement {
        man_steps: Directions::FORWARD.and(Directions::FORWARD_DIAGONALS),
        man_captures: Directions::RANKS_AND_FILES,
        king_steps: Directions::ALL,
        victims_leave_at_once: false,
        men_move_in_lines: true,
        ..TURKISH.movement
    },
    draws: &DrawTable::new(25, &[Ending::lone_king(Force::kings(1), 2)]),
    ..TURKISH
};
