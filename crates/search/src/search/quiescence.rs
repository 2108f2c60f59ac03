//! Beyond the nominal depth: play on until the position can be judged by sight.

use damka_rules::fast::{Generator, MoveList, Node};

use super::Search;
use crate::{
    budget::Spent,
    score::{INFINITE, Score},
};

impl<G: Generator> Search<'_, G> {
    /// Plays out the captures, which are compulsory, so neither side may rest on its estimate
    /// before them. At depth zero a threat to capture gets one ply to be answered in.
    pub(super) fn quiesce(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let position = node.position();
        let capturing = self.generator.can_capture(position);
        let restless = capturing || (depth == 0 && self.generator.can_capture(&position.passed()));
        if !restless {
            return Ok(self.estimate(node));
        }

        let mut moves = MoveList::new();
        self.generator.generate(position, &mut moves);
        self.history.sort(position.turn(), &mut moves);
        let depth = if capturing { depth } else { depth - 1 };
        let mut best = -INFINITE;
        for &played in &moves {
            let next = self.referee.play(self.generator, node, played);
            best = best.max(-self.search(&next, ply + 1, depth, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
