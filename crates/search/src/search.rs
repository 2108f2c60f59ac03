//! Principal-variation search.

mod deepening;
mod estimates;
mod ordering;
mod quiescence;
mod repetition;
mod selectivity;
mod static_score;
pub(crate) mod transposition;

use damka_rules::fast::{BitMove, Generator, MoveList, Node, Referee, Root, accelerated};
pub(crate) use deepening::{SearchPlan, SearchResult};

use self::{
    estimates::Estimates,
    ordering::{FromTo, History, MoveContext},
    repetition::Repetitions,
    selectivity::Outlook,
    transposition::{Bound, Probe, Table},
};
use crate::{
    budget::{Budget, Stopped},
    endgames::Endgames,
    evaluation::{Accumulator, Evaluation},
    score::{INFINITE, Score, is_decisive, win_at},
};

pub(crate) const MAX_DEPTH: i32 = 64;

/// Forced moves and captures carry a line beyond its depth, but never beyond this. It bounds the
/// stack, where every ply keeps a list of moves.
const MAX_PLY: usize = 96;

/// A position this deep that no earlier round came to is unlikely to matter, and loses a ply.
const MIN_UNSEEN_DEPTH: i32 = 8;

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub(crate) evaluation: &'a Evaluation,
    pub(crate) endgames: Option<&'a Endgames>,
    pub(crate) table: &'a Table,
}

/// What one thread keeps from search to search.
pub(crate) struct Memory {
    history: History,
    pub(crate) estimates: Estimates,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        Memory { history: History::new(), estimates: Estimates::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.history.clear();
        self.estimates.clear();
    }
}

/// The state of one thread's search.
pub(crate) struct Search<'a, G: Generator> {
    generator: G,
    referee: Referee,
    shared: Shared<'a>,
    budget: Budget<'a>,
    history: &'a mut History,
    estimates: &'a mut Estimates,
    accumulator: Accumulator<G::Bits>,
    repetitions: Repetitions,
    /// For each ply of the line being searched, the move that led to it.
    last_moves: [FromTo; MAX_PLY + 1],
    /// For each ply, the best line from there with its last move first.
    lines: [Vec<BitMove<G::Bits>>; MAX_PLY + 1],
}

impl<'a, G: Generator> Search<'a, G> {
    pub(crate) fn new(
        generator: G,
        root: &Root<'_, G::Bits>,
        shared: Shared<'a>,
        Memory { history, estimates }: &'a mut Memory,
        budget: Budget<'a>,
    ) -> Search<'a, G> {
        Search {
            generator,
            referee: root.referee,
            shared,
            budget,
            history,
            repetitions: Repetitions::new(root, MAX_PLY),
            estimates,
            accumulator: shared.evaluation.accumulator(),
            last_moves: [FromTo::NONE; MAX_PLY + 1],
            lines: [const { Vec::new() }; MAX_PLY + 1],
        }
    }

    /// The node at the next ply.
    #[inline(always)]
    fn play(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        played: BitMove<G::Bits>,
    ) -> Node<G::Bits> {
        self.last_moves[ply + 1] = FromTo::of(played);
        self.referee.play(self.generator, node, played)
    }

    /// The score of `node` if it lies between `alpha` and `beta`, and else a bound beyond them.
    #[inline(always)]
    fn search(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        if beta - alpha > 1 {
            self.lines[ply].clear();
        }
        if depth <= 0 || ply == MAX_PLY {
            self.quiesce(node, ply, true, alpha, beta)
        } else {
            self.shared.table.prefetch(node.hash());
            self.branch(node, ply, depth, alpha, beta)
        }
    }

    #[inline(never)]
    fn branch(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        accelerated(
            #[inline(always)]
            || self.try_moves(node, ply, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        mut depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.budget.spend_node()?;
        let position = node.position();
        let mut moves = MoveList::new();
        self.generator.generate(position, &mut moves);
        let moves = &mut *moves;
        let Some(&first) = moves.first() else { return Ok(self.end_score(node, ply)) };
        let plies_left = self.plies_left(node);
        if let Some(score) = self.exact_score(node, ply, plies_left) {
            return Ok(score);
        } else if alpha >= win_at(ply + 1) {
            // A win at least as quick is known already.
            return Ok(win_at(ply + 1));
        } else if beta <= -win_at(ply + 1) {
            return Ok(-win_at(ply + 1));
        }

        let principal = beta - alpha > 1;
        if moves.len() == 1 {
            // It costs no depth, so a combination is seen as early as its free moves allow.
            let next = self.play(node, ply, first);
            let score = -self.search(&next, ply + 1, depth, -beta, -alpha)?;
            if principal {
                self.extend_line(ply, first);
            }
            return Ok(score);
        }

        let probe = Probe { hash: node.hash(), ply, depth, plies_left };
        // Estimating first gives the table's entry time to arrive.
        let is_estimated = !principal && !first.is_capture();
        let static_score = is_estimated.then(
            #[inline(always)]
            || self.estimate(node, plies_left, moves.len()),
        );
        let known = self.shared.table.get(&probe);
        if !principal {
            if let Some(score) = known.and_then(|entry| entry.settles(&probe, alpha, beta)) {
                return Ok(score);
            }
            if let Some(score) = self.cut(node, &probe, known, static_score, beta)? {
                return Ok(score);
            }
        }

        let context = MoveContext { side: position.turn(), last: self.last_moves[ply] };
        let mut best_move = known.map_or(FromTo::NONE, |entry| entry.best());
        if best_move == FromTo::NONE || !best_move.move_to_front(moves) {
            self.history.pick(context, moves);
            depth -= i32::from(known.is_none() && depth >= MIN_UNSEEN_DEPTH);
        }
        let shortfall = static_score.map_or(0, |estimate| alpha - estimate);
        let outlook = Outlook { context, depth, principal, shortfall };
        let (mut best, mut bound) = (-INFINITE, Bound::AtMost);
        for index in 0..moves.len() {
            if index == 1 {
                self.history.sort(context, &mut moves[1..]);
            }
            let played = moves[index];
            let next = self.play(node, ply, played);
            let floor = alpha.max(best);
            let score = if index == 0 {
                -self.search(&next, ply + 1, depth - 1, -beta, -floor)?
            } else if !is_decisive(best)
                && !is_decisive(alpha)
                && self.is_futile(outlook, played, &next)
            {
                continue;
            } else {
                let reduction = self.reduction(outlook, played, &next, index);
                self.search_later_move(&next, ply + 1, depth - 1, reduction, floor, beta)?
            };
            best = best.max(score);
            if score > floor {
                (best_move, bound) = (FromTo::of(played), Bound::Exact);
                if principal {
                    self.extend_line(ply, played);
                }
            }
            if score >= beta {
                self.history.reward(context, played, &moves[..index], depth);
                bound = Bound::AtLeast;
                break;
            }
        }
        self.shared.table.put(&Probe { depth, ..probe }, best, bound, best_move);
        Ok(best)
    }

    /// Scores the move that led to `next`, for the side that made it. It is expected not to beat
    /// `alpha`, so it gets a cheap search first and a full one only if it does.
    #[inline(always)]
    fn search_later_move(
        &mut self,
        next: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut score = -self.search(next, ply, depth - reduction, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.search(next, ply, depth, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.search(next, ply, depth, -beta, -alpha)?;
        }
        Ok(score)
    }

    /// Makes the best line at `ply` this move and the one that was found after it.
    fn extend_line(&mut self, ply: usize, played: BitMove<G::Bits>) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(played);
        self.lines[ply + 1].clear();
    }
}
