//! The result of a search: the best lines and their scores.

use std::time::Duration;

use damka_rules::{
    Move, Position, Side,
    work::{self, Allowance, POSITION_STEPS},
};

use crate::{Endgames, book::BookMove, endgames::Verdict, search::SearchResult};

/// The best lines that a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The best first. There is at least one.
    pub lines: Vec<Line>,
    /// Each side's score in the best line, in the order of the variant's sides.
    pub scores: Vec<(Side, i32)>,
    /// The rounds that were finished, each a ply deeper; zero if no reply was looked at.
    pub depth: u32,
    /// The positions searched.
    pub nodes: u64,
    /// The time that it took, by the clock that limited it.
    pub time: Duration,
}

/// A move and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// At least one.
    pub moves: Vec<Move>,
    /// What the first is worth to the side that plays it, in about hundredths of a man. See also
    /// [`plies_to_end`](crate::plies_to_end) and [`expected_result`](crate::expected_result).
    pub score: i32,
    /// Whether the position is in the endgame tables, and the move draws. Wins show in the score, from
    /// [`TABLE_WIN`](crate::TABLE_WIN) up.
    pub is_drawn: bool,
}

impl Analysis {
    /// The best line's score for this side, or with none for the side to move.
    pub fn score_for(&self, side: Option<Side>) -> i32 {
        self.scores
            .iter()
            .find(|scored| Some(scored.0) == side)
            .map_or(self.score(), |found| found.1)
    }

    pub(crate) fn new(
        root: &Position,
        result: &SearchResult,
        tables: Option<&Endgames>,
    ) -> Analysis {
        // A report comes in the middle of a search, whose allowance may be nearly spent.
        let _allowance = Allowance::open(u64::MAX);
        let legal = root.legal_moves();
        let tables = tables.filter(|tables| tables.look_up(root).is_some());
        // A line ends where the board is too crowded to find its next move.
        let line = |(score, moves): &(i32, Vec<_>)| {
            let first = legal.iter().find(|legal| legal.to_bits::<u128>() == moves[0]);
            let first = first.expect("a line begins with a legal move");
            let replies = moves[1..].iter().scan(root.after(first), |position, &bits| {
                let reply = work::within(POSITION_STEPS, || position.move_from_bits(bits));
                let played = reply.result??;
                *position = position.after(&played);
                Some(played)
            });
            let verdict = tables.and_then(|tables| tables.look_up(&root.after(first)));
            let moves = [first.clone()].into_iter().chain(replies).collect();
            Line { moves, score: *score, is_drawn: verdict == Some(Verdict::Draw) }
        };
        let &SearchResult { depth, nodes, time, .. } = result;
        let scores = match result.of_three {
            Some(scores) => Side::ALL.into_iter().zip(scores).collect(),
            None => scores_of_two(root, result.lines[0].0),
        };
        Analysis { lines: result.lines.iter().map(line).collect(), scores, depth, nodes, time }
    }

    pub(crate) fn of_book(root: &Position, &BookMove { ref played, score }: &BookMove) -> Analysis {
        Analysis {
            lines: vec![Line { moves: vec![played.clone()], score, is_drawn: false }],
            scores: scores_of_two(root, score),
            depth: 0,
            nodes: 0,
            time: Duration::ZERO,
        }
    }

    /// The move to play.
    pub fn best(&self) -> &Move {
        &self.lines[0].moves[0]
    }

    /// The score of that move.
    pub fn score(&self) -> i32 {
        self.lines[0].score
    }
}

/// What one side gains, the other loses.
fn scores_of_two(root: &Position, for_mover: i32) -> Vec<(Side, i32)> {
    let scored = |&side: &Side| (side, if side == root.turn() { for_mover } else { -for_mover });
    root.variant().sides().iter().map(scored).collect()
}
