//! Iterative deepening: each round goes a ply deeper, until the depth or the budget is used up.

use std::{cmp::Reverse, time::Duration};

use damka_rules::fast::{BitMove, Bits, Generator, MoveList, Node};

use super::{
    Search,
    ordering::{FromTo, MoveContext},
    selectivity::Outlook,
};
use crate::{
    budget::Stopped,
    noise::Noise,
    score::{INFINITE, MAN, Score, is_decisive, plies_to_end},
};

/// How far the score is expected to move from one round to the next.
const ASPIRATION: Score = 12;
const MIN_ASPIRATION_DEPTH: i32 = 4;

/// What to search for.
#[derive(Clone)]
pub(crate) struct SearchPlan {
    pub(crate) depth: i32,
    /// How many of the best moves get exact scores.
    pub(crate) lines: usize,
    /// No round is begun after so many nodes.
    pub(crate) enough_nodes: u64,
    pub(crate) noise: Noise,
}

/// The best lines so far, in the moves of the generator.
pub(crate) struct SearchResult {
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
    /// Added to the score in choosing, unless the result is forced: noise never delays a win.
    bonus: Score,
}

impl<B> Candidate<B> {
    fn noisy_score(&self) -> Score {
        if is_decisive(self.score) { self.score } else { self.score + self.bonus }
    }

    /// The score that this move has to exceed to be chosen over `leader`.
    fn threshold(&self, leader: &Candidate<B>) -> Score {
        if is_decisive(leader.score) { leader.score } else { leader.noisy_score() - self.bonus }
    }
}

impl<G: Generator> Search<'_, G> {
    /// Searches `root`, which must have a legal move, and reports after each round if asked to.
    pub(crate) fn run(
        &mut self,
        root: &Node<G::Bits>,
        mut plan: SearchPlan,
        mut report: Option<&mut dyn FnMut(&SearchResult)>,
    ) -> SearchResult {
        let mut candidates = self.rank_statically(root, &mut plan.noise);
        let lines = plan.lines.clamp(1, candidates.len());
        let (mut depth, mut time_factor) = (0, 1.0);
        let mut whole = self.result(&candidates[..lines], depth);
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
                whole = self.result(&candidates[..lines], depth);
            }
            if let Some(report) = &mut report {
                report(&whole);
            }
            let is_unstable =
                candidates[0].played != leader || candidates[0].score < score - MAN / 8;
            time_factor = if is_unstable { 2.0 } else { f32::max(0.6, 0.8 * time_factor) };
            // Reductions may have hidden a quicker win until the depth is well past this one.
            let is_settled = |line: &Candidate<_>| {
                plies_to_end(line.score).is_some_and(|plies| 2 * plies as i32 <= depth)
            };
            if candidates[..lines].iter().all(is_settled) || !self.budget.allows_round(time_factor)
            {
                break;
            }
        }
        let latest = self.result(&candidates[..lines], depth);
        // A round that was cut short leaves several lines with scores that can't be compared.
        if lines > 1 { SearchResult { lines: whole.lines, ..latest } } else { latest }
    }

    fn result(&self, leaders: &[Candidate<G::Bits>], depth: i32) -> SearchResult {
        SearchResult {
            lines: leaders.iter().map(line).collect(),
            of_three: None,
            depth: depth.unsigned_abs(),
            nodes: self.budget.nodes(),
            time: self.budget.elapsed(),
        }
    }

    /// Ranks the moves by how the board looks right after each. It takes nothing from the budget,
    /// so there is always an answer.
    fn rank_statically(
        &mut self,
        root: &Node<G::Bits>,
        noise: &mut Noise,
    ) -> Vec<Candidate<G::Bits>> {
        let mut moves = MoveList::new();
        self.generator.generate(root.position(), &mut moves);
        let mut candidates = Vec::with_capacity(moves.len());
        for &played in &moves {
            let next = self.play(root, 0, played);
            let (steps, plies_left) =
                (self.generator.count_steps(next.position()), self.plies_left(&next));
            let score = if self.generator.has_moves(next.position()) {
                let exact_score = self.exact_score(&next, 1, plies_left);
                exact_score.unwrap_or_else(|| self.estimate(&next, plies_left, steps))
            } else {
                self.end_score(&next, 1)
            };
            let (replies, bonus) = (Vec::new(), noise.bonus(played.from(), played.to()));
            candidates.push(Candidate { played, score: -score, replies, bonus });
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
    ) -> Result<(), Stopped> {
        let next = self.play(root, 0, candidates[0].played);
        candidates[0].score = self.search_with_aspiration(&next, candidates[0].score, depth)?;
        candidates[0].replies.clone_from(&self.lines[1]);
        let context = MoveContext { side: root.position().turn(), last: FromTo::NONE };
        let outlook = Outlook { context, depth, principal: true, shortfall: 0 };
        for index in 1..candidates.len() {
            let (played, threshold) =
                (candidates[index].played, candidates[index].threshold(&candidates[0]));
            let next = self.play(root, 0, played);
            let reduction = self.reduction(outlook, played, &next, index);
            if self.search_later_move(&next, 1, depth - 1, reduction, threshold, threshold + 1)?
                <= threshold
            {
                continue;
            }
            let score = self.search_with_aspiration(&next, threshold + ASPIRATION, depth)?;
            if score > threshold {
                candidates[index].score = score;
                candidates[index].replies.clone_from(&self.lines[1]);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The exact score of the move that led to `next`, sought first in a window around `guess`.
    fn search_with_aspiration(
        &mut self,
        next: &Node<G::Bits>,
        guess: Score,
        depth: i32,
    ) -> Result<Score, Stopped> {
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
    candidates.sort_by_key(|candidate| Reverse(candidate.noisy_score()));
}

fn line<B: Bits>(candidate: &Candidate<B>) -> (Score, Vec<BitMove<u128>>) {
    let moves = [&candidate.played].into_iter().chain(candidate.replies.iter().rev());
    (candidate.score, moves.map(|played| played.cast()).collect())
}
