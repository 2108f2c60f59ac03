//! Quiescence search: beyond the nominal depth, play on until the position is quiet.

use damka_rules::fast::{Generator, MoveList, Node, accelerated};

use super::{MAX_PLY, Search, ordering::MoveContext};
use crate::{
    budget::Stopped,
    score::{INFINITE, Score},
};

/// Where the estimate is this far outside the window, a threat is not looked into.
const THREAT_MARGIN: Score = 56;

impl<G: Generator> Search<'_, G> {
    /// Plays out the captures, which are compulsory, so neither side may rest on its estimate
    /// before them, unless only its biy can capture.
    /// While `answers_threats`, a threat to capture gets one ply to be answered in.
    #[inline(never)]
    pub(super) fn quiesce(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        answers_threats: bool,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        accelerated(
            #[inline(always)]
            || self.try_captures(node, ply, answers_threats, alpha, beta),
        )
    }

    #[inline(always)]
    fn try_captures(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        answers_threats: bool,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.budget.spend_node()?;
        let position = node.position();
        let mut moves = MoveList::new();
        self.generator.generate_captures(position, &mut moves);
        let steps = if moves.is_empty() { self.generator.count_steps(position) } else { 0 };
        if moves.is_empty() && steps == 0 {
            return Ok(self.end_score(node, ply));
        }
        let plies_left = self.plies_left(node);
        if let Some(score) = self.exact_score(node, ply, plies_left) {
            return Ok(score);
        }
        let is_quiet = || !answers_threats || !self.generator.can_capture(&position.passed());
        if steps > 0 && is_quiet() || ply == MAX_PLY {
            return Ok(self.estimate(node, plies_left, steps));
        }

        if steps > 0 {
            let static_score = self.estimate(node, plies_left, steps);
            if static_score >= beta + THREAT_MARGIN || static_score <= alpha - THREAT_MARGIN {
                return Ok(static_score);
            }
            self.generator.generate_steps(position, &mut moves);
        }
        let moves = &mut *moves;
        if moves.len() > 1 {
            self.history
                .sort(MoveContext { side: position.turn(), last: self.last_moves[ply] }, moves);
        }
        let mut best = -INFINITE;
        if steps == 0 && self.generator.may_decline_capture(position) {
            best = self.estimate(node, plies_left, self.generator.count_steps(position));
            if best >= beta {
                return Ok(best);
            }
        }
        for &mut played in moves {
            let next = self.play(node, ply, played);
            let answers_threats = answers_threats && steps == 0;
            best = best.max(-self.quiesce(
                &next,
                ply + 1,
                answers_threats,
                -beta,
                -alpha.max(best),
            )?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
