//! Where men stand.

use damka_rules::fast::Bits;

use super::{Army, Terrain};
use crate::score::{MAN, Score};

/// For each column away from the side of the board, up to `CENTRE_COLUMNS`.
const CENTRE: Score = 3;
const CENTRE_COLUMNS: i32 = 3;
/// A man with another at its back cannot be jumped that way, and can take back.
const SUPPORTED: Score = 1;
const BLOCKED: Score = -1;
/// On a full board, for a man that still guards the crowning row.
const GUARD: Score = 28;
/// On an empty board, for the whole way to the crowning row.
const ADVANCE: Score = 20;

/// What the men of `own` are worth beyond their number. `king` is what crowning makes of one.
#[inline]
pub(super) fn standing<B: Bits>(
    terrain: &Terrain<B>,
    own: &Army<B>,
    enemy: &Army<B>,
    king: Score,
) -> Score {
    let empty = !(own.pieces() | enemy.pieces());
    let (mut score, mut guards, mut rows_gone, mut lean) = (0, 0, 0, 0);
    let mut nearest_runner = i32::MAX;
    for man in own.men.squares() {
        let (place, post) = (terrain.place(man), terrain.post(own.side, man));
        score += CENTRE * place.inland.min(CENTRE_COLUMNS)
            + SUPPORTED * Score::from((post.behind & own.men).any())
            + BLOCKED * Score::from((post.ahead & empty).is_empty());
        guards += i32::from(post.rows_gone == 0 && place.inland > 0);
        rows_gone += post.rows_gone;
        lean += place.wing;
        if (post.cone & enemy.men).is_empty() {
            nearest_runner = nearest_runner.min(post.rows_to_go);
        }
    }

    let full = terrain.pieces_at_start;
    let left = (own.count() + enemy.count()).min(full);
    // Against kings alone there is nothing left to guard.
    let guarding = if enemy.men.any() { GUARD * guards * left } else { 0 };
    let advancing = ADVANCE * rows_gone * (full - left) / terrain.length;
    score += (guarding + advancing) / full;
    // Men bunched on one wing leave the other open.
    score -= lean.abs();
    if nearest_runner <= terrain.length && enemy.kings.is_empty() {
        score += runner(king, nearest_runner);
    }
    score
}

/// A man that no enemy can head off is part of a king already.
fn runner(king: Score, rows_to_go: i32) -> Score {
    (king - MAN) * (7 - rows_to_go).max(1) / 10
}
