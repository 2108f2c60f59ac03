//! Which events a command causes, or why it is refused.

use std::{collections::HashMap, time::Duration};

use damka_rules::MoveError;
use damka_types::{Error, Refusal, Result, UserId};

use super::Game;
use crate::{
    command::{Action, Command, Lag, Verdict},
    legal_moves::{LegalMoves, MAX_LISTED_MOVES},
    log::{End, Event},
    outages::Moment,
    reason::Reason,
    rule_errors,
    setup::Seat,
    situation::{Move, square_names},
};

/// Just under the time after which a gateway asks another replica.
const OVERTAKEN: Duration = Duration::from_millis(900);
const ABSENCE: Duration = Duration::from_secs(60);

impl Game {
    /// Who is charged for the work of judging a command: its sender, or the computer's opponent.
    pub fn payer<'a>(&'a self, command: &'a Command) -> &'a UserId {
        match command {
            Command::Player { user_id, .. } => user_id,
            _ => self.first_user(),
        }
    }

    /// What a command would do to the game at this moment. It changes nothing.
    pub fn judge(
        &self,
        command: &Command,
        moment: &Moment,
        moves: &dyn LegalMoves,
    ) -> Result<Verdict> {
        let events = match command {
            Command::Player { user_id, act } => {
                return self.judge_player(user_id, act, moment, moves);
            }
            Command::ComputerMove { revision, path, thought } => {
                self.computer_move(*revision, path, *thought, moves)?
            }
            Command::ComputerDraw { revision, accept } => self.computer_draw(*revision, *accept),
            Command::HouseBot { revision, decision } => {
                self.house_bot_acts(*revision, decision, moves)?
            }
            Command::Erase { user_id } => self.erase(user_id),
            Command::HandOver { guest_id, account_id } => self.hand_over(guest_id, account_id),
            Command::Inspect if moment.is_steady() => {
                self.lapse(&moment.certain(), None).unwrap_or_default()
            }
            Command::Inspect => Vec::new(),
        };
        Ok(Verdict::Accept(events))
    }

    fn judge_player(
        &self,
        user_id: &UserId,
        act: &Action,
        moment: &Moment,
        moves: &dyn LegalMoves,
    ) -> Result<Verdict> {
        let seat = self.seat_of(user_id)?;
        if let Action::Move { revision, path, .. } = act
            && self.was_played(user_id, *revision, path)
        {
            return Ok(Verdict::Accept(Vec::new()));
        }
        self.check_in_play()?;
        self.check_in(seat)?;
        // A frozen replica wakes with commands that another has long since answered, perhaps with
        // a refusal. A move is tied to its revision, but these must not meet a later game.
        if !matches!(act, Action::Move { .. }) && self.changed_at.since(moment.now) >= OVERTAKEN {
            return Err(Refusal::Unavailable.into());
        }
        let events = match act {
            Action::Move { revision, path, lag } => {
                self.player_move(seat, *revision, path, *lag, moment, moves)?
            }
            Action::Resign => self.forfeit(seat, Reason::Resignation),
            Action::Leave => self.forfeit(seat, Reason::Abandonment),
            Action::OfferDraw => self.offer_draw(seat)?,
            Action::DeclineDraw => self.decline_draw(seat)?,
            Action::ClaimWin { absences } => self.claim_win(seat, absences, moment)?,
            Action::Undo { revision, count } => vec![self.undo(user_id, *revision, *count)?],
            Action::Redo { revision, count } => vec![self.redo(user_id, *revision, *count)?],
            Action::SetLevel(level) => vec![self.set_level(*level)?],
            Action::Takeback => self.takeback(seat, user_id)?,
            Action::DeclineTakeback => vec![self.decline_takeback()?],
            Action::GiveTime => vec![self.give_time(seat)?],
            Action::LeaveForPerson => vec![self.leave_for_person()?],
        };
        let lag = match act {
            Action::Move { lag, .. } => Some(lag.within(moment.playable_since(self.turn_started))),
            _ => None,
        };
        Ok(match self.lapse(moment, lag).filter(|_| moment.is_steady()) {
            Some(_) if moment.is_in_doubt() => Verdict::InDoubt,
            Some(end) => Verdict::Late(end),
            None => Verdict::Accept(events),
        })
    }

    /// Nothing if the account has a seat already, as it would then play against itself.
    fn hand_over(&self, guest_id: &UserId, account_id: &UserId) -> Vec<Event> {
        if self.outcome.is_some() || self.seat_of(account_id).is_ok() {
            return Vec::new();
        }
        let seats = self.seats().filter(|seat| self.user_at(*seat) == Some(guest_id));
        seats.map(|seat| Event::HandedOver { seat, user_id: account_id.to_owned() }).collect()
    }

    /// Of two seats at one screen, the one to move.
    pub(super) fn seat_of(&self, user_id: &UserId) -> Result<Seat> {
        let mut seats = [self.turn()].into_iter().chain(self.seats());
        seats
            .find(|seat| self.user_at(*seat) == Some(user_id))
            .ok_or_else(|| Error::from(Refusal::NotAPlayer))
    }

    pub fn check_in_play(&self) -> Result<()> {
        match self.outcome {
            Some(_) => Err(Refusal::GameOver.into()),
            None => Ok(()),
        }
    }

    pub(super) fn check_turn(&self, seat: Seat) -> Result<()> {
        if seat != self.turn() {
            return Err(Refusal::NotYourTurn.into());
        }
        Ok(())
    }

    pub(super) fn check_revision(&self, revision: u32) -> Result<()> {
        if revision != self.revision {
            return Err(Refusal::StaleRevision { revision: self.revision, given: revision }.into());
        }
        Ok(())
    }

    /// Whether this user has answered this revision with this very move.
    fn was_played(&self, user_id: &UserId, revision: u32, path: &[String]) -> bool {
        let answers = |ply: &super::Ply| ply.revision == revision;
        revision < self.revision
            && self.plies.iter().rposition(answers).is_some_and(|ply| {
                let named = self.board.position_at(ply).and_then(|then| then.find_move(path).ok());
                self.user_at(self.plies[ply].seat) == Some(user_id)
                    && named.as_ref() == self.board.moves().get(ply)
            })
    }

    fn player_move(
        &self,
        seat: Seat,
        revision: u32,
        path: &[String],
        lag: Lag,
        moment: &Moment,
        moves: &dyn LegalMoves,
    ) -> Result<Vec<Event>> {
        self.check_revision(revision)?;
        self.check_turn(seat)?;
        let spent = moment.playable_since(self.turn_started);
        self.moved(path, spent, lag.within(spent), moves)
    }

    /// The events of a move by the side whose turn it is.
    pub(super) fn moved(
        &self,
        path: &[String],
        spent: Duration,
        lag: Duration,
        moves: &dyn LegalMoves,
    ) -> Result<Vec<Event>> {
        let position = self.board.position();
        let played = moves.find(position, path);
        let played = played.map_err(|error| self.illegal(&error))?;
        let clock = self.setup.terms.time_control.clock().zip(self.reading(self.turn()));
        let clock = clock.map(|(control, before)| match self.clocks_run() {
            true => control.after_move(before, spent, lag),
            false => before,
        });
        let mut events =
            vec![Event::Moved { path: square_names(position.variant(), played.path()), clock }];
        let mut after = self.board.clone();
        after.play_legal(played);
        // The mover pays for the next position, which everybody may then look at for nothing.
        if after.outcome().is_none() {
            moves.of_new(after.position())?;
        }
        events.extend(after.outcome().map(|outcome| {
            let winner = outcome.winner.map(|side| self.seat(side));
            Event::Ended(End { winner, reason: outcome.reason.into() })
        }));
        Ok(events)
    }

    fn illegal(&self, error: &MoveError) -> Error {
        let variant = self.board.variant();
        let candidates = error.candidates().iter().take(MAX_LISTED_MOVES);
        let candidates: Vec<_> =
            candidates.map(|candidate| Move::new(variant, candidate)).collect();
        rule_errors::refusal(error)
            .with("pieces", square_names(variant, error.pieces()))
            .with("candidates", candidates)
    }

    fn claim_win(
        &self,
        seat: Seat,
        absences: &HashMap<UserId, Duration>,
        moment: &Moment,
    ) -> Result<Vec<Event>> {
        if self.setup.terms.time_control.clock().is_none() || self.setup.is_solo() {
            return Err(Refusal::ClaimNotAllowed.into());
        }
        let is_gone = |other: &Seat| {
            let absence = self.person_at(*other).and_then(|user_id| absences.get(user_id));
            let left = absence.map_or(moment.now, |absence| moment.now - *absence);
            *other != seat && moment.playable_since(left.max(self.created_at)) >= ABSENCE
        };
        match self.seats_in().find(is_gone) {
            Some(gone) if moment.is_steady() => Ok(self.forfeit(gone, Reason::Abandonment)),
            _ => Err(Refusal::OpponentPresent.into()),
        }
    }
}
