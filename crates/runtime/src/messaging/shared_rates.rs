//! What all gateways together have let through, for rate limits that hold across them.

use std::time::Duration;

use crate::{Redis, Result};

/// A key's time to live is its debt, so it is paid off, and at last deleted, by Redis itself.
const ADD_DEBT: &str = "local debt = math.max(redis.call('PTTL', KEYS[1]), 0) + ARGV[1]
redis.call('SET', KEYS[1], '', 'PX', debt)
return debt";

impl Redis {
    /// Adds to the debts of these keys, which fall as time passes. Returns each debt as it then is.
    pub async fn add_debts(&self, costs: &[(u64, Duration)]) -> Result<Vec<Duration>> {
        let mut pipeline = redis::pipe();
        for (key, cost) in costs {
            let (key, ms) = (self.name(&format!("rate:{key:x}")), cost.as_millis().max(1) as u64);
            pipeline.cmd("EVAL").arg(ADD_DEBT).arg(1).arg(key).arg(ms);
        }
        let debts: Vec<u64> = self.run(&pipeline).await?;
        Ok(debts.into_iter().map(Duration::from_millis).collect())
    }
}
