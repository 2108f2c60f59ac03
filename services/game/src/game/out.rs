//! Losing a seat. Between two that ends the game; of three, the others play on.

use damka_runtime::{Error, Result};

use super::Game;
use crate::log::{Event, Outcome, Seat};

/// A seat that no longer plays.
pub(crate) struct Out<'a> {
    pub(crate) seat: Seat,
    /// How many had been played when its pieces left the board.
    pub(crate) plies: usize,
    pub(crate) reason: &'a str,
}

impl Game {
    /// In the order in which they went.
    pub(crate) fn outs(&self) -> impl Iterator<Item = Out<'_>> {
        self.board.departures().iter().map(|gone| {
            let seat = self.seat(gone.side);
            let withdrawal = self.withdrawals.iter().find(|(withdrawn, _)| *withdrawn == seat);
            let by_the_rules = gone.reason.map(damka_rules::Reason::as_str);
            let reason = by_the_rules.or(withdrawal.map(|(_, reason)| reason.as_str()));
            Out { seat, plies: gone.plies, reason: reason.unwrap_or_default() }
        })
    }

    pub(crate) fn is_in(&self, seat: Seat) -> bool {
        self.board.position().is_in(self.side(seat))
    }

    pub(super) fn seats_in(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| self.is_in(*seat))
    }

    pub(super) fn check_in(&self, seat: Seat) -> Result<()> {
        let refusal = || Error::conflict("player_out", "You are out of this game, but may watch.");
        self.is_in(seat).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn is_erased(&self, seat: Seat) -> bool {
        self.erased.contains(&seat)
    }

    /// It is an entry, so that the log settles its race with the game's end.
    pub(super) fn erase(&self, user_id: &str) -> Vec<Event> {
        let is_news = |seat: &Seat| {
            self.outcome.is_none() && self.user_at(*seat) == Some(user_id) && !self.is_erased(*seat)
        };
        self.seats().filter(is_news).map(|seat| Event::Erased { seat }).collect()
    }

    /// What follows when `seat` gives up, or is made to.
    pub(super) fn forfeit(&self, seat: Seat, reason: &str) -> Vec<Event> {
        let end = |winner| Event::Ended(Outcome { winner, reason: reason.to_owned() });
        if self.board.variant().is_for_two() {
            return vec![end(self.seats().find(|other| *other != seat))];
        }
        let mut after = self.board.clone();
        after.withdraw(self.side(seat));
        let ended = after.outcome().map(|outcome| end(outcome.winner.map(|side| self.seat(side))));
        [Event::Withdrawn { seat, reason: reason.to_owned() }].into_iter().chain(ended).collect()
    }
}
