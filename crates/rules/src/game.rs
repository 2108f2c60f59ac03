//! A position together with the moves that led to it.

use crate::{
    Coded, DrawCountdown, DrawRules, Move, Outcome, Param, Position, Reason, Side, Variant,
    fast::{Bits, Generator, Node, Referee, Root, ThreeSided, Visit, Visitor},
    placement::Placement,
};

/// A game from its start, with the counts that draws depend on.
///
/// It keeps the moves and only the latest position, so a game of a hundred plies takes about 4 KB.
#[derive(Clone, Debug)]
pub struct Game {
    start: Placement,
    draw_rules: DrawRules,
    moves: Vec<Move>,
    departures: Vec<Departure>,
    position: Position,
    node: Node<u128>,
    /// The hashes of the earlier positions that could come again, oldest first.
    history: Vec<u64>,
    outcome: Option<Outcome>,
}

/// How one of three sides went out. Its pieces leave the board, and the others play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// Who went.
    pub side: Side,
    /// How many plies had been played.
    pub plies: usize,
    /// `None` if the side [withdrew](Game::withdraw).
    pub reason: Option<Reason>,
}

/// A position from which no game can start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A game cannot start from this position, because {}.", explain(self.reason))]
pub struct AlreadyOver {
    /// The rule by which it is over.
    pub reason: Reason,
}

impl Coded for AlreadyOver {
    fn code(&self) -> &'static str {
        "position_over"
    }

    fn params(&self) -> Vec<(&'static str, Param)> {
        vec![("reason", Param::text(self.reason))]
    }
}

/// A move that belongs to some other position, such as the move that was just played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The move is not legal in the game's position.")]
pub struct IllegalMove;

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
        if position.bits().enemy().is_empty() {
            return Err(AlreadyOver { reason: Reason::NoPieces });
        }
        let game = Game::unchecked(position, draw_rules);
        match game.judge() {
            Some(Outcome { reason, .. }) => Err(AlreadyOver { reason }),
            None => Ok(game),
        }
    }

    /// A game from the variant's start position.
    pub fn from_start(variant: &Variant, draw_rules: DrawRules) -> Game {
        Game::unchecked(variant.start(), draw_rules)
    }

    fn unchecked(position: Position, draw_rules: DrawRules) -> Game {
        let (start, variant) = (position.placement(), position.variant());
        let node = start.first_node(variant.general(), variant.referee(draw_rules));
        let absent = variant.sides().iter().filter(|&&side| !position.is_in(side));
        let reason = Some(Reason::NoPieces);
        let departures = absent.map(|&side| Departure { side, plies: 0, reason }).collect();
        let (moves, history) = Default::default();
        Game { start, draw_rules, moves, departures, position, node, history, outcome: None }
    }

    /// The variant that is played.
    pub fn variant(&self) -> &Variant {
        self.position.variant()
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position in which it began.
    pub fn start(&self) -> Position {
        Position::new(self.variant(), self.start)
    }

    /// The position after `ply` moves and any withdrawals before the next. It replays them, so the
    /// cost grows with `ply`.
    pub fn position_at(&self, ply: usize) -> Option<Position> {
        (ply <= self.moves.len()).then(|| self.up_to(ply).position)
    }

    /// The sides that have gone out of a game for three, in that order.
    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// The plies that came before the last withdrawal, if there was one.
    pub fn last_withdrawal(&self) -> Option<usize> {
        self.departures.iter().rfind(|gone| gone.reason.is_none()).map(|gone| gone.plies)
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
    /// A move that [is not legal](Position::is_legal) here is refused, and the game stays as it was.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        if !self.position.is_legal(&played) {
            return Err(IllegalMove);
        }
        self.play_legal(played);
        Ok(())
    }

    /// Plays a move that has to be legal here, which saves [`Game::play`]'s search.
    pub fn play_legal(&mut self, legal: Move) {
        self.advance(legal);
        self.outcome = self.judge();
    }

    /// Takes one of three sides out, as when it resigns. The draw counts start afresh.
    ///
    /// It changes nothing if two play the variant, or if the side is out or the last one left.
    pub fn withdraw(&mut self, side: Side) {
        let Some(&three) = self.position.three_sided() else { return };
        if three.side(side).any() && three.winner().is_none() {
            self.departures.push(Departure { side, plies: self.moves.len(), reason: None });
            let left = three.without(self.variant().general(), side);
            self.enter_three(left, 0, 0);
            self.outcome = self.judge();
        }
    }

    /// Takes back the last move, with what it did to the draw counts and any withdrawal since.
    pub fn undo(&mut self) -> Option<Move> {
        self.take_back(1).pop()
    }

    /// Like [`Game::undo`], for up to so many plies at once. The last move comes first.
    pub fn take_back(&mut self, plies: usize) -> Vec<Move> {
        let kept = self.moves.len().saturating_sub(plies);
        let undone: Vec<Move> = self.moves[kept..].iter().rev().cloned().collect();
        if !undone.is_empty() {
            // Replaying takes microseconds, and spares every game from storing its past counts.
            *self = self.up_to(kept);
        }
        undone
    }

    fn up_to(&self, plies: usize) -> Game {
        let mut game = Game::unchecked(self.start(), self.draw_rules);
        for ply in 0..=plies {
            let here = self.departures.iter().filter(|gone| gone.plies == ply);
            here.filter(|gone| gone.reason.is_none()).for_each(|gone| game.withdraw(gone.side));
            if ply < plies {
                game.advance(self.moves[ply].clone());
            }
        }
        game.outcome = game.judge();
        game
    }

    /// How the game stands after the last move. A draw that was played through is not remembered.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The draw count that is closest to its limit, while the game goes on.
    pub fn nearest_draw(&self) -> Option<DrawCountdown> {
        self.countdown().filter(|_| self.outcome.is_none())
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
        let (bits, variant) = (played.to_bits(), self.variant().clone());
        self.history.push(self.node.hash());
        self.moves.push(played);
        if let Some(three) = self.position.three_sided() {
            let next = three.play(variant.general(), bits);
            let is_idle = variant.general().is_idle(bits) && next.players().eq(three.players());
            let idle_plies = if is_idle { self.node.idle_plies() + 1 } else { 0 };
            return self.enter_three(next, idle_plies, bits.captured());
        }
        self.node = self.referee().play(variant.general(), &self.node, bits);
        self.position = Position::new(&variant, Placement::Two(*self.node.position()));
        if self.node.idle_plies() == 0 {
            self.history.clear();
        }
    }

    /// Goes on to `next`, and notes who is no longer in it.
    fn enter_three(&mut self, next: ThreeSided<u128>, idle_plies: u32, captured: u128) {
        let Some(&before) = self.position.three_sided() else { return };
        let is_noted = |side| self.departures.iter().any(|gone| gone.side == side);
        let gone = before.players().filter(|&side| next.side(side).is_empty() && !is_noted(side));
        let mut gone: Vec<_> = gone
            .map(|side| {
                let is_taken = (before.side(side) & !captured).is_empty();
                let reason = Some(if is_taken { Reason::NoPieces } else { Reason::NoMoves });
                Departure { side, plies: self.moves.len(), reason }
            })
            .collect();
        // A side is captured during the move, and found blocked only after it.
        gone.sort_by_key(|gone| gone.reason == Some(Reason::NoMoves));
        self.departures.extend(gone);
        self.node = Node::of_three(&next, idle_plies);
        self.position = Position::new(self.variant(), Placement::Three(next));
        if idle_plies == 0 {
            self.history.clear();
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let Some(win) = self.position.win() else {
            return Some(Outcome { winner: None, reason: self.draw()? });
        };
        let last_out = self.departures.last().and_then(|gone| gone.reason);
        Some(Outcome { reason: last_out.unwrap_or(win.reason), ..win })
    }

    fn countdown(&self) -> Option<DrawCountdown> {
        let Some(three) = self.position.three_sided() else {
            return self.referee().nearest_draw(&self.node);
        };
        let plies = self.referee().plies_left_to_three(three, self.node.idle_plies())?;
        Some(DrawCountdown { reason: Reason::NoProgress, plies })
    }

    fn draw(&self) -> Option<Reason> {
        let referee = self.referee();
        let occurrences = 1 + self.history.iter().filter(|&&hash| hash == self.node.hash()).count();
        if referee.occurrences_to_draw().is_some_and(|limit| occurrences >= limit.into()) {
            return Some(Reason::Repetition);
        }
        let countdown = self.countdown()?;
        (countdown.plies == 0).then_some(countdown.reason)
    }
}
