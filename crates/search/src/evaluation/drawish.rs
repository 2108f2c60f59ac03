//! Leads that are worth less than they look.

use damka_rules::{DrawCountdown, fast::Bits};

use super::{Army, Terrain};
use crate::score::Score;

/// It takes more pieces than this to be sure of catching an elusive king.
const TOO_FEW_HUNTERS: i32 = 3;

/// A lead starts to melt this many plies before a count draws the game.
const MELTING_PLIES: i32 = 24;

/// Each idle ply takes one part in this many off a lead.
const PATIENCE: i32 = 256;

/// Shrinks the lead of `strong` where a king of `weak` is likely to hold the draw.
pub(super) fn discount<B: Bits>(
    score: Score,
    terrain: &Terrain<B>,
    strong: &Army<B>,
    weak: &Army<B>,
) -> Score {
    if !terrain.kings_are_elusive || weak.kings.is_empty() {
        score
    } else if strong.count() <= TOO_FEW_HUNTERS {
        score / 8
    } else {
        score * 3 / 4
    }
}

/// Shrinks a lead while nothing is done with it, which makes the side ahead get on.
#[inline]
pub(super) fn fade(score: Score, idle_plies: u32, countdown: Option<DrawCountdown>) -> Score {
    let idle = (idle_plies as i32).min(PATIENCE / 2);
    let left = countdown.map_or(MELTING_PLIES, |count| MELTING_PLIES.min(count.plies as i32));
    // Half is kept to the end: the search sees the draw itself, and must not buy time too dearly.
    score * (PATIENCE - idle) / PATIENCE * (MELTING_PLIES + left) / (2 * MELTING_PLIES)
}
