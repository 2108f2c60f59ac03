//! Points in time, as they are stored.

use std::{
    ops::{Add, Sub},
    time::{Duration, Instant},
};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The end of what has no end: the last second of the year 9999.
    pub const NEVER: Self = Self(253_402_300_799_000);

    /// For a sentence about something that ends at this time.
    pub fn until(self) -> String {
        if self >= Self::NEVER {
            "for good".to_owned()
        } else {
            format!("until {}", Self(self.0 / 1000 * 1000).utc())
        }
    }

    /// The time by this machine's clock.
    pub fn now() -> Self {
        Self(Utc::now().timestamp_millis())
    }

    /// The time that has passed since `earlier`; zero if that is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    /// The time as a message's field.
    pub fn field(self) -> Option<prost_types::Timestamp> {
        let nanos = self.0.rem_euclid(1000) as i32 * 1_000_000;
        Some(prost_types::Timestamp { seconds: self.0.div_euclid(1000), nanos })
    }

    /// The time in a message's field.
    pub fn from_field(field: Option<prost_types::Timestamp>) -> Self {
        let time = field.unwrap_or_default();
        Self(time.seconds.saturating_mul(1000).saturating_add(i64::from(time.nanos / 1_000_000)))
    }

    /// The time as a calendar date.
    pub fn utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0).unwrap_or_default()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// Another machine's time, kept as an offset from this one's monotonic clock.
#[derive(Debug)]
pub struct SharedTime(parking_lot::Mutex<(Timestamp, Instant)>);

impl SharedTime {
    /// It starts from this machine's time.
    pub fn unset() -> Self {
        Self((Timestamp::now(), Instant::now()).into())
    }

    /// The other machine's time now.
    pub fn now(&self) -> Timestamp {
        let (time, instant) = *self.0.lock();
        time + instant.elapsed()
    }

    /// Asks the other machine. A slow answer is no reason to move: only one that can't be right
    /// for any moment of the call is.
    pub async fn set_by<E>(
        &self,
        ask: impl Future<Output = Result<Timestamp, E>>,
    ) -> Result<Timestamp, E> {
        let before = self.now();
        let told = ask.await?;
        if !(before..=self.now()).contains(&told) {
            *self.0.lock() = (told, Instant::now());
        }
        Ok(told)
    }
}
