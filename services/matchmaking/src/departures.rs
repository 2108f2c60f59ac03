//! A player who closes their tab is online for a few seconds more, in case they are reloading it.
//! Meanwhile their ticket or lobby challenge is kept, but nobody is given a game with them.

use std::{slice, time::Duration};

use damka_runtime::{Result, Timestamp, check_batch};
use damka_types::Refusal;

use crate::{
    challenge::Challenge,
    challenges::{Challenges, MAX_RACES, lost_races},
};

impl Challenge {
    /// Whether its owner, who has been away this long, has not been seen since they left.
    pub(crate) fn is_deserted(&self, absence: Duration, now: Timestamp) -> bool {
        self.left_at.is_some_and(|left_at| now - absence <= left_at)
    }
}

impl Challenges {
    /// `seen` is the time of these users' last sighting.
    pub(crate) async fn note_departures(&self, user_ids: &[String], seen: Timestamp) -> Result<()> {
        check_batch(user_ids)?;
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
        Err(lost_races())
    }

    pub(crate) async fn check_attended(&self, challenge: &Challenge, now: Timestamp) -> Result<()> {
        if challenge.left_at.is_none() {
            return Ok(());
        }
        let absences = self.presence.absences(slice::from_ref(&challenge.creator_id), now).await?;
        if absences.into_iter().any(|absence| challenge.is_deserted(absence, now)) {
            return Err(Refusal::CreatorLeft.into());
        }
        Ok(())
    }
}
