//! The root: one ply deeper each round, until the depth or the budget is used up.

use std::{cmp::Reverse, time::Duration};

use damka_rules::fast::{BitMove, Bits, Generator, MoveList, Node};

use super::Search;
use crate::{
    budget::Spent,
    ordering::{Ends, Occasion},
    score::{INFINITE, MAN, Score, is_decisive, plies_to_end},
    whim::Whim,
};

/// How far the score is expected to move from one round to the next.
const ASPIRATION: Score = 10;
const MIN_ASPIRATION_DEPTH: i32 = 4;

/// What to search for.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) depth: i32,
    /// How many of the best moves get exact scores.
    pub(crate) lines: usize,
    /// No round is begun after so many nodes.
    pub(crate) enough_nodes: u64,
    pub(crate) whim: Whim,
}

/// What a search has come to.
pub(crate) struct Finding {
    /// The best first, each with at least one move.
    pub(crate) lines: Vec<(Score, Vec<BitMove<u128>>)>,
    /// Each side's score in the best line, where there are three.
    pub(crate) of_three: Option<[Score; 3]>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) time: Duration,
}

/// A legal move at the root.
struct Candidate<B> {
    played: BitMove<B>,
    /// These two stay current only for the leaders. The line has its last move first.
    score: Score,
    replies: Vec<BitMove<B>>,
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
    /// Searches `root`, which must have a legal move, and reports after each round if asked to.
    pub(crate) fn run(
        &mut self,
        root: &Node<G::Bits>,
        mut plan: Plan,
        mut report: Option<&mut dyn FnMut(&Finding)>,
    ) -> Finding {
        let mut candidates = self.glance(root, &mut plan.whim);
        let lines = plan.lines.clamp(1, candidates.len());
        let (mut depth, mut doubt) = (0, 1.0);
        let mut whole = self.finding(&candidates[..lines], depth);
        while depth < plan.depth && self.budget.nodes() < plan.enough_nodes {
            let (leader, score) = (candidates[0].played, candidates[0].score);
            let round =
                (0..lines).try_for_each(|at| self.deepen(root, &mut candidates[at..], depth + 1));
            if round.is_err() || self.budget.is_cut() {
                break;
            }
            depth += 1;
            rank(&mut candidates[..lines]);
            if lines > 1 || report.is_some() {
                whole = self.finding(&candidates[..lines], depth);
            }
            if let Some(report) = &mut report {
                report(&whole);
            }
            let is_shaken = candidates[0].played != leader || candidates[0].score < score - MAN / 8;
            doubt = if is_shaken { 2.0 } else { f32::max(0.6, 0.8 * doubt) };
            // Reductions may have hidden a quicker win until the depth is well past this one.
            let is_settled = |line: &Candidate<_>| {
                plies_to_end(line.score).is_some_and(|plies| 2 * plies as i32 <= depth)
            };
            if candidates[..lines].iter().all(is_settled) || !self.budget.allows_round(doubt) {
                break;
            }
        }
        let latest = self.finding(&candidates[..lines], depth);
        // A round that was cut short leaves several lines with scores that can't be compared.
        if lines > 1 { Finding { lines: whole.lines, ..latest } } else { latest }
    }

    fn finding(&self, leaders: &[Candidate<G::Bits>], depth: i32) -> Finding {
        Finding {
            lines: leaders.iter().map(line).collect(),
            of_three: None,
            depth: depth.unsigned_abs(),
            nodes: self.budget.nodes(),
            time: self.budget.elapsed(),
        }
    }

    /// Ranks the moves by how the board looks right after each. It takes nothing from the budget,
    /// so there is always an answer.
    fn glance(&mut self, root: &Node<G::Bits>, whim: &mut Whim) -> Vec<Candidate<G::Bits>> {
        let mut moves = MoveList::new();
        self.generator.generate(root.position(), &mut moves);
        let mut candidates = Vec::with_capacity(moves.len());
        for &played in &moves {
            let next = self.play(root, 0, played);
            let (steps, plies_left) =
                (self.generator.count_steps(next.position()), self.plies_left(&next));
            let score = if self.generator.has_moves(next.position()) {
                let verdict = self.verdict(&next, 1, plies_left);
                verdict.unwrap_or_else(|| self.estimate(&next, 1, plies_left, steps))
            } else {
                self.end_score(&next, 1)
            };
            let (replies, liking) = (Vec::new(), whim.liking());
            candidates.push(Candidate { played, score: -score, replies, liking });
        }
        rank(&mut candidates);
        candidates
    }

    /// One round. The leader is always first, so a round that is cut short still counts.
    fn deepen(
        &mut self,
        root: &Node<G::Bits>,
        candidates: &mut [Candidate<G::Bits>],
        depth: i32,
    ) -> Result<(), Spent> {
        let next = self.play(root, 0, candidates[0].played);
        candidates[0].score = self.aspire(&next, candidates[0].score, depth)?;
        candidates[0].replies.clone_from(&self.lines[1]);
        let occasion = Occasion { side: root.position().turn(), last: Ends::NONE };
        for index in 1..candidates.len() {
            let (played, bar) = (candidates[index].played, candidates[index].bar(&candidates[0]));
            let next = self.play(root, 0, played);
            let reduction = self.reduction(occasion, played, &next, index, depth, true);
            if self.challenge(&next, 1, depth - 1, reduction, bar, bar + 1)? <= bar {
                continue;
            }
            let score = self.aspire(&next, bar + ASPIRATION, depth)?;
            if score > bar {
                candidates[index].score = score;
                candidates[index].replies.clone_from(&self.lines[1]);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The exact score of the move that led to `next`, sought first in a window around `guess`.
    fn aspire(&mut self, next: &Node<G::Bits>, guess: Score, depth: i32) -> Result<Score, Spent> {
        let mut width =
            if depth < MIN_ASPIRATION_DEPTH { 2 * INFINITE } else { ASPIRATION + guess.abs() / 16 };
        let (mut alpha, mut beta) = (guess - width, guess + width);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = -self.search(next, 1, depth - 1, -beta, -alpha)?;
            width = (2 * width).min(2 * INFINITE);
            if score <= alpha {
                alpha = score - width;
            } else if score >= beta {
                beta = score + width;
            } else {
                return Ok(score);
            }
        }
    }
}

// These are outside the search, so that they are compiled for each word and not for each generator.

fn rank<B>(candidates: &mut [Candidate<B>]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
}

fn line<B: Bits>(candidate: &Candidate<B>) -> (Score, Vec<BitMove<u128>>) {
    let moves = [&candidate.played].into_iter().chain(candidate.replies.iter().rev());
    (candidate.score, moves.map(|played| played.cast()).collect())
}
