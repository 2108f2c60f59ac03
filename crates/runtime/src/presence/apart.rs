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
        if !simulated.is_empty() {
            self.simulated.see(&simulated, now).await?;
        }
        self.real.see(&real, now).await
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
