//! Which events a command causes, or why it is refused.

use std::{collections::HashMap, time::Duration};

use damka_rules::{Move, MoveError};
use damka_runtime::{Error, Result};
use serde_json::json;

use super::{Act, Command, Game, Lag, Verdict, view};
use crate::{
    log::{Event, Outcome, Seat, reason},
    outages::Moment,
};

/// Just under the time after which a gateway asks another replica.
const OVERTAKEN: Duration = Duration::from_millis(900);
const ABSENCE: Duration = Duration::from_secs(60);

impl Game {
    /// Who is charged for the work of judging a command: its sender, or the computer's opponent.
    pub(crate) fn payer<'a>(&'a self, command: &'a Command) -> &'a str {
        match command {
            Command::Player { user_id, .. } => user_id,
            _ => self.seats().find_map(|seat| self.user_at(seat)).unwrap_or_default(),
        }
    }

    pub(crate) fn judge(&self, command: &Command, moment: &Moment) -> Result<Verdict> {
        let events = match command {
            Command::Player { user_id, act } => return self.judge_player(user_id, act, moment),
            Command::ComputerMove { revision, path, thought } => {
                self.computer_move(*revision, path, *thought)?
            }
            Command::ComputerDraw { revision, accept } => self.computer_draw(*revision, *accept),
            Command::Erase { user_id } => self.erase(user_id),
            Command::HandOver { guest_id, account_id } => self.hand_over(guest_id, account_id),
            Command::Inspect if moment.is_steady() => {
                self.lapse(&moment.certain(), None).unwrap_or_default()
            }
            Command::Inspect => Vec::new(),
        };
        Ok(Verdict::Accept(events))
    }

    fn judge_player(&self, user_id: &str, act: &Act, moment: &Moment) -> Result<Verdict> {
        let seat = self.seat_of(user_id)?;
        if let Act::Move { revision, path, .. } = act
            && self.was_played(user_id, *revision, path)
        {
            return Ok(Verdict::Accept(Vec::new()));
        }
        self.check_in_play()?;
        self.check_in(seat)?;
        // A frozen replica wakes with commands that another has long since answered, perhaps with
        // a refusal. A move is tied to its revision, but these must not meet a later game.
        if !matches!(act, Act::Move { .. }) && self.changed_at.since(moment.now) >= OVERTAKEN {
            return Err(Error::unavailable("a command was overtaken while it waited"));
        }
        let events = match act {
            Act::Move { revision, path, lag } => {
                self.player_move(seat, *revision, path, *lag, moment)?
            }
            Act::Resign => self.forfeit(seat, reason::RESIGNATION),
            Act::Leave => self.forfeit(seat, reason::ABANDONMENT),
            Act::OfferDraw => self.offer_draw(seat)?,
            Act::DeclineDraw => self.decline_draw(seat)?,
            Act::ClaimWin { absences } => self.claim_win(seat, absences, moment)?,
            Act::Undo { revision, count } => vec![self.undo(user_id, *revision, *count)?],
            Act::Redo { revision, count } => vec![self.redo(user_id, *revision, *count)?],
            Act::SetLevel(level) => vec![self.set_level(*level)?],
        };
        let lag = match act {
            Act::Move { lag, .. } => Some(lag.within(moment.playable_since(self.turn_started))),
            _ => None,
        };
        Ok(match self.lapse(moment, lag).filter(|_| moment.is_steady()) {
            Some(_) if moment.is_in_doubt() => Verdict::InDoubt,
            Some(end) => Verdict::Late(end),
            None => Verdict::Accept(events),
        })
    }

    /// Nothing if the account has a seat already, as it would then play against itself.
    fn hand_over(&self, guest_id: &str, account_id: &str) -> Vec<Event> {
        if self.outcome.is_some() || self.seat_of(account_id).is_ok() {
            return Vec::new();
        }
        let seats = self.seats().filter(|seat| self.user_at(*seat) == Some(guest_id));
        seats.map(|seat| Event::HandedOver { seat, user_id: account_id.to_owned() }).collect()
    }

    /// Of two seats at one screen, the one to move.
    pub(super) fn seat_of(&self, user_id: &str) -> Result<Seat> {
        let mut seats = [self.turn()].into_iter().chain(self.seats());
        seats
            .find(|seat| self.user_at(*seat) == Some(user_id))
            .ok_or_else(|| Error::forbidden("not_a_player", "You are not playing in this game."))
    }

    pub(crate) fn check_in_play(&self) -> Result<()> {
        match self.outcome {
            Some(_) => Err(Error::conflict("game_over", "This game is over.")),
            None => Ok(()),
        }
    }

    pub(super) fn check_turn(&self, seat: Seat) -> Result<()> {
        if seat != self.turn() {
            return Err(Error::conflict("not_your_turn", "It is not your turn."));
        }
        Ok(())
    }

    pub(super) fn check_revision(&self, revision: u32) -> Result<()> {
        if revision != self.revision {
            let now = self.revision;
            let detail =
                format!("The board is at revision {now}, not {revision}. Look at it again.");
            return Err(Error::conflict("stale_revision", detail));
        }
        Ok(())
    }

    /// Whether this user has answered this revision with this very move.
    fn was_played(&self, user_id: &str, revision: u32, path: &[String]) -> bool {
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
    ) -> Result<Vec<Event>> {
        self.check_revision(revision)?;
        self.check_turn(seat)?;
        let spent = moment.playable_since(self.turn_started);
        self.moved(path, spent, lag.within(spent))
    }

    /// The events of a move by the side whose turn it is.
    pub(super) fn moved(
        &self,
        path: &[String],
        spent: Duration,
        lag: Duration,
    ) -> Result<Vec<Event>> {
        let position = self.board.position();
        let played = damka_wire::find_move(position, &damka_wire::stored_moves(position), path);
        let played = played.map_err(|error| self.illegal(&error))?;
        let clock = self.setup.terms.clock.zip(self.reading(self.turn()));
        let clock = clock.map(|(control, before)| match self.clocks_run() {
            true => control.after_move(before, spent, lag),
            false => before,
        });
        let mut events = vec![Event::Moved { path: self.names(played.path()), clock }];
        let mut after = self.board.clone();
        after.play_legal(played);
        // The mover pays for the next position, which everybody may then look at for nothing.
        if after.outcome().is_none() {
            damka_wire::legal_moves(after.position())?;
        }
        events.extend(after.outcome().map(|outcome| {
            let winner = outcome.winner.map(|side| self.seat(side));
            Event::Ended(Outcome { winner, reason: outcome.reason.to_string() })
        }));
        Ok(events)
    }

    fn illegal(&self, error: &MoveError) -> Error {
        let candidate = |candidate: &Move| {
            let shown = view::of_move(self, candidate);
            json!({"path": shown.path, "captures": shown.captures, "crowns": shown.crowns})
        };
        let candidates = error.candidates().iter().take(damka_wire::MAX_LISTED_MOVES);
        Error::invalid(error.code(), error.to_string())
            .with("pieces", self.names(error.pieces()).into())
            .with("candidates", candidates.map(candidate).collect())
    }

    fn claim_win(
        &self,
        seat: Seat,
        absences: &HashMap<String, Duration>,
        moment: &Moment,
    ) -> Result<Vec<Event>> {
        if self.setup.terms.clock.is_none() || self.setup.is_solo() {
            let detail = "A win can be claimed only in a timed game against another person.";
            return Err(Error::conflict("claim_not_allowed", detail));
        }
        let is_gone = |other: &Seat| {
            let absence = self.user_at(*other).and_then(|user_id| absences.get(user_id));
            let left = absence.map_or(moment.now, |absence| moment.now - *absence);
            *other != seat && moment.playable_since(left.max(self.created_at)) >= ABSENCE
        };
        match self.seats_in().find(is_gone) {
            Some(gone) if moment.is_steady() => Ok(self.forfeit(gone, reason::ABANDONMENT)),
            _ => {
                let detail = "You can claim the win once your opponent has been away for a minute.";
                Err(Error::conflict("opponent_present", detail))
            }
        }
    }
}
