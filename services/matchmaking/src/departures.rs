//! A player who closes their tab is online for a few seconds more, in case they are reloading it.
//! Meanwhile their ticket or lobby challenge is kept, but nobody is given a game with them.

use std::time::Duration;

use damka_runtime::{Result, Timestamp};
use damka_types::{Refusal, UserId};

use crate::{
    challenge::Challenge,
    matchmaker::{MAX_RACES, Matchmaker, too_many_conflicts},
};

impl Challenge {
    /// Whether its owner, who has been away this long, has not been seen since they left.
    pub(crate) fn is_abandoned(&self, absence: Duration, now: Timestamp) -> bool {
        self.left_at.is_some_and(|left_at| now - absence <= left_at)
    }
}

impl Matchmaker {
    /// `seen` is the time of these users' last sighting.
    pub(crate) async fn note_departures(&self, user_ids: &[UserId], seen: Timestamp) -> Result<()> {
        for _ in 0..MAX_RACES {
            let waiting = self.store.waiting_of(user_ids).await?.into_iter();
            let left: Vec<_> = waiting
                .filter(|waits| waits.created_at <= seen && waits.left_at < Some(seen))
                .map(|waits| Challenge { left_at: Some(seen), ..waits })
                .collect();
            if left.is_empty() || self.store.commit(&left).await? {
                return Ok(());
            }
        }
        Err(too_many_conflicts())
    }

    pub(crate) async fn check_creator_present(
        &self,
        challenge: &Challenge,
        now: Timestamp,
    ) -> Result<()> {
        if challenge.left_at.is_none() {
            return Ok(());
        }
        let absences = self.presence.absences(&[challenge.creator_id.to_string()], now).await?;
        if absences.into_iter().any(|absence| challenge.is_abandoned(absence, now)) {
            return Err(Refusal::CreatorLeft.into());
        }
        Ok(())
    }
}
