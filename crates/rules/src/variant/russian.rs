//! Russian draughts, and the games played by its rules of movement.

use super::{Declaration, ScreenNotation, Start};
use crate::{
    Goal, Shade,
    board::{
        Naming,
        grid::{Corner, Grid},
    },
    draw::{DrawTable, Ending, Force, Material},
    movement::Movement,
};

pub(super) const RUSSIAN: Declaration = Declaration {
    id: "russian",
    name: "Russian",
    summary: "Kings fly, any capture may be chosen, and a man is crowned even in mid-capture.",
    grid: Grid::chequered(8, Corner::BottomLeft),
    naming: Naming::Algebraic,
    lower_left: Shade::Dark,
    start: Start::Fen("W:W21-32:B1-12"),
    max_pieces: None,
    movement: Movement { crowns_in_passing: true, ..Movement::DIAGONAL },
    goal: Goal::LastToMove,
    draws: &DrawTable::new(
        15,
        &[
            Ending::lone_king(Force { pieces: 3..=u32::MAX, min_kings: 3 }, 15),
            Ending { material: Material::AgainstKingOnLongDiagonal(Force::any(3)), moves: 5 },
            Ending { material: Material::KingsOnBothSides(2..=3), moves: 5 },
            Ending { material: Material::KingsOnBothSides(4..=5), moves: 30 },
            Ending { material: Material::KingsOnBothSides(6..=7), moves: 60 },
        ],
    ),
    federation_draws: None,
    screen_notation: ScreenNotation::COLON,
};

pub(super) const GIVEAWAY: Declaration = Declaration {
    id: "giveaway",
    name: "Giveaway",
    summary: "Russian rules turned round: lose all your pieces, or be blocked, to win.",
    goal: Goal::Giveaway,
    draws: &DrawTable::new(15, &[]),
    ..RUSSIAN
};

pub(super) const DIAGONAL: Declaration = Declaration {
    id: "diagonal",
    name: "Diagonal",
    summary: "Russian rules, with the sides facing each other across the long diagonal.",
    start: Start::Fen(
        "W:Wc1,e1,g1,d2,f2,h2,e3,g3,f4,h4,g5,h6:Ba3,b4,a5,c5,b6,d6,a7,c7,e7,b8,d8,f8",
    ),
    ..RUSSIAN
};
