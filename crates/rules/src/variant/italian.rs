//! Italian draughts.

use super::{Declaration, Start, english::ENGLISH};
use crate::{
    Shade,
    board::grid::{Corner, Grid},
    draw::DrawTable,
    movement::{
        Movement,
        Priority::{KingsEarliest, MostKings, MostPieces, WithKing},
    },
};

pub(super) const ITALIAN: Declaration = Declaration {
    id: "italian",
    name: "Italian",
    summary: "Men cannot capture kings, and strict rules say which capture must be made.",
    grid: Grid::mirrored(8, Corner::TopLeft),
    lower_left: Shade::Light,
    start: Start::Fen("W:W21-32:B1-12"),
    movement: Movement {
        men_capture_kings: false,
        priorities: &[MostPieces, WithKing, MostKings, KingsEarliest],
        ..ENGLISH.movement
    },
    draws: &DrawTable { occurrences: Some(4), ..DrawTable::new(40, &[]) },
    federation_draws: None,
    ..ENGLISH
};
