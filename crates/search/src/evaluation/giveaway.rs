//! Games that are won by losing every piece.
//!
//! Having few pieces is no lead until the very end, which the search sees for itself: a side with
//! no choice of moves is fed all the other's pieces. What counts before that is to have moves in
//! hand, and men that can be given away.

use damka_rules::fast::Bits;

use super::{Army, Terrain};
use crate::score::Score;

const PER_MAN: Score = 10;
const PER_KING: Score = 60;
/// For each of the last few pieces, without which a side has no say.
const LAST_PIECES: Score = 30;
const FEW: i32 = 4;

const FREE_TO_MOVE: Score = 18;
/// Each row gone is a waiting move spent.
const ROW_GONE: Score = -8;
const NEARLY_CROWNED: Score = -20;

/// Men that are hard to lose: nothing jumps them on the rim, or with another at their back.
const ON_THE_SIDE: Score = -60;
const ON_THE_BACK_ROW: Score = -24;
const SUPPORTED: Score = -15;

/// What the pieces of `own` are worth.
pub(super) fn standing<B: Bits>(terrain: &Terrain<B>, own: &Army<B>, enemy: &Army<B>) -> Score {
    let empty = !(own.pieces() | enemy.pieces());
    let mut score =
        PER_MAN * own.man_count + PER_KING * own.king_count + LAST_PIECES * own.count().min(FEW);
    for man in own.men.squares() {
        let (place, post) = (terrain.place(man), terrain.post(own.side, man));
        score += FREE_TO_MOVE * Score::from((post.ahead & empty).any())
            + ROW_GONE * post.rows_gone
            + NEARLY_CROWNED * Score::from(post.rows_to_go <= 2)
            + ON_THE_SIDE * Score::from(place.inland == 0)
            + ON_THE_BACK_ROW * Score::from(post.rows_gone == 0)
            + SUPPORTED * Score::from((post.behind & own.men).any());
    }
    score
}
