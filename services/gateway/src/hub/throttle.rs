//! A crowd asks for its game a few sockets at a time. Thousands of calls at once, as when an
//! audience moves on to the next game, would stand ahead of the moves of that game and of others.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

const AT_ONCE: usize = 4;
/// A game service in the same process answers without waiting, so turns alone would hold nobody back.
const PAUSE: Duration = Duration::from_millis(1);
/// So that calls to a game service that hangs don't wait for one another's deadlines.
const MAX_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(super) struct Throttle(Arc<Semaphore>);

/// The next in line goes when this is dropped.
pub(crate) type Turn = Option<OwnedSemaphorePermit>;

impl Throttle {
    pub(super) fn new() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }

    pub(super) async fn pass(self) -> Turn {
        let turn = timeout(MAX_WAIT, self.0.acquire_owned()).await.ok()?.ok();
        sleep(PAUSE).await;
        turn
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, future::join_all};
    use tokio::time::Instant;

    use super::*;

    async fn full() -> (Throttle, Vec<Turn>) {
        let throttle = Throttle::new();
        let turns = join_all((0..AT_ONCE).map(|_| throttle.clone().pass())).await;
        (throttle, turns)
    }

    #[tokio::test(start_paused = true)]
    async fn the_next_goes_when_a_turn_ends() {
        let (throttle, mut turns) = full().await;
        let mut next = Box::pin(throttle.pass());
        assert!((&mut next).now_or_never().is_none());
        turns.pop();
        assert!(next.await.is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn turns_that_never_end_hold_nobody_for_ever() {
        let ((throttle, _turns), start) = (full().await, Instant::now());
        assert!(throttle.pass().await.is_none());
        assert_eq!(start.elapsed(), MAX_WAIT);
    }
}
