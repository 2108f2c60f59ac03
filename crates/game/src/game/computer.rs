//! What a game needs from the engine, and what it makes of the answers.

use std::time::Duration;

use damka_bots::HouseBot;
use damka_rules::Side;
use damka_types::{Level, Result, UserId, score::EVEN_AMONG_THREE};

use super::{Game, house_bot::Temper};
use crate::{
    command::Command,
    legal_moves::LegalMoves,
    log::Event,
    reason::Reason,
    setup::{Player, Seat},
};

/// The level that gives hints and weighs draw offers, whichever level is playing, and its time.
const ADVISER: Level = Level::MAX;
const ADVICE_MS: u32 = 100;
/// In hundredths of a man: when the computer is this far behind, it takes any draw.
const LOSING: i32 = -50;
/// And once half the pieces are gone, it takes one unless it is further ahead than this.
const BARELY_AHEAD: i32 = 30;

/// A question for the engine about a game at one seq.
#[derive(Clone, Debug)]
pub struct Question {
    pub seq: u32,
    pub revision: u32,
    pub level: Level,
    /// If there is one, it plays in place of the level.
    pub house_bot: Option<&'static HouseBot>,
    /// Without it, the time is left to the level.
    pub max_think_ms: Option<u32>,
    /// Whose score is wanted, if not that of the side to move.
    pub scored_side: Option<Side>,
    task: Task,
    temper: Option<Temper>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Move {
        level: Level,
    },
    BotMove {
        bot: &'static HouseBot,
    },
    Hint,
    /// The draw is taken unless the seat's score is above `bar`.
    WeighDraw {
        seat: Seat,
        bar: i32,
    },
}

impl Question {
    /// What the computer does with the engine's answer.
    pub fn command(&self, path: Vec<String>, score: i32, thought: Duration) -> Command {
        let revision = self.revision;
        match (self.task, self.temper) {
            (_, Some(temper)) => temper.command(revision, path, score, thought),
            (Task::WeighDraw { bar, .. }, _) => {
                Command::ComputerDraw { revision, accept: score <= bar }
            }
            _ => Command::ComputerMove { revision, path, thought },
        }
    }

    /// How long after the turn's start the answer is to be played, at the soonest.
    pub fn pause(&self) -> Duration {
        self.temper.map_or(Duration::ZERO, Temper::pause)
    }
}

impl Game {
    /// An offer is answered before the computer moves, since a move would decline it unread.
    pub(super) fn task(&self) -> Option<Task> {
        if self.outcome.is_some() {
            return None;
        }
        let undecided =
            |seat: &Seat| self.person_at(*seat).is_none() && !self.draw_offers.contains(seat);
        if let Some(seat) = self.seats_in().find(undecided).filter(|_| !self.draw_offers.is_empty())
        {
            let full = self.board.variant().start().pieces().count();
            let late = 2 * self.board.position().pieces().count() <= full;
            let even = if self.seats_in().count() == 3 { EVEN_AMONG_THREE } else { 0 };
            return Some(Task::WeighDraw {
                seat,
                bar: even + if late { BARELY_AHEAD } else { LOSING },
            });
        }
        match &self.setup.players[self.turn()] {
            Player::Computer { level } => Some(Task::Move { level: *level }),
            Player::User(id) => HouseBot::of(id).map(|bot| Task::BotMove { bot }),
        }
    }

    /// Whether the game waits for the computer, to move or to answer an offer.
    pub fn waits_for_computer(&self) -> bool {
        self.task().is_some()
    }

    pub(super) fn waits_for_bots_move(&self) -> bool {
        matches!(self.task(), Some(Task::BotMove { .. }))
    }

    pub fn question(&self) -> Option<Question> {
        Some(self.ask(self.task()?))
    }

    /// The question whose answer is a hint for this user.
    pub fn hint(&self, user_id: &UserId) -> Result<Question> {
        let seat = self.seat_of(user_id)?;
        self.check_in_play()?;
        self.check_against_computer()?;
        self.check_in(seat)?;
        self.check_turn(seat)?;
        Ok(self.ask(Task::Hint))
    }

    fn ask(&self, task: Task) -> Question {
        let clock = self.setup.terms.time_control.clock().zip(self.reading(self.turn()));
        let allowed = clock.map(|(control, clock)| control.thinking_ms(clock));
        let (level, max_think_ms, scored_side) = match task {
            Task::Move { level } => (level, allowed, None),
            Task::BotMove { .. } => (Level::MIN, allowed, None),
            Task::Hint => (ADVISER, Some(ADVICE_MS), None),
            Task::WeighDraw { seat, .. } => (ADVISER, Some(ADVICE_MS), Some(self.side(seat))),
        };
        let house_bot = if let Task::BotMove { bot } = task { Some(bot) } else { None };
        let (seq, revision, temper) =
            (self.seq, self.revision, house_bot.map(|bot| self.temper(bot)));
        Question { seq, revision, level, house_bot, max_think_ms, scored_side, task, temper }
    }

    pub(super) fn computer_move(
        &self,
        revision: u32,
        path: &[String],
        thought: Duration,
        moves: &dyn LegalMoves,
    ) -> Result<Vec<Event>> {
        match self.task() {
            Some(Task::Move { .. }) if revision == self.revision => {
                self.engine_move(path, thought, moves)
            }
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn engine_move(
        &self,
        path: &[String],
        thought: Duration,
        moves: &dyn LegalMoves,
    ) -> Result<Vec<Event>> {
        match self.moved(path, thought, Duration::ZERO, moves) {
            // Its best move gives a crowd of pieces away, and it would only choose it again.
            Err(error) if error.code == "position_too_crowded" => {
                Ok(self.forfeit(self.turn(), Reason::Resignation))
            }
            moved => moved,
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
