//! A position together with the moves that led to it.

use crate::{
    DrawCountdown, DrawRules, Move, Outcome, Position, Reason, Variant,
    fast::{BitPosition, Bits, Generator, Node, Referee, Root, Visit, Visitor},
};

/// A game from its start, with the counts that draws depend on.
///
/// It keeps the moves and only the latest position, so a game of a hundred plies takes about 4 KB.
#[derive(Clone, Debug)]
pub struct Game {
    start: BitPosition<u128>,
    draw_rules: DrawRules,
    moves: Vec<Move>,
    position: Position,
    node: Node<u128>,
    /// The hashes of the earlier positions that could come again, oldest first.
    history: Vec<u64>,
    outcome: Option<Outcome>,
}

/// A position from which no game can start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A game cannot start from this position, because {}.", explain(self.reason))]
pub struct AlreadyOver {
    /// The rule by which it is over.
    pub reason: Reason,
}

fn explain(reason: Reason) -> &'static str {
    match reason {
        Reason::NoPieces => "a side has no pieces",
        Reason::NoMoves => "the side to move has no legal move",
        Reason::FirstKing => "it has a king, and the first king wins",
        Reason::BiyCaptured => "a side has no biy",
        Reason::Repetition | Reason::NoProgress | Reason::Ending => "it is already a draw",
    }
}

impl Game {
    /// A game that starts from `position`, with every draw count at zero.
    pub fn new(position: Position, draw_rules: DrawRules) -> Result<Game, AlreadyOver> {
        let start = *position.bits();
        if start.enemy().is_empty() {
            return Err(AlreadyOver { reason: Reason::NoPieces });
        }
        let variant = position.variant();
        let node = variant.referee(draw_rules).start(variant.general(), start);
        let (moves, history) = (Vec::new(), Vec::new());
        let game = Game { start, draw_rules, moves, position, node, history, outcome: None };
        match game.judge() {
            Some(Outcome { reason, .. }) => Err(AlreadyOver { reason }),
            None => Ok(game),
        }
    }

    /// The variant that is played.
    pub fn variant(&self) -> &Variant {
        self.position.variant()
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after `ply` moves: 0 is the start. It replays them, so the cost grows with `ply`.
    pub fn position_at(&self, ply: usize) -> Option<Position> {
        let generator = self.variant().general();
        let moves = self.moves.get(..ply)?.iter();
        let bits = moves.fold(self.start, |bits, played| generator.play(&bits, played.to_bits()));
        Some(Position::new(self.variant(), bits))
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The draw rules that were chosen, whether or not they matter in the variant.
    pub fn draw_rules(&self) -> DrawRules {
        self.draw_rules
    }

    /// The legal moves, or none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome.is_some() { Vec::new() } else { self.position.legal_moves() }
    }

    /// Plays a move, even after an automatic draw, since people in recorded games play on.
    ///
    /// A move that [is not legal](Position::is_legal) here, such as the one just played, changes
    /// nothing.
    pub fn play(&mut self, played: Move) {
        if self.position.is_legal(&played) {
            self.advance(played);
            self.settle();
        }
    }

    /// Takes back the last move, and with it what that move did to the draw counts.
    pub fn undo(&mut self) -> Option<Move> {
        let undone = self.moves.pop()?;
        // Replaying takes microseconds, and spares every game from storing its past counts.
        self.node = self.referee().start(self.variant().general(), self.start);
        self.history.clear();
        for played in std::mem::take(&mut self.moves) {
            self.advance(played);
        }
        self.settle();
        Some(undone)
    }

    /// How the game stands after the last move. A draw that was played through is not remembered.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The draw count that is closest to its limit, while the game goes on.
    pub fn nearest_draw(&self) -> Option<DrawCountdown> {
        self.referee().nearest_draw(&self.node).filter(|_| self.outcome.is_none())
    }

    /// Calls `visitor` with the variant's generator and the game as it stands.
    pub fn visit<V: Visitor>(&self, visitor: V) -> V::Output {
        let root = Root { node: self.node, referee: self.referee(), history: &self.history };
        self.variant().run(Visit { visitor, root })
    }

    fn referee(&self) -> Referee {
        self.variant().referee(self.draw_rules)
    }

    fn advance(&mut self, played: Move) {
        self.history.push(self.node.hash());
        self.node = self.referee().play(self.variant().general(), &self.node, played.to_bits());
        if self.node.idle_plies() == 0 {
            self.history.clear();
        }
        self.moves.push(played);
    }

    fn settle(&mut self) {
        self.position = Position::new(self.variant(), *self.node.position());
        self.outcome = self.judge();
    }

    fn judge(&self) -> Option<Outcome> {
        self.position.win().or_else(|| Some(Outcome { winner: None, reason: self.draw()? }))
    }

    fn draw(&self) -> Option<Reason> {
        let referee = self.referee();
        let occurrences = 1 + self.history.iter().filter(|&&hash| hash == self.node.hash()).count();
        if referee.occurrences_to_draw().is_some_and(|limit| occurrences >= limit.into()) {
            return Some(Reason::Repetition);
        }
        let countdown = referee.nearest_draw(&self.node)?;
        (countdown.plies == 0).then_some(countdown.reason)
    }
}
