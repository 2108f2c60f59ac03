//! Pruning and late-move reductions, which spend less on lines that are unlikely to matter.
//!
//! There is no null move: in draughts, having to move is too often the whole trouble.

use damka_rules::fast::{BitMove, Generator, Node};

use super::{
    Search,
    ordering::{MAX_HISTORY, MoveContext},
    transposition::{Bound, Entry, Probe},
};
use crate::{
    budget::Stopped,
    score::{Score, is_decisive},
};

/// A quiet position this near the horizon is cut if its estimate clears the bound by the margin.
const MAX_FUTILITY_DEPTH: i32 = 4;
const FUTILITY_MARGIN: Margin = Margin { base: 17, per_ply: 21 };

/// Further off, it takes a search of some tenths of the depth. That is not tried where the
/// estimate falls short of the bound by more than the slack.
const MIN_PROBE_DEPTH: i32 = 4;
const PROBE_MARGIN: Margin = Margin { base: 10, per_ply: 5 };
const PROBE_TENTHS: i32 = 4;
const PROBE_SLACK: Score = 5;

/// Reductions are reckoned in parts of a ply. They grow with the logarithms of the depth and of
/// the move's place, and are less on the best line, for a good history and for a sacrifice.
const PLY: i32 = 64;
const MIN_REDUCED_DEPTH: i32 = 2;
const BASE_REDUCTION: i32 = 42;
const REDUCTION_GROWTH: i32 = 29;
const FOR_BEST_LINE: i32 = 48;
const FOR_HISTORY: i32 = 27;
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
    /// A score of `beta` or more, if the static score or a shallow search clears `beta` by
    /// a wide margin. `static_score` is `None` where a capture has to be made.
    #[inline(always)]
    pub(super) fn cut(
        &mut self,
        node: &Node<G::Bits>,
        probe: &Probe,
        known: Option<Entry>,
        static_score: Option<Score>,
        beta: Score,
    ) -> Result<Option<Score>, Stopped> {
        let &Probe { ply, depth, .. } = probe;
        if is_decisive(beta) {
            return Ok(None);
        }
        let margin = FUTILITY_MARGIN.at(depth);
        if let Some(static_score) = static_score
            && depth <= MAX_FUTILITY_DEPTH
            && static_score - margin >= beta
            && !self.generator.can_capture(&node.position().passed())
        {
            return Ok(Some(static_score - margin));
        }

        let margin = PROBE_MARGIN.at(depth);
        let (raised, shallow) = (beta + margin, (depth * PROBE_TENTHS / 10).max(1));
        let is_hopeless = static_score
            .is_some_and(|static_score| static_score < beta - PROBE_SLACK)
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
        context: MoveContext,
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
        parts -= FOR_HISTORY * self.history.history_score(context, played) / MAX_HISTORY;
        if parts >= PLY && self.generator.can_capture(next.position()) {
            parts -= FOR_SACRIFICE;
        }
        (parts / PLY).clamp(0, depth - 1)
    }
}

/// In sixteenths.
const LOG2: [u8; 24] =
    [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70, 71, 72];
