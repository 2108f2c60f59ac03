//! What one of two players can grant the other: a takeback, and more time.

use damka_types::{Refusal, Result, UserId};

use super::Game;
use crate::{log::Event, setup::Seat};

const GIFT_MS: u32 = 15_000;
const MAX_GIFTS: u32 = 100;

impl Game {
    /// A request from the other side is agreed to. Nobody need be asked against the computer, and a
    /// house bot always agrees.
    pub(super) fn takeback(&self, seat: Seat, user_id: &UserId) -> Result<Vec<Event>> {
        if self.setup.is_solo() {
            return Ok(vec![self.undo(user_id, None, 1)?]);
        }
        if !self.setup.allows_takebacks() {
            return Err(Refusal::TakebackNotAllowed.into());
        }
        match self.takeback_asked_by {
            Some(asker) if asker == seat => return Ok(Vec::new()),
            Some(asker) => return Ok(vec![self.taken_back(asker)?]),
            None => self.check_not_too_long()?,
        }
        let taken_back = self.taken_back(seat)?;
        if self.setup.house_bot().is_some() {
            return Ok(vec![taken_back]);
        }
        if self.last_takeback_request == Some((seat, self.revision)) {
            return Err(Refusal::TakebackAskedRecently.into());
        }
        Ok(vec![Event::TakebackAsked { seat }])
    }

    /// Back to just before this seat's last move.
    fn taken_back(&self, seat: Seat) -> Result<Event> {
        let later = self.plies.iter().rev().position(|ply| ply.seat == seat);
        Ok(Event::TakenBack { plies: later.ok_or(Refusal::NothingToUndo)? + 1 })
    }

    pub(super) fn decline_takeback(&self) -> Result<Event> {
        self.takeback_asked_by.ok_or(Refusal::NoTakebackRequest)?;
        Ok(Event::TakebackDeclined)
    }

    pub(super) fn give_time(&self, seat: Seat) -> Result<Event> {
        if !self.setup.is_between_two() || self.setup.terms.time_control.clock().is_none() {
            return Err(Refusal::CannotGiveTime.into());
        }
        let to = 1 - seat;
        if self.given_ms(to) >= MAX_GIFTS * GIFT_MS {
            return Err(Refusal::TooMuchTimeGiven { max: MAX_GIFTS }.into());
        }
        Ok(Event::TimeGiven { to, ms: GIFT_MS })
    }

    pub(super) fn given_ms(&self, seat: Seat) -> u32 {
        self.given_ms.get(seat).copied().unwrap_or_default()
    }
}
