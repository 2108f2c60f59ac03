//! What kings are worth, and where they belong.

use damka_rules::fast::Bits;

use super::{Army, Terrain};
use crate::score::{MAN, Score};

const BASE: Score = 70;
const PER_MOVE: Score = 22;
const MAX_WORTH: Score = 9 * MAN / 2;

/// For each move that a king has from its square: a short king has few, so each counts for more.
const FLYING_REACH: Score = 1;
const SHORT_REACH: Score = 3;
const LONG_DIAGONAL: Score = 30;
/// For each step between a hunting king and its nearest prey.
const DISTANCE: Score = -4;

/// A king is worth more the further it sees: about 1.4 men if it steps, and 3 if it flies.
pub(super) fn worth<B: Bits>(terrain: &Terrain<B>) -> Score {
    (BASE + PER_MOVE * terrain.mean_king_reach / 100).min(MAX_WORTH)
}

/// What the kings of `own` are worth beyond their number.
pub(super) fn standing<B: Bits>(
    terrain: &Terrain<B>,
    own: &Army<B>,
    enemy: &Army<B>,
    ahead: bool,
) -> Score {
    let mut score = LONG_DIAGONAL * Score::from((own.kings & terrain.long_diagonal).any());
    let per_move = if terrain.kings_fly { FLYING_REACH } else { SHORT_REACH };
    for king in own.kings.squares() {
        score += per_move * terrain.place(king).king_reach;
        // A short king may be further from its prey than the search can see.
        if ahead && !terrain.kings_fly {
            let distances = enemy.pieces().squares().map(|prey| terrain.distance(king, prey));
            score += DISTANCE * distances.min().unwrap_or(0);
        }
    }
    score
}
