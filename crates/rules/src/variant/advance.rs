//! How far up the board a square lies, whatever the board's shape.

use crate::{Side, Square, Variant};

impl Variant {
    /// How far a square lies on the way from the middle of this side's pieces at the start, which
    /// is 0, to the middle of the others', which is 1. The back rows lie beyond both.
    pub fn advance(&self, side: Side, square: Square) -> f32 {
        let (start, cells) = (self.start(), self.board().cells());
        let middle = |own: bool| {
            let (mut x, mut y, mut count) = (0.0, 0.0, 0.0);
            for cell in cells {
                let piece = cell.square.and_then(|square| start.piece_at(square));
                if piece.is_some_and(|piece| (piece.side == side) == own) {
                    (x, y, count) = (x + cell.x, y + cell.y, count + 1.0);
                }
            }
            (x / count, y / count)
        };
        let (from, to) = (middle(true), middle(false));
        let way = (to.0 - from.0, to.1 - from.1);
        let along = |x: f32, y: f32| (x - from.0) * way.0 + (y - from.1) * way.1;
        let cell = cells.iter().find(|cell| cell.square == Some(square));
        // An operator's board may have both middles in one place.
        cell.map_or(0.0, |cell| along(cell.x, cell.y) / along(to.0, to.1).max(f32::EPSILON))
    }
}
