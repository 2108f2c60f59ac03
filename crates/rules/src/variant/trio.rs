//! Checkers for three. No standard exists, so the rules are our own.

use super::{Declaration, Start, hexdame::HEXDAME};
use crate::movement::Movement;

pub(super) const TRIO: Declaration = Declaration {
    id: "trio",
    name: "Trio",
    summary: "Three players on hexagons: capture from either opponent, and be the last one left.",
    start: Start::Fen(
        "W:Wa1,b1,c1,a2,b2,c2,a3,b3,c3:Rc7,d7,e7,d8,e8,f8,e9,f9,g9:Bg3,g4,h4,g5,h5,i5,h6,i6,i7",
    ),
    max_pieces: Some(9),
    movement: Movement { priorities: &[], three_sides: true, ..HEXDAME.movement },
    ..HEXDAME
};
