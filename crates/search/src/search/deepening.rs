//! The root: one ply deeper each round, until the depth or the budget is used up.

use std::cmp::Reverse;

use damka_rules::fast::{BitMove, Generator, MoveList, Node};

use super::Search;
use crate::{
    budget::Spent,
    score::{INFINITE, Score, is_decisive, plies_to_end},
    whim::Whim,
};

/// How far the score is expected to move from one round to the next.
const ASPIRATION: Score = 16;
const MIN_ASPIRATION_DEPTH: i32 = 4;

/// What a search came to.
pub(crate) struct Finding<B> {
    pub(crate) best: BitMove<B>,
    pub(crate) score: Score,
    pub(crate) depth: i32,
    pub(crate) nodes: u64,
}

/// A legal move at the root.
struct Candidate<B> {
    played: BitMove<B>,
    next: Node<B>,
    /// It stays current only for the leader.
    score: Score,
    /// Added to the score in choosing, unless the result is forced: no whim puts off a win.
    liking: Score,
}

impl<B> Candidate<B> {
    fn appeal(&self) -> Score {
        if is_decisive(self.score) { self.score } else { self.score + self.liking }
    }

    /// The score that this move has to exceed to be chosen over `leader`.
    fn bar(&self, leader: &Candidate<B>) -> Score {
        if is_decisive(leader.score) { leader.score } else { leader.appeal() - self.liking }
    }
}

impl<G: Generator> Search<'_, G> {
    /// Searches `root`, which must have a legal move.
    pub(crate) fn run(
        mut self,
        root: &Node<G::Bits>,
        max_depth: i32,
        whim: &mut Whim,
    ) -> Finding<G::Bits> {
        let mut candidates = self.glance(root, whim);
        let mut depth = 0;
        while depth < max_depth && self.deepen(&mut candidates, depth + 1).is_ok() {
            depth += 1;
            if plies_to_end(candidates[0].score).is_some_and(|plies| plies as i32 <= depth) {
                break;
            }
        }
        let Candidate { played: best, score, .. } = candidates[0];
        Finding { best, score, depth, nodes: self.budget.nodes() }
    }

    /// Ranks the moves by how the board looks right after each. It takes nothing from the budget,
    /// so there is always an answer.
    fn glance(&mut self, root: &Node<G::Bits>, whim: &mut Whim) -> Vec<Candidate<G::Bits>> {
        let mut moves = MoveList::new();
        self.generator.generate(root.position(), &mut moves);
        let mut candidates = Vec::with_capacity(moves.len());
        for &played in &moves {
            let next = self.referee.play(self.generator, root, played);
            let score = -self.verdict(&next, 1).unwrap_or_else(|| self.estimate(&next));
            candidates.push(Candidate { played, next, score, liking: whim.liking() });
        }
        rank(&mut candidates);
        candidates
    }

    /// One round. The leader is always first, so a round that is cut short still counts.
    fn deepen(&mut self, candidates: &mut [Candidate<G::Bits>], depth: i32) -> Result<(), Spent> {
        candidates[0].score = self.aspire(&candidates[0], depth)?;
        for index in 1..candidates.len() {
            let Candidate { played, next, .. } = candidates[index];
            let bar = candidates[index].bar(&candidates[0]);
            let reduction = self.reduction(played, &next, index, depth, true);
            let score = self.challenge(&next, 1, depth - 1, reduction, bar, INFINITE)?;
            if score > bar {
                candidates[index].score = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The leader's exact score, sought first in a narrow window around its last one.
    fn aspire(&mut self, leader: &Candidate<G::Bits>, depth: i32) -> Result<Score, Spent> {
        let mut width = if depth < MIN_ASPIRATION_DEPTH { 2 * INFINITE } else { ASPIRATION };
        let (mut alpha, mut beta) = (leader.score - width, leader.score + width);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = -self.search(&leader.next, 1, depth - 1, -beta, -alpha)?;
            width *= 3;
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Ok(score);
            }
            width = width.min(2 * INFINITE);
        }
    }
}

/// Outside the search, so that the sort is compiled for each word and not for each generator.
fn rank<B>(candidates: &mut [Candidate<B>]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
}
