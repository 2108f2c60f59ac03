//! Offers of a draw.

use damka_types::{Refusal, Result};

use super::Game;
use crate::{
    log::{End, Event},
    reason::Reason,
    setup::Seat,
};

/// A side may offer a draw again after this many changes of the board.
const PLIES_BETWEEN_OFFERS: u32 = 10;

impl Game {
    /// An offer from the last side that has not made one is the agreement.
    pub(super) fn offer_draw(&self, seat: Seat) -> Result<Vec<Event>> {
        let is_own =
            |other| self.user_at(seat).is_some_and(|user| self.user_at(other) == Some(user));
        let agrees = |other| other == seat || is_own(other) || self.draw_offers.contains(&other);
        if self.seats_in().all(agrees) {
            let reason = Reason::Agreement;
            return Ok(vec![Event::Ended(End { winner: None, reason })]);
        }
        if self.draw_offers.contains(&seat) {
            return Ok(Vec::new());
        }
        let recent = |revision| self.revision < revision + PLIES_BETWEEN_OFFERS;
        if self.draw_offers.is_empty() && self.offered_at[seat].is_some_and(recent) {
            let moves = PLIES_BETWEEN_OFFERS / 2;
            return Err(Refusal::DrawOfferedRecently { moves }.into());
        }
        Ok(vec![Event::DrawOffered { seat }])
    }

    pub(super) fn decline_draw(&self, seat: Seat) -> Result<Vec<Event>> {
        if self.draw_offers.is_empty() || self.draw_offers.contains(&seat) {
            return Err(Refusal::NoDrawOffer.into());
        }
        Ok(vec![Event::DrawDeclined { seat }])
    }
}
