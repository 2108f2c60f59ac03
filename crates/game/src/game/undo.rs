//! Undo, redo and a change of level, which keep nobody else waiting and bring no end nearer.

use damka_types::{Error, Level, Refusal, Result, UserId};

use super::Game;
use crate::log::Event;

/// Past this many entries, a game takes only what brings it nearer its end.
const MAX_CHANGES: u32 = 10_000;

impl Game {
    /// Back to just before the player's `count`th last move, or their first. A withdrawal stands.
    pub(super) fn undo(
        &self,
        user_id: &UserId,
        revision: Option<u32>,
        count: usize,
    ) -> Result<Event> {
        self.check_may_change(revision)?;
        let back = self.plies[self.board.last_withdrawal().unwrap_or(0)..].iter().rev().enumerate();
        let own = back.filter(|(_, ply)| self.user_at(ply.seat) == Some(user_id));
        let undone = own.take(count).last().map(|(before, _)| Event::Undone { plies: before + 1 });
        undone.ok_or_else(|| Error::from(Refusal::NothingToUndo))
    }

    /// Forward over `count` of the player's moves and the answers to them.
    pub(super) fn redo(
        &self,
        user_id: &UserId,
        revision: Option<u32>,
        count: usize,
    ) -> Result<Event> {
        self.check_may_change(revision)?;
        if self.undone.is_empty() {
            return Err(Refusal::NothingToRedo.into());
        }
        let forward = self.undone.iter().rev().enumerate();
        let mut own = forward.filter(|(_, (_, ply))| self.user_at(ply.seat) == Some(user_id));
        Ok(Event::Redone { plies: own.nth(count).map_or(self.undone.len(), |(before, _)| before) })
    }

    pub(super) fn set_level(&self, level: Level) -> Result<Event> {
        self.check_against_computer()?;
        self.check_may_change(None)?;
        Ok(Event::LevelChanged { level })
    }

    pub(super) fn check_against_computer(&self) -> Result<()> {
        if !self.setup.is_solo() || self.seats().all(|seat| self.user_at(seat).is_some()) {
            return Err(Refusal::OnlyAgainstComputer.into());
        }
        Ok(())
    }

    fn check_may_change(&self, revision: Option<u32>) -> Result<()> {
        if !self.setup.is_solo() {
            return Err(Refusal::OnlyAgainstComputer.into());
        }
        self.check_not_too_long()?;
        revision.map_or(Ok(()), |revision| self.check_revision(revision))
    }

    pub(super) fn check_not_too_long(&self) -> Result<()> {
        if self.seq >= MAX_CHANGES {
            return Err(Refusal::TooManyChanges { max: MAX_CHANGES }.into());
        }
        Ok(())
    }
}
