//! The evaluation for three sides. Its values are set by judgement, and nothing is learned.

use damka_rules::{
    Side, Square, Variant,
    fast::{Bits, ThreeSided},
};

use super::Scores;
use crate::score::{DRAW, EVEN_AMONG_THREE, MAN, PER_LOGIT, Score, WIN};

const KING: Score = 5 * MAN / 2;
/// For each cell that a man has come toward its far corner.
const ADVANCE: f32 = 4.0;
/// A lead would be gone after so many idle plies, which makes the side ahead seek progress.
const IDLE_DIVISOR: Score = 200;

pub(super) struct Estimator {
    /// By side and square.
    men: [[Score; Square::LIMIT]; 3],
}

impl Estimator {
    pub(super) fn new(variant: &Variant) -> Estimator {
        let board = variant.board();
        let men = Side::ALL.map(|side| {
            let (sin, cos) = f32::from(variant.rotation(side)).to_radians().sin_cos();
            let mut weights = [MAN; Square::LIMIT];
            for (square, cell) in board.cells().iter().filter_map(|at| Some((at.square?, at))) {
                let (x, y) = (cell.x - board.width() / 2.0, cell.y - board.height() / 2.0);
                weights[square.index()] -= (ADVANCE * (x * sin + y * cos)).round() as Score;
            }
            weights
        });
        Estimator { men }
    }

    /// The log-odds that each side wins, if its chance grows with its force as between two. That
    /// is about its lead over the stronger opponent, so everybody goes for the leader.
    pub(super) fn of<B: Bits>(&self, position: &ThreeSided<B>, idle: u32) -> Scores {
        let kept_share = (IDLE_DIVISOR - idle as Score).max(0) as f32 / IDLE_DIVISOR as f32;
        let forces = Side::ALL.map(|side| {
            let (pieces, weights) = (position.side(side), &self.men[side.index()]);
            let men = (pieces & !position.kings()).squares().map(|at| weights[at.index()]);
            let kings = KING * (pieces & position.kings()).count() as Score;
            (men.sum::<Score>() + kings) as f32 * kept_share
        });
        Side::ALL.map(|side| {
            let others = position.players().filter(|&other| other != side);
            let rivals = others.map(|other| forces[other.index()]).reduce(|one, other| {
                one.max(other) + PER_LOGIT * (-(one - other).abs() / PER_LOGIT).exp().ln_1p()
            });
            let lead = forces[side.index()] - rivals.unwrap_or(0.0);
            if position.side(side).any() { lead.round() as Score } else { -WIN }
        })
    }
}

/// Those who are still in share the point.
pub(super) fn draw<B: Bits>(position: &ThreeSided<B>) -> Scores {
    let share = if position.players().count() == 3 { EVEN_AMONG_THREE } else { DRAW };
    Side::ALL.map(|side| if position.side(side).any() { share } else { -WIN })
}
