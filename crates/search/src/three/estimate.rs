//! How one of three sides stands. It is counted by hand-set values, and nothing is learned.

use damka_rules::{
    Side, Square, Variant,
    fast::{Bits, ThreeSided},
};

use crate::score::{DRAW, EVEN_AMONG_THREE, MAN, PER_LOGIT, Score};

const KING: Score = 5 * MAN / 2;
/// For each cell that a man has come toward its far corner.
const ADVANCE: f32 = 4.0;
/// A lead would be gone after so many idle plies, which makes the side ahead get on.
const PATIENCE: Score = 200;

pub(super) struct Estimator {
    /// By side and square.
    men: [[Score; Square::LIMIT]; 3],
}

impl Estimator {
    pub(super) fn new(variant: &Variant) -> Estimator {
        let board = variant.board();
        let men = Side::ALL.map(|side| {
            let (sin, cos) = f32::from(variant.rotation(side)).to_radians().sin_cos();
            let mut worths = [MAN; Square::LIMIT];
            for (square, cell) in board.cells().iter().filter_map(|at| Some((at.square?, at))) {
                let (x, y) = (cell.x - board.width() / 2.0, cell.y - board.height() / 2.0);
                worths[square.index()] -= (ADVANCE * (x * sin + y * cos)).round() as Score;
            }
            worths
        });
        Estimator { men }
    }

    /// The log-odds that `hero` wins, if each side's chance grows with its force as between two.
    /// That is about the lead over the stronger opponent, so the search goes for the leader.
    pub(super) fn of<B: Bits>(&self, position: &ThreeSided<B>, hero: Side, idle: u32) -> Score {
        let force = |side: Side| {
            let (pieces, worths) = (position.side(side), &self.men[side.index()]);
            let men = (pieces & !position.kings()).squares().map(|at| worths[at.index()]);
            (men.sum::<Score>() + KING * (pieces & position.kings()).count() as Score) as f32
        };
        let others = position.players().filter(|&side| side != hero).map(force);
        let rivals = others.reduce(|one, other| {
            one.max(other) + PER_LOGIT * (-(one - other).abs() / PER_LOGIT).exp().ln_1p()
        });
        let (score, even) =
            ((force(hero) - rivals.unwrap_or(0.0)).round() as Score, draw(position));
        even + (score - even) * (PATIENCE - idle as Score).max(0) / PATIENCE
    }
}

/// Those who are still in share the point.
pub(super) fn draw<B: Bits>(position: &ThreeSided<B>) -> Score {
    if position.players().count() == 3 { EVEN_AMONG_THREE } else { DRAW }
}
