//! The database's time, as a process keeps it between two readings.

use std::time::Instant;

use damka_types::Timestamp;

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
