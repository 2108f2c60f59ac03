//! What a game needs from the engine, and what it makes of the answers.

use std::time::Duration;

use damka_proto::{
    EVEN_AMONG_THREE,
    engine::v1::{ChooseMoveRequest, ChooseMoveResponse},
};
use damka_runtime::Result;

use super::{Command, Game};
use crate::log::{Event, Player, Seat, reason};

/// The level that gives hints and weighs draw offers, whichever level is playing, and its time.
const ADVISER: u32 = 10;
const ADVICE_MS: u32 = 100;
/// In hundredths of a man: when the computer is this far behind, it takes any draw.
const LOSING: i32 = -50;
/// And once half the pieces are gone, it takes one unless it is further ahead than this.
const LEVEL: i32 = 30;

/// A question for the engine about a game at one seq.
#[derive(Clone, Debug)]
pub(crate) struct Chore {
    pub(crate) game_id: String,
    pub(crate) seq: u32,
    pub(crate) revision: u32,
    pub(crate) request: ChooseMoveRequest,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move {
        level: u32,
    },
    Hint,
    /// The draw is taken unless the seat's score is above `bar`.
    WeighDraw {
        seat: Seat,
        bar: i32,
    },
}

impl Chore {
    /// What the computer does with the engine's answer.
    pub(crate) fn command(&self, answer: ChooseMoveResponse) -> Command {
        let revision = self.revision;
        match self.task {
            Task::Move { .. } | Task::Hint => {
                let thought = Duration::from_millis(answer.think_ms.into());
                Command::ComputerMove { revision, path: answer.path, thought }
            }
            Task::WeighDraw { bar, .. } => {
                Command::ComputerDraw { revision, accept: answer.score <= bar }
            }
        }
    }
}

impl Game {
    /// An offer is answered before the computer moves, since a move would decline it unread.
    pub(crate) fn task(&self) -> Option<Task> {
        if self.outcome.is_some() {
            return None;
        }
        let undecided =
            |seat: &Seat| self.user_at(*seat).is_none() && !self.draw_offers.contains(seat);
        if let Some(seat) = self.seats_in().find(undecided).filter(|_| !self.draw_offers.is_empty())
        {
            let full = self.board.variant().start().pieces().count();
            let late = 2 * self.board.position().pieces().count() <= full;
            let even = if self.seats_in().count() == 3 { EVEN_AMONG_THREE } else { 0 };
            return Some(Task::WeighDraw { seat, bar: even + if late { LEVEL } else { LOSING } });
        }
        match self.setup.players[self.turn()] {
            Player::Computer { level } => Some(Task::Move { level }),
            Player::User(_) => None,
        }
    }

    pub(crate) fn chore(&self) -> Option<Chore> {
        Some(self.ask(self.task()?))
    }

    /// The question whose answer is a hint for this user.
    pub(crate) fn hint(&self, user_id: &str) -> Result<Chore> {
        let seat = self.seat_of(user_id)?;
        self.check_in_play()?;
        self.check_against_computer()?;
        self.check_in(seat)?;
        self.check_turn(seat)?;
        Ok(self.ask(Task::Hint))
    }

    fn ask(&self, task: Task) -> Chore {
        let clock = self.setup.terms.clock.zip(self.reading(self.turn()));
        let allowed = clock.map(|(control, clock)| control.thinking_ms(clock));
        let (level, max_think_ms, scored_side) = match task {
            Task::Move { level } => (level, allowed, None),
            Task::Hint => (ADVISER, Some(ADVICE_MS), None),
            Task::WeighDraw { seat, .. } => {
                (ADVISER, Some(ADVICE_MS), Some(self.side(seat).to_string()))
            }
        };
        let (terms, moves) = damka_wire::question(&self.board);
        let request = ChooseMoveRequest {
            terms: Some(terms),
            moves,
            level,
            scored_side,
            user_id: self
                .seats()
                .find_map(|seat| self.user_at(seat))
                .unwrap_or_default()
                .to_owned(),
            max_think_ms,
        };
        Chore { game_id: self.id.clone(), seq: self.seq, revision: self.revision, request, task }
    }

    pub(super) fn computer_move(
        &self,
        revision: u32,
        path: &[String],
        thought: Duration,
    ) -> Result<Vec<Event>> {
        match self.task() {
            Some(Task::Move { .. }) if revision == self.revision => {
                match self.moved(path, thought, Duration::ZERO) {
                    // Its best move gives a crowd of pieces away, and it would only choose it again.
                    Err(error) if error.code == "position_too_crowded" => {
                        Ok(self.forfeit(self.turn(), reason::RESIGNATION))
                    }
                    moved => moved,
                }
            }
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn computer_draw(&self, revision: u32, accept: bool) -> Vec<Event> {
        match self.task().filter(|_| revision == self.revision) {
            Some(Task::WeighDraw { seat, .. }) if accept => {
                self.offer_draw(seat).unwrap_or_default()
            }
            Some(Task::WeighDraw { seat, .. }) => vec![Event::DrawDeclined { seat }],
            _ => Vec::new(),
        }
    }
}
