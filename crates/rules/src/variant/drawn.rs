//! Russian rules on the boards that are drawn in `boards/`.

use super::{Declaration, ScreenNotation, Start, russian::RUSSIAN};
use crate::{BoardFile, draw::DrawTable};

const DRAWS: &DrawTable = &DrawTable::new(25, &[]);

/// The id, name, summary and file of each.
const SHIPPED: [[&str; 4]; 3] = [
    [
        "hourglass",
        "Hourglass",
        "Russian rules on a board with a narrow waist that every man must pass.",
        include_str!("../../boards/hourglass.txt"),
    ],
    [
        "lakes",
        "Lakes",
        "Russian rules around two lakes that no piece can cross.",
        include_str!("../../boards/lakes.txt"),
    ],
    [
        "diamond",
        "Diamond",
        "Russian rules on a board without corners, where only two squares crown.",
        include_str!("../../boards/diamond.txt"),
    ],
];

pub(super) fn shipped() -> [Declaration; SHIPPED.len()] {
    SHIPPED.map(|[id, name, summary, text]| {
        let file = BoardFile::read(text).expect("a shipped board is sound");
        Declaration {
            id,
            name,
            summary,
            grid: file.grid,
            lower_left: file.lower_left,
            start: Start::Drawn(file.start),
            draws: DRAWS,
            screen_notation: ScreenNotation::CROSS,
            ..RUSSIAN
        }
    })
}
