//! Scores that take no search: ends of games, endgame tables, and the evaluation.

use damka_rules::fast::{Generator, Node};

use super::Search;
use crate::{
    endgames::{self, Fate},
    score::{DRAW, MAN, Score, win_at},
};

/// A win in the tables that a count may yet cut short, less its plies.
const LIKELY_WIN: Score = 100 * MAN;

/// A lead starts to melt this many plies before a count draws the game.
const MELTING_PLIES: i32 = 32;

/// Each idle ply takes one part in this many off a lead.
const PATIENCE: i32 = 256;

impl<G: Generator> Search<'_, G> {
    /// The score of a position without a move. A win comes before any draw.
    #[inline(always)]
    pub(super) fn end_score(&self, node: &Node<G::Bits>, ply: usize) -> Score {
        let position = node.position();
        if self.referee.winner(position) == position.turn() { win_at(ply) } else { -win_at(ply) }
    }

    #[inline(always)]
    pub(super) fn plies_left(&self, node: &Node<G::Bits>) -> u8 {
        self.referee.nearest_draw(node).map_or(u8::MAX, |count| count.plies.min(255) as u8)
    }

    /// The exact score of a position that has a move, if it is a draw or the tables settle it.
    #[inline(always)]
    pub(super) fn verdict(
        &mut self,
        node: &Node<G::Bits>,
        ply: usize,
        plies_left: u8,
    ) -> Option<Score> {
        if plies_left == 0 || self.trail.enter(node, ply) {
            return Some(DRAW);
        }
        // The tables know nothing of counts, which can only turn their wins into draws.
        let is_in_time = |plies: u8| {
            plies <= plies_left
                && self.referee.shortest_count().is_none_or(|count| count >= plies.into())
        };
        match self.fate(node, ply)? {
            Fate::Draw => Some(DRAW),
            Fate::Win(plies) => is_in_time(plies).then(|| win_at(ply + usize::from(plies))),
            Fate::Loss(plies) => is_in_time(plies).then(|| -win_at(ply + usize::from(plies))),
        }
    }

    #[inline(always)]
    fn fate(&self, node: &Node<G::Bits>, ply: usize) -> Option<Fate> {
        let endgames = self.knowledge.endgames?;
        (self.tallies[ply].pieces() <= endgames::MAX_PIECES).then(|| endgames.fate(node.position()))
    }

    /// What the position looks like for the side to move, which has so many `steps`.
    #[inline(always)]
    pub(super) fn estimate(
        &self,
        node: &Node<G::Bits>,
        ply: usize,
        plies_left: u8,
        steps: usize,
    ) -> Score {
        // One that looks too slow is still better than a draw: a count may start afresh on the way.
        let hope = |plies: u8| {
            let ceiling = if plies <= plies_left { LIKELY_WIN } else { 3 * MAN };
            ceiling - Score::from(plies)
        };
        match self.fate(node, ply) {
            Some(Fate::Win(plies)) => return hope(plies),
            Some(Fate::Loss(plies)) => return -hope(plies),
            _ => {}
        }
        let position = node.position();
        let steps = [steps, self.generator.count_steps(&position.passed())];
        let score = self.knowledge.evaluation.of(position, &self.tallies[ply], steps);
        fade(score, node.idle_plies(), plies_left)
    }
}

/// Shrinks a lead while nothing is done with it, which makes the side ahead get on.
#[inline(always)]
fn fade(score: Score, idle_plies: u32, plies_left: u8) -> Score {
    let left = MELTING_PLIES.min(plies_left.into());
    if idle_plies == 0 && left == MELTING_PLIES {
        return score;
    }
    let idle = (idle_plies as i32).min(PATIENCE / 2);
    // Half is kept to the end: the search sees the draw itself, and must not buy time too dearly.
    score * (PATIENCE - idle) / PATIENCE * (MELTING_PLIES + left) / (2 * MELTING_PLIES)
}
