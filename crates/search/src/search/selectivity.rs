//! Spending less on lines that are unlikely to matter.
//!
//! There is no null move: in draughts, having to move is too often the whole trouble.

use damka_rules::fast::{BitMove, Generator, Node};

use super::Search;
use crate::{
    budget::Spent,
    score::{Score, is_decisive},
};

const MIN_CUT_DEPTH: i32 = 4;
const CUT_MARGIN: Score = 30;
const CUT_MARGIN_PER_PLY: Score = 6;

const MIN_REDUCED_DEPTH: i32 = 3;

impl<G: Generator> Search<'_, G> {
    /// A score of `beta` or more, if a search of half the depth clears `beta` by a wide margin.
    pub(super) fn shallow_cut(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        beta: Score,
    ) -> Result<Option<Score>, Spent> {
        let margin = CUT_MARGIN + CUT_MARGIN_PER_PLY * depth;
        let raised = beta + margin;
        if depth < MIN_CUT_DEPTH || is_decisive(beta) || is_decisive(raised) {
            return Ok(None);
        }
        let score = self.branch(node, ply, (depth - 1) / 2, raised - 1, raised)?;
        Ok((score >= raised).then(|| if is_decisive(score) { score } else { score - margin }))
    }

    /// The plies to take off a move that comes late in the order. Captures, crownings and
    /// sacrifices keep their depth, since combinations are made of them.
    #[inline]
    pub(super) fn reduction(
        &self,
        played: BitMove<G::Bits>,
        next: &Node<G::Bits>,
        index: usize,
        depth: i32,
        principal: bool,
    ) -> i32 {
        let late = index >= if principal { 4 } else { 2 };
        if depth < MIN_REDUCED_DEPTH
            || !late
            || played.is_capture()
            || played.crowns()
            || self.generator.can_capture(next.position())
        {
            return 0;
        }
        1 + i32::from(!principal && index >= 5 && depth >= 5)
    }
}
