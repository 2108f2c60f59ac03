//! How a house bot behaves at the table: how long it takes, and when it gives up or offers a draw.

use std::time::Duration;

use damka_bots::{HouseBot, Manner};
use damka_rules::Goal;
use damka_types::{Refusal, Result, score::WIN};

use super::Game;
use crate::{
    command::{Command, Decision},
    legal_moves::LegalMoves,
    log::{End, Event},
    reason::Reason,
};

/// In an untimed or a long game, a move takes about this long.
const LONGEST_USUAL_PAUSE: Duration = Duration::from_secs(4);
/// No pause is longer.
pub(super) const MAX_PAUSE: Duration = Duration::from_secs(8);
/// A forced move, or one of the first few, takes this share of the usual time.
const OBVIOUS: f32 = 0.25;
const OPENING_PLIES: usize = 6;
/// A score of this or less gives less than one chance in a hundred, whatever the variant.
const HOPELESS: i32 = -240;
/// One of this or less is a loss that the search has seen to its end.
const PROVED_LOST: i32 = 1000 - WIN;
/// A game is not given up sooner than this, so that it counts and its winner has had some play.
const PLIES_BEFORE_RESIGNING: usize = 20;
/// A score this near to nothing is even.
const EVEN: i32 = 8;
/// A draw is offered after so many plies by kings that take nothing, and after as many again.
const IDLE_PLIES: usize = 12;

/// What a bot goes by, apart from the engine's answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Temper {
    pause: Duration,
    resigns_at: i32,
    is_idle: bool,
}

impl Temper {
    pub(super) fn command(
        self,
        revision: u32,
        path: Vec<String>,
        score: i32,
        thought: Duration,
    ) -> Command {
        let decision = match score <= self.resigns_at {
            true => Decision::Resign,
            false => Decision::Move {
                path,
                pause: self.pause.max(thought),
                offers_draw: self.is_idle && score.abs() <= EVEN,
            },
        };
        Command::HouseBot { revision, decision }
    }

    pub(super) fn pause(self) -> Duration {
        self.pause
    }
}

impl Game {
    pub(super) fn temper(&self, bot: &HouseBot) -> Temper {
        let resigns_at = match bot.manner {
            _ if self.plies.len() < PLIES_BEFORE_RESIGNING => i32::MIN,
            // The first opponent of a child lets them take its last piece.
            Manner::Careless => i32::MIN,
            _ if self.is_far_behind() => HOPELESS,
            _ => PROVED_LOST,
        };
        let idle = self.idle_plies();
        Temper {
            pause: self.pause(),
            resigns_at,
            is_idle: idle >= IDLE_PLIES && idle % IDLE_PLIES < 2,
        }
    }

    /// Whether the side to move has at most two pieces to the other's three. A bad score with nothing
    /// lost yet may rest on a shot that the opponent has not seen.
    fn is_far_behind(&self) -> bool {
        let position = self.board.position();
        let own = position.pieces().filter(|(_, piece)| piece.side == position.turn()).count();
        position.variant().goal() != Goal::Giveaway && 5 * own <= 2 * position.pieces().count()
    }

    /// How many of the last plies were by kings, and took nothing.
    fn idle_plies(&self) -> usize {
        self.board.moves().iter().rev().take_while(|it| it.is_by_king() && !it.is_capture()).count()
    }

    /// It varies with the position, so it is the same whichever replica works it out.
    fn pause(&self) -> Duration {
        let clock = self.setup.terms.time_control.clock().zip(self.reading(self.turn()));
        let share =
            clock.map(|(control, clock)| Duration::from_millis(control.thinking_ms(clock).into()));
        let usual = share.map_or(LONGEST_USUAL_PAUSE, |share| (share / 3).min(LONGEST_USUAL_PAUSE));
        let position = self.board.position();
        let lot = (position.hash() % 1000) as f32 / 1000.0;
        let is_obvious = self.plies.len() < OPENING_PLIES || position.perft(1) == Ok(1);
        // Most moves are quick, and a few take twice the usual time.
        usual.mul_f32(if is_obvious { OBVIOUS * (0.5 + lot) } else { 0.3 + 1.7 * lot * lot })
    }

    pub(super) fn house_bot_acts(
        &self,
        revision: u32,
        decision: &Decision,
        moves: &dyn LegalMoves,
    ) -> Result<Vec<Event>> {
        let seat = self.turn();
        if revision != self.revision || !self.waits_for_bots_move() {
            return Ok(Vec::new());
        }
        let Decision::Move { path, pause, offers_draw } = decision else {
            return Ok(self.forfeit(seat, Reason::Resignation));
        };
        let moved = self.engine_move(path, *pause, moves)?;
        // An offer outlasts its maker's move. It comes first, so that watchers get a snapshot.
        let offer = offers_draw.then(|| self.offer_draw(seat).unwrap_or_default());
        Ok(offer.into_iter().flatten().chain(moved).collect())
    }

    pub(super) fn leave_for_person(&self) -> Result<Event> {
        self.setup.house_bot().ok_or(Refusal::OnlyAgainstComputer)?;
        Ok(Event::Ended(End { winner: None, reason: Reason::Interrupted }))
    }
}
