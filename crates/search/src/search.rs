//! Principal-variation search.

mod deepening;
mod quiescence;
mod selectivity;
mod verdict;

use damka_rules::fast::{BitMove, Generator, MoveList, Node, Referee, Root, accelerated};
pub(crate) use deepening::{Finding, Plan};

use crate::{
    budget::{Budget, Spent},
    endgames::Endgames,
    evaluation::{Evaluation, layout::Tally},
    ordering::{Ends, History, Occasion},
    repetition::Trail,
    score::{INFINITE, Score, win_at},
    transposition::{Bound, Table, Visit},
};

pub(crate) const MAX_DEPTH: i32 = 64;

/// Forced moves and captures carry a line beyond its depth, but never beyond this. It bounds the
/// stack, where every ply keeps a list of moves.
const MAX_PLY: usize = 96;

/// A position this deep that no earlier round came to is unlikely to matter, and loses a ply.
const MIN_UNCHARTED_DEPTH: i32 = 9;

/// What the threads of one search share.
#[derive(Clone, Copy)]
pub(crate) struct Knowledge<'a> {
    pub(crate) evaluation: &'a Evaluation,
    pub(crate) endgames: Option<&'a Endgames>,
    pub(crate) table: &'a Table,
}

/// The state of one thread's search.
pub(crate) struct Search<'a, G: Generator> {
    generator: G,
    referee: Referee,
    knowledge: Knowledge<'a>,
    budget: Budget<'a>,
    history: &'a mut History,
    trail: Trail,
    /// For each ply of the line being searched: its tally, and the move that led to it.
    tallies: [Tally; MAX_PLY + 1],
    arrivals: [Ends; MAX_PLY + 1],
    /// For each ply, the best line from there with its last move first.
    lines: [Vec<BitMove<G::Bits>>; MAX_PLY + 1],
}

impl<'a, G: Generator> Search<'a, G> {
    pub(crate) fn new(
        generator: G,
        root: &Root<'_, G::Bits>,
        knowledge: Knowledge<'a>,
        history: &'a mut History,
        budget: Budget<'a>,
    ) -> Search<'a, G> {
        Search {
            generator,
            referee: root.referee,
            knowledge,
            budget,
            history,
            trail: Trail::new(root, MAX_PLY),
            tallies: [knowledge.evaluation.layout.tally(root.node.position()); MAX_PLY + 1],
            arrivals: [Ends::NONE; MAX_PLY + 1],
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
        let layout = &self.knowledge.evaluation.layout;
        self.tallies[ply + 1] = layout.after(self.tallies[ply], node.position(), played);
        self.arrivals[ply + 1] = Ends::of(played);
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
    ) -> Result<Score, Spent> {
        if beta - alpha > 1 {
            self.lines[ply].clear();
        }
        if depth <= 0 || ply == MAX_PLY {
            self.quiesce(node, ply, true, alpha, beta)
        } else {
            self.knowledge.table.expect(node.hash());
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
    ) -> Result<Score, Spent> {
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
    ) -> Result<Score, Spent> {
        self.budget.spend_node()?;
        let position = node.position();
        let mut moves = MoveList::new();
        self.generator.generate(position, &mut moves);
        let moves = &mut *moves;
        let Some(&first) = moves.first() else { return Ok(self.end_score(node, ply)) };
        let plies_left = self.plies_left(node);
        if let Some(score) = self.verdict(node, ply, plies_left) {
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

        let visit = Visit { hash: node.hash(), ply, depth, plies_left };
        // Estimating first gives the table's entry time to arrive.
        let is_judged = !principal && !first.is_capture();
        let look = is_judged.then(
            #[inline(always)]
            || self.estimate(node, ply, plies_left, moves.len()),
        );
        let known = self.knowledge.table.get(&visit);
        if !principal {
            if let Some(score) = known.and_then(|entry| entry.settles(&visit, alpha, beta)) {
                return Ok(score);
            }
            if let Some(score) = self.cut(node, &visit, known, look, beta)? {
                return Ok(score);
            }
        }

        let occasion = Occasion { side: position.turn(), last: self.arrivals[ply] };
        let mut best_move = known.map_or(Ends::NONE, |entry| entry.best());
        if best_move == Ends::NONE || !best_move.lead(moves) {
            self.history.pick(occasion, moves);
            depth -= i32::from(known.is_none() && depth >= MIN_UNCHARTED_DEPTH);
        }
        let (mut best, mut bound) = (-INFINITE, Bound::AtMost);
        for index in 0..moves.len() {
            if index == 1 {
                self.history.sort(occasion, &mut moves[1..]);
            }
            let played = moves[index];
            let next = self.play(node, ply, played);
            let floor = alpha.max(best);
            let score = if index == 0 {
                -self.search(&next, ply + 1, depth - 1, -beta, -floor)?
            } else {
                let reduction = self.reduction(occasion, played, &next, index, depth, principal);
                self.challenge(&next, ply + 1, depth - 1, reduction, floor, beta)?
            };
            best = best.max(score);
            if score > floor {
                (best_move, bound) = (Ends::of(played), Bound::Exact);
                if principal {
                    self.extend_line(ply, played);
                }
            }
            if score >= beta {
                self.history.credit(occasion, played, &moves[..index], depth);
                bound = Bound::AtLeast;
                break;
            }
        }
        self.knowledge.table.put(&Visit { depth, ..visit }, best, bound, best_move);
        Ok(best)
    }

    /// Scores the move that led to `next`, for the side that made it. It is expected not to beat
    /// `alpha`, so it gets a cheap search first and a full one only if it does.
    #[inline(always)]
    fn challenge(
        &mut self,
        next: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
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
