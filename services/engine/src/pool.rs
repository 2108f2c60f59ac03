//! Searches run off the async threads, a fixed number at a time, behind a bounded queue.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use damka_runtime::{Error, Result};
use tokio::{sync::Semaphore, task::spawn_blocking};

const QUEUE_PER_THREAD: usize = 64;
/// The time in which a thread serves all who wait for it. If they waited past their callers'
/// deadline, searches would be cut off as they began and nobody would get a move.
const ROUND: Duration = Duration::from_millis(1500);

pub(crate) struct Pool {
    threads: Arc<Semaphore>,
    thread_count: usize,
    places: Semaphore,
    size: usize,
}

impl Pool {
    pub(crate) fn new(threads: NonZeroUsize) -> Self {
        let (thread_count, size) = (threads.get(), threads.get() * (1 + QUEUE_PER_THREAD));
        Self {
            threads: Arc::new(Semaphore::new(thread_count)),
            thread_count,
            places: Semaphore::new(size),
            size,
        }
    }

    /// `search` is given its share of time, which shrinks as the queue grows, and is told to stop
    /// if the caller goes.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(Duration, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let _place =
            self.places.try_acquire().map_err(|_| Error::unavailable("the queue is full"))?;
        let thread = self.threads.clone().acquire_owned().await.map_err(Error::internal)?;
        let share = ROUND
            / (self.size - self.places.available_permits()).div_ceil(self.thread_count) as u32;
        let caller = StopOnDrop(Arc::default());
        let stop = caller.0.clone();
        let search = move || {
            let _thread = thread;
            search(share, &stop)
        };
        spawn_blocking(search).await.map_err(Error::internal)
    }
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_caller_who_goes_frees_the_thread() {
        let pool = Pool::new(NonZeroUsize::MIN);
        let endless = |_, stop: &AtomicBool| {
            while !stop.load(Ordering::Relaxed) {
                std::thread::yield_now();
            }
        };
        let mut callers: Vec<_> =
            (0..=QUEUE_PER_THREAD).map(|_| pool.run(endless).boxed()).collect();
        assert!(callers.iter_mut().all(|caller| caller.now_or_never().is_none()));
        assert!(pool.run(endless).await.unwrap_err().is_passing());

        drop(callers);
        assert_eq!(pool.run(|share, _| share).await, Ok(ROUND));
    }

    #[tokio::test]
    async fn under_load_each_search_gets_less_time() {
        let pool = Pool::new(NonZeroUsize::MIN);
        let busy = pool.threads.acquire().await.unwrap();
        let mut callers: Vec<_> = (0..30).map(|_| pool.run(|share, _| share).boxed()).collect();
        assert!(callers.iter_mut().all(|caller| caller.now_or_never().is_none()));
        drop(busy);
        assert_eq!(callers.remove(0).await, Ok(ROUND / 30));
    }
}
