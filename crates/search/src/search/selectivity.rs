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
const FUTILITY_MARGIN: Margin = Margin { base: 13, per_ply: 18 };

/// There, too, the later moves are passed over if the estimate falls short of the bound by this.
const MAX_SKIPPING_DEPTH: i32 = 3;
const SKIPPING_MARGIN: Margin = Margin { base: 68, per_ply: 36 };

/// Further off, it takes a search of some hundredths of the depth. That is tried only where the
/// estimate leads the bound.
const MIN_PROBE_DEPTH: i32 = 4;
const PROBE_MARGIN: Margin = Margin { base: 5, per_ply: 5 };
const PROBE_PERCENT: i32 = 45;
const PROBE_LEAD: Score = 15;

/// Reductions are reckoned in parts of a ply. They grow with the logarithms of the depth and of
/// the move's place, and with the estimate's shortfall. They are less on the best line, for a good history and for a sacrifice.
const PLY: i32 = 64;
const MIN_REDUCED_DEPTH: i32 = 2;
const BASE_REDUCTION: i32 = 29;
const REDUCTION_GROWTH: i32 = 27;
const FOR_BEST_LINE: i32 = 60;
const FOR_HISTORY: i32 = 48;
const FOR_SACRIFICE: i32 = 21;
/// This is for the largest shortfall that counts.
const FOR_SHORTFALL: i32 = 56;
const MAX_SHORTFALL: Score = 64;

/// What is known of a position as its later moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) context: MoveContext,
    pub(super) depth: i32,
    pub(super) principal: bool,
    /// By how much its estimate is below the bound, or zero if it has none.
    pub(super) shortfall: Score,
}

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
        let (raised, shallow) = (beta + margin, (depth * PROBE_PERCENT / 100).max(1));
        let is_hopeless = static_score.is_some_and(|static_score| static_score < beta + PROBE_LEAD)
            || known.is_some_and(|entry| {
                entry.depth() >= shallow && entry.is(Bound::AtMost) && entry.score(ply) < raised
            });
        if depth < MIN_PROBE_DEPTH || is_hopeless || is_decisive(raised) {
            return Ok(None);
        }
        let score = self.branch(node, ply, shallow, raised - 1, raised)?;
        Ok((score >= raised).then(|| if is_decisive(score) { score } else { score - margin }))
    }

    /// Whether a later move can't be expected to make up the shortfall. A sacrifice or a crowning may.
    #[inline(always)]
    pub(super) fn is_futile(
        &self,
        outlook: Outlook,
        played: BitMove<G::Bits>,
        next: &Node<G::Bits>,
    ) -> bool {
        outlook.depth <= MAX_SKIPPING_DEPTH
            && outlook.shortfall > SKIPPING_MARGIN.at(outlook.depth)
            && !played.crowns()
            && !self.generator.can_capture(next.position())
    }

    /// The plies to take off a move that comes late in the order. Captures and crownings keep
    /// their depth.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        Outlook { context, depth, principal, shortfall }: Outlook,
        played: BitMove<G::Bits>,
        next: &Node<G::Bits>,
        index: usize,
    ) -> i32 {
        if depth < MIN_REDUCED_DEPTH || played.is_capture() || played.crowns() {
            return 0;
        }
        let log = |number: usize| i32::from(LOG2[number.min(LOG2.len() - 1)]);
        let mut parts =
            BASE_REDUCTION + log(depth as usize) * log(index + 1) * REDUCTION_GROWTH / 256;
        parts += FOR_SHORTFALL * shortfall.clamp(0, MAX_SHORTFALL) / MAX_SHORTFALL;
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
