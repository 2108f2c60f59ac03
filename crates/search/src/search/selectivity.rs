//! Spending less on lines that are unlikely to matter.
//!
//! There is no null move: in draughts, having to move is too often the whole trouble.

use damka_rules::fast::{BitMove, Generator, Node};

use super::Search;
use crate::{
    budget::Spent,
    ordering::{MAX_MERIT, Occasion},
    score::{Score, is_decisive},
    transposition::{Bound, Entry, Visit},
};

/// A calm position this near the horizon is cut if its estimate clears the bound by the margin.
const MAX_GLANCE_DEPTH: i32 = 4;
const GLANCE_MARGIN: Margin = Margin { base: 17, per_ply: 21 };

/// Further off, it takes a search of some tenths of the depth. That is not tried where the
/// estimate falls short of the bound by more than the slack.
const MIN_PROBE_DEPTH: i32 = 4;
const PROBE_MARGIN: Margin = Margin { base: 10, per_ply: 5 };
const PROBE_TENTHS: i32 = 4;
const PROBE_SLACK: Score = 5;

/// Reductions are reckoned in parts of a ply. They grow with the logarithms of the depth and of
/// the move's place, and are less on the best line, for a move of merit and for a sacrifice.
const PLY: i32 = 64;
const MIN_REDUCED_DEPTH: i32 = 2;
const BASE_REDUCTION: i32 = 42;
const REDUCTION_GROWTH: i32 = 29;
const FOR_BEST_LINE: i32 = 48;
const FOR_MERIT: i32 = 27;
const FOR_SACRIFICE: i32 = 25;

struct Margin {
    base: Score,
    per_ply: Score,
}

impl Margin {
    const fn at(&self, depth: i32) -> Score {
        self.base + self.per_ply * depth
    }
}

impl<G: Generator> Search<'_, G> {
    /// A score of `beta` or more, if the look of the position or a shallow search clears `beta` by
    /// a wide margin. `look` is `None` where a capture has to be made.
    #[inline(always)]
    pub(super) fn cut(
        &mut self,
        node: &Node<G::Bits>,
        visit: &Visit,
        known: Option<Entry>,
        look: Option<Score>,
        beta: Score,
    ) -> Result<Option<Score>, Spent> {
        let &Visit { ply, depth, .. } = visit;
        if is_decisive(beta) {
            return Ok(None);
        }
        let margin = GLANCE_MARGIN.at(depth);
        if let Some(look) = look
            && depth <= MAX_GLANCE_DEPTH
            && look - margin >= beta
            && !self.generator.can_capture(&node.position().passed())
        {
            return Ok(Some(look - margin));
        }

        let margin = PROBE_MARGIN.at(depth);
        let (raised, shallow) = (beta + margin, (depth * PROBE_TENTHS / 10).max(1));
        let is_hopeless = look.is_some_and(|look| look < beta - PROBE_SLACK)
            || known.is_some_and(|entry| {
                entry.depth() >= shallow && entry.is(Bound::AtMost) && entry.score(ply) < raised
            });
        if depth < MIN_PROBE_DEPTH || is_hopeless || is_decisive(raised) {
            return Ok(None);
        }
        let score = self.branch(node, ply, shallow, raised - 1, raised)?;
        Ok((score >= raised).then(|| if is_decisive(score) { score } else { score - margin }))
    }

    /// The plies to take off a move that comes late in the order. Captures and crownings keep
    /// their depth.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        occasion: Occasion,
        played: BitMove<G::Bits>,
        next: &Node<G::Bits>,
        index: usize,
        depth: i32,
        principal: bool,
    ) -> i32 {
        if depth < MIN_REDUCED_DEPTH || played.is_capture() || played.crowns() {
            return 0;
        }
        let log = |number: usize| i32::from(LOG2[number.min(LOG2.len() - 1)]);
        let mut parts =
            BASE_REDUCTION + log(depth as usize) * log(index + 1) * REDUCTION_GROWTH / 256;
        parts -= FOR_BEST_LINE * i32::from(principal);
        parts -= FOR_MERIT * self.history.merit(occasion, played) / MAX_MERIT;
        if parts >= PLY && self.generator.can_capture(next.position()) {
            parts -= FOR_SACRIFICE;
        }
        (parts / PLY).clamp(0, depth - 1)
    }
}

/// In sixteenths.
const LOG2: [u8; 24] =
    [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70, 71, 72];
