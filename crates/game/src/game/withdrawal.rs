//! Losing a seat. Between two that ends the game; of three, the others play on.

use damka_types::{Refusal, Result, UserId};

use super::Game;
use crate::{
    log::{End, Event},
    reason::{GameResult, Reason},
    setup::Seat,
    situation::Out,
};

impl Game {
    /// The sides that no longer play, in the order in which they went.
    pub(super) fn outs(&self) -> impl Iterator<Item = Out> {
        self.board.departures().iter().filter_map(|gone| {
            let seat = self.seat(gone.side);
            let withdrawal = self.withdrawals.iter().find(|(withdrawn, _)| *withdrawn == seat);
            let reason = gone.reason.map(Reason::from).or(withdrawal.map(|(_, reason)| *reason))?;
            Some(Out { side: gone.side, plies: gone.plies as u32, reason })
        })
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        self.board.position().is_in(self.side(seat))
    }

    pub(super) fn seats_in(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| self.is_in(*seat))
    }

    pub(super) fn check_in(&self, seat: Seat) -> Result<()> {
        if self.is_in(seat) { Ok(()) } else { Err(Refusal::PlayerOut.into()) }
    }

    /// A draw is shared only by the sides that are still in. None while the game goes on, if it is void, and
    /// for a user who has been deleted.
    pub fn result_of(&self, seat: Seat) -> Option<GameResult> {
        let end = self.outcome.filter(|_| !self.is_void() && !self.is_erased(seat))?;
        Some(match end.winner {
            Some(winner) if winner == seat => GameResult::Win,
            None if self.is_in(seat) => GameResult::Draw,
            _ => GameResult::Loss,
        })
    }

    fn is_erased(&self, seat: Seat) -> bool {
        self.erased.contains(&seat)
    }

    /// It is an entry, so that the log settles its race with the game's end.
    pub(super) fn erase(&self, user_id: &UserId) -> Vec<Event> {
        let is_news = |seat: &Seat| {
            self.outcome.is_none() && self.user_at(*seat) == Some(user_id) && !self.is_erased(*seat)
        };
        self.seats().filter(is_news).map(|seat| Event::Erased { seat }).collect()
    }

    /// What follows when `seat` gives up, or is made to.
    pub(super) fn forfeit(&self, seat: Seat, reason: Reason) -> Vec<Event> {
        let end = |winner| Event::Ended(End { winner, reason });
        if self.board.variant().is_for_two() {
            return vec![end(self.seats().find(|other| *other != seat))];
        }
        let mut after = self.board.clone();
        after.withdraw(self.side(seat));
        let ended = after.outcome().map(|outcome| end(outcome.winner.map(|side| self.seat(side))));
        [Event::Withdrawn { seat, reason }].into_iter().chain(ended).collect()
    }
}
