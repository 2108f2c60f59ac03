//! A load test's players are present for each other, and online for nobody.

use std::time::Duration;

use async_trait::async_trait;

use super::Presence;
use crate::{Result, Timestamp, id};

pub(crate) struct Apart<P> {
    pub(crate) real: P,
    pub(crate) simulated: P,
}

#[async_trait]
impl<P: Presence> Presence for Apart<P> {
    async fn see(&self, user_ids: &[String], now: Timestamp) -> Result<()> {
        let (simulated, real) = split(user_ids);
        // Even with nobody in it, a call keeps the real records from lapsing. The others may.
        let simulated = async {
            if simulated.is_empty() { Ok(()) } else { self.simulated.see(&simulated, now).await }
        };
        let (real, simulated) = tokio::join!(self.real.see(&real, now), simulated);
        real.and(simulated)
    }

    async fn absences(&self, user_ids: &[String], now: Timestamp) -> Result<Vec<Duration>> {
        let (simulated, real) = split(user_ids);
        let absences = async |records: &P, ids: &[String]| match ids {
            [] => Ok(Vec::new().into_iter()),
            ids => records.absences(ids, now).await.map(Vec::into_iter),
        };
        let mut simulated = absences(&self.simulated, &simulated).await?;
        let mut real = absences(&self.real, &real).await?;
        let next = |id: &String| if id::is_simulated(id) { simulated.next() } else { real.next() };
        Ok(user_ids.iter().filter_map(next).collect())
    }

    async fn online(&self, most: usize, now: Timestamp) -> Result<(usize, Vec<String>)> {
        self.real.online(most, now).await
    }
}

fn split(user_ids: &[String]) -> (Vec<String>, Vec<String>) {
    user_ids.iter().cloned().partition(|id| id::is_simulated(id))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Error, presence::MemoryPresence};

    /// Records in memory, or none that can be written.
    struct Records(Option<MemoryPresence>);

    impl Records {
        fn reach(&self) -> Result<&MemoryPresence> {
            self.0.as_ref().ok_or_else(|| Error::unavailable("away"))
        }
    }

    #[async_trait]
    impl Presence for Records {
        async fn see(&self, user_ids: &[String], now: Timestamp) -> Result<()> {
            self.reach()?.see(user_ids, now).await
        }

        async fn absences(&self, user_ids: &[String], now: Timestamp) -> Result<Vec<Duration>> {
            self.reach()?.absences(user_ids, now).await
        }

        async fn online(&self, most: usize, now: Timestamp) -> Result<(usize, Vec<String>)> {
            self.reach()?.online(most, now).await
        }
    }

    #[tokio::test]
    async fn real_players_are_seen_though_the_simulated_ones_cannot_be() {
        let presence =
            Apart { real: Records(Some(MemoryPresence::default())), simulated: Records(None) };
        assert!(presence.see(&["load-a", "b"].map(String::from), Timestamp(1)).await.is_err());
        assert_eq!(presence.online(9, Timestamp(1)).await.unwrap(), (1, vec!["b".to_owned()]));
    }
}
