//! A player who closes their tab is online for a few seconds more, in case they are reloading it.
//! Meanwhile their ticket or lobby challenge is kept, but nobody is given a game with them.

use damka_runtime::{Result, Timestamp, presence::ONLINE};
use damka_types::UserId;

use crate::{
    challenge::Challenge,
    matchmaker::{MAX_RACES, Matchmaker, too_many_conflicts},
};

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

    /// Whether its owner has left, and has not been seen since.
    pub(crate) async fn is_abandoned(&self, challenge: &Challenge, now: Timestamp) -> Result<bool> {
        let Some(left_at) = challenge.left_at else { return Ok(false) };
        let absences = self.presence.absences(&[challenge.creator_id.to_string()], now).await?;
        Ok(absences.into_iter().any(|absence| now - absence <= left_at))
    }

    /// Closes those whose waiting owner is no longer online, and returns the others. This is done
    /// wherever such a challenge is read, so that nothing need watch all of them.
    pub(crate) async fn without_lapsed(
        &self,
        challenges: Vec<Challenge>,
        now: Timestamp,
    ) -> Result<Vec<Challenge>> {
        // The call that made one may not have been noted yet.
        let can_lapse = |it: &Challenge| it.is_waiting() && now.since(it.created_at) > ONLINE;
        let owners = challenges.iter().filter(|it| can_lapse(it));
        let owners: Vec<_> = owners.map(|it| it.creator_id.to_string()).collect();
        if owners.is_empty() {
            return Ok(challenges);
        }
        // While presence can't be read, nobody is known to be away.
        let absences = self.presence.absences(&owners, now).await;
        let mut absences = absences.unwrap_or_default().into_iter();
        let (lapsed, others) = challenges.into_iter().partition(|challenge| {
            can_lapse(challenge) && absences.next().is_some_and(|absence| absence > ONLINE)
        });
        self.expire(lapsed).await?;
        Ok(others)
    }
}
