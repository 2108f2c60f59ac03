//! Undo, redo and a change of level, which keep nobody else waiting and bring no end nearer.

use damka_runtime::{Error, Result};

use super::Game;
use crate::log::Event;

/// Past this many entries, a game takes only what brings it nearer its end.
const MAX_DETOURS: u32 = 10_000;

impl Game {
    /// Back to just before the player's `count`th last move, or their first. A withdrawal stands.
    pub(super) fn undo(&self, user_id: &str, revision: Option<u32>, count: usize) -> Result<Event> {
        self.check_detour(revision)?;
        let back = self.plies[self.board.last_withdrawal().unwrap_or(0)..].iter().rev().enumerate();
        let own = back.filter(|(_, ply)| self.user_at(ply.seat) == Some(user_id));
        let undone = own.take(count).last().map(|(before, _)| Event::Undone { plies: before + 1 });
        undone.ok_or_else(|| Error::conflict("nothing_to_undo", "You have no move to take back."))
    }

    /// Forward over `count` of the player's moves and the answers to them.
    pub(super) fn redo(&self, user_id: &str, revision: Option<u32>, count: usize) -> Result<Event> {
        self.check_detour(revision)?;
        if self.undone.is_empty() {
            return Err(Error::conflict("nothing_to_redo", "There is no move to play again."));
        }
        let forward = self.undone.iter().rev().enumerate();
        let mut own = forward.filter(|(_, (_, ply))| self.user_at(ply.seat) == Some(user_id));
        Ok(Event::Redone { plies: own.nth(count).map_or(self.undone.len(), |(before, _)| before) })
    }

    pub(super) fn set_level(&self, level: u32) -> Result<Event> {
        self.check_against_computer()?;
        self.check_detour(None)?;
        Ok(Event::LevelChanged { level: damka_wire::check_level(level)? })
    }

    pub(super) fn check_against_computer(&self) -> Result<()> {
        if !self.setup.is_solo() || self.seats().all(|seat| self.user_at(seat).is_some()) {
            return Err(only_against_computer());
        }
        Ok(())
    }

    fn check_detour(&self, revision: Option<u32>) -> Result<()> {
        if !self.setup.is_solo() {
            return Err(only_against_computer());
        }
        if self.seq >= MAX_DETOURS {
            let detail = format!("This game has changed {MAX_DETOURS} times. Play it out.");
            return Err(Error::conflict("game_too_long", detail));
        }
        revision.map_or(Ok(()), |revision| self.check_revision(revision))
    }
}

fn only_against_computer() -> Error {
    Error::conflict("only_against_computer", "That can be done only against the computer.")
}
