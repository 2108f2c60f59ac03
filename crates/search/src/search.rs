//! Principal-variation search.

mod deepening;
mod quiescence;
mod selectivity;

use damka_rules::fast::{Generator, MoveList, Node, Referee, Root};

use crate::{
    budget::{Budget, Spent},
    evaluation::Evaluator,
    ordering::{Ends, History},
    repetition::Trail,
    score::{DRAW, INFINITE, Score, win_at},
    transposition::{Bound, Table, Visit},
};

pub(crate) const MAX_DEPTH: i32 = 64;

/// Forced moves and captures carry a line beyond its depth, but never beyond this. It bounds the
/// stack, where every ply keeps a list of moves.
const MAX_PLY: usize = 96;

/// The state of one search.
pub(crate) struct Search<'a, G: Generator> {
    generator: G,
    referee: Referee,
    evaluator: &'a Evaluator<G::Bits>,
    budget: Budget<'a>,
    table: Table,
    history: History,
    trail: Trail,
}

impl<'a, G: Generator> Search<'a, G> {
    pub(crate) fn new(
        generator: G,
        root: &Root<'_, G::Bits>,
        evaluator: &'a Evaluator<G::Bits>,
        budget: Budget<'a>,
    ) -> Search<'a, G> {
        Search {
            generator,
            referee: root.referee,
            evaluator,
            table: Table::for_nodes(budget.max_nodes()),
            budget,
            history: History::new(),
            trail: Trail::new(root, MAX_PLY),
        }
    }

    /// The score of `node` if it lies between `alpha` and `beta`, and else a bound beyond them.
    fn search(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.spend_node()?;
        if let Some(score) = self.verdict(node, ply) {
            Ok(score)
        } else if ply == MAX_PLY {
            Ok(self.estimate(node))
        } else if alpha >= win_at(ply + 1) {
            // A win at least as quick is known already.
            Ok(win_at(ply + 1))
        } else if beta <= -win_at(ply + 1) {
            Ok(-win_at(ply + 1))
        } else if depth <= 0 {
            self.quiesce(node, ply, depth, alpha, beta)
        } else {
            self.branch(node, ply, depth, alpha, beta)
        }
    }

    fn branch(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let principal = beta - alpha > 1;
        let visit = Visit { hash: node.hash(), ply, depth, plies_left: self.plies_left(node) };
        let known = self.table.get(visit.hash);
        if !principal && let Some(score) = known.and_then(|it| it.settles(&visit, alpha, beta)) {
            return Ok(score);
        }

        let mut moves = MoveList::new();
        self.generator.generate(node.position(), &mut moves);
        let moves = &mut *moves;
        if let [forced] = *moves {
            // It costs no depth, so a combination is seen as early as its free moves allow.
            let next = self.referee.play(self.generator, node, forced);
            return Ok(-self.search(&next, ply + 1, depth, -beta, -alpha)?);
        }
        if !principal && let Some(score) = self.shallow_cut(node, ply, depth, beta)? {
            return Ok(score);
        }

        let side = node.position().turn();
        let mut best_move = known.and_then(|entry| entry.best);
        // The remembered move often refutes the line by itself, and then the rest need no sorting.
        let sort_from = usize::from(best_move.is_some_and(|ends| ends.lead(moves)));
        let (mut best, mut bound) = (-INFINITE, Bound::AtMost);
        for index in 0..moves.len() {
            if index == sort_from {
                self.history.sort(side, &mut moves[index..]);
            }
            let played = moves[index];
            let next = self.referee.play(self.generator, node, played);
            let floor = alpha.max(best);
            let score = if index == 0 {
                -self.search(&next, ply + 1, depth - 1, -beta, -floor)?
            } else {
                let reduction = self.reduction(played, &next, index, depth, principal);
                self.challenge(&next, ply + 1, depth - 1, reduction, floor, beta)?
            };
            best = best.max(score);
            if score > floor {
                (best_move, bound) = (Some(Ends::of(played)), Bound::Exact);
            }
            if score >= beta {
                self.history.credit(side, played, &moves[..index], depth);
                bound = Bound::AtLeast;
                break;
            }
        }
        self.table.put(&visit, best, bound, best_move);
        Ok(best)
    }

    /// Scores the move that led to `next`, for the side that made it. It is expected not to beat
    /// `alpha`, so it gets a cheap search first and a full one only if it does.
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

    /// The score of a position in which the game is over. A win comes before any draw.
    #[inline]
    fn verdict(&mut self, node: &Node<G::Bits>, ply: usize) -> Option<Score> {
        let position = node.position();
        if !self.generator.has_moves(position) {
            let won = self.referee.winner(position) == position.turn();
            return Some(if won { win_at(ply) } else { -win_at(ply) });
        }
        (self.referee.is_drawn(node) || self.trail.enter(node, ply)).then_some(DRAW)
    }

    fn estimate(&self, node: &Node<G::Bits>) -> Score {
        self.evaluator.evaluate(node, self.referee.nearest_draw(node))
    }

    fn plies_left(&self, node: &Node<G::Bits>) -> u8 {
        let countdown = self.referee.nearest_draw(node);
        countdown.and_then(|countdown| countdown.plies.try_into().ok()).unwrap_or(u8::MAX)
    }
}
