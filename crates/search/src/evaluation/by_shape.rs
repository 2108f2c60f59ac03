//! What pieces are worth on a board for which nothing has been learned, from its shape alone.

use damka_rules::{Side, Square, Variant, fast::Bits};

use crate::score::{MAN, Score};

/// What is added to a piece's worth, in points of score. Matches on Damka's own boards chose them.
pub(super) struct Bonuses {
    /// For a man that has come from among its own pieces to where the others began.
    advance: f32,
    /// For a man or a king in the board's middle rather than at its rim.
    centre: f32,
    /// For a man on a square where another side would crown.
    guard: f32,
    /// For each move that a side has.
    pub(super) step: f32,
}

const FOR_TWO: Bonuses = Bonuses { advance: 3.0, centre: 0.0, guard: 16.0, step: 4.0 };
/// Among three, whoever stands in the middle is attacked from both sides.
const FOR_THREE: Bonuses = Bonuses { advance: 12.0, centre: -20.0, guard: 10.0, step: 0.0 };

impl Bonuses {
    pub(super) fn of(variant: &Variant) -> Bonuses {
        if variant.is_for_two() { FOR_TWO } else { FOR_THREE }
    }

    /// The worth of one of White's men on a square, and of a king there.
    pub(super) fn values(&self, variant: &Variant) -> impl Fn(Square) -> [f32; 2] {
        let others = variant.sides().iter().filter(|&&side| side != Side::White);
        let guarded = others.fold(0, |squares, &side| squares | variant.crowning(side));
        let board = variant.board();
        move |square| {
            let cell = board.cells().iter().find(|cell| cell.square == Some(square));
            let from_middle = cell.map_or(0.0, |cell| {
                let (x, y) =
                    (2.0 * cell.x / board.width() - 1.0, 2.0 * cell.y / board.height() - 1.0);
                (x * x + y * y).sqrt()
            });
            let centre = self.centre * (0.5 - from_middle);
            let guard = if guarded.contains(square) { self.guard } else { 0.0 };
            let [man, king] = material(variant);
            let advance = self.advance * variant.advance(Side::White, square).clamp(-1.0, 2.0);
            [man + centre + guard + advance, king + centre]
        }
    }
}

/// The worth of a man and of a king, wherever they stand.
pub(super) fn material(variant: &Variant) -> [f32; 2] {
    let king: Score = if variant.kings_fly() { 3 * MAN } else { MAN * 7 / 5 };
    [MAN as f32, king as f32]
}
