//! Presence in a cluster.

use std::time::Duration;

use async_trait::async_trait;

use super::{KEPT, ONLINE, Presence, absence};
use crate::{Redis, Result, Timestamp};

/// The member that holds the time when the records began. It shares their key, so that Redis
/// can't lose one without the other. No user id looks like it.
const KEPT_SINCE: &str = "*since";

/// Sightings in one sorted set, scored by time, which expires if no gateway renews it.
pub struct RedisPresence {
    redis: Redis,
    key: String,
}

impl RedisPresence {
    /// The presence that all of a site's processes share, if they give the same name.
    pub fn named(redis: Redis, name: &str) -> Self {
        Self { key: redis.name(name), redis }
    }
}

#[async_trait]
impl Presence for RedisPresence {
    async fn see(&self, user_ids: &[String], now: Timestamp) -> Result<()> {
        let mut pipeline = redis::pipe();
        // The score is negative to keep it out of every range of sightings.
        pipeline.cmd("ZADD").arg(&self.key).arg("NX").arg(-now.0).arg(KEPT_SINCE);
        for chunk in user_ids.chunks(1000) {
            let sightings: Vec<_> = chunk.iter().map(|id| (now.0, id)).collect();
            pipeline.zadd_multiple(&self.key, &sightings);
        }
        pipeline.zrembyscore(&self.key, 0, (now - KEPT).0);
        pipeline.expire(&self.key, KEPT.as_secs() as i64);
        Ok(self.redis.run(&pipeline).await?)
    }

    async fn absences(&self, user_ids: &[String], now: Timestamp) -> Result<Vec<Duration>> {
        let mut pipeline = redis::pipe();
        pipeline.cmd("ZMSCORE").arg(&self.key).arg(KEPT_SINCE).arg(user_ids);
        let (scores,): (Vec<Option<f64>>,) = self.redis.run(&pipeline).await?;
        let mut times = scores.into_iter().map(|score| Some(Timestamp(score?.abs() as i64)));
        let kept_since = times.next().flatten();
        Ok(times.map(|seen| absence(seen, kept_since, now)).collect())
    }

    async fn online(&self, most: usize, now: Timestamp) -> Result<(usize, Vec<String>)> {
        let since = (now - ONLINE).0;
        let mut pipeline = redis::pipe();
        pipeline.zcount(&self.key, since, "+inf");
        pipeline.zrevrangebyscore_limit(&self.key, "+inf", since, 0, most as isize);
        Ok(self.redis.run(&pipeline).await?)
    }
}
