//! Sharing one commit among many writers. A sync to disk costs as much as dozens of rows, so what
//! arrives during one commit waits, and goes into the next together.

use std::time::Duration;

use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until, timeout},
};

use crate::{Error, Result};

const QUEUE: usize = 16_384;
const MAX_BATCH: usize = 500;
const COMMIT_TIMEOUT: Duration = Duration::from_secs(5);

type Reply = oneshot::Sender<Result<bool>>;

/// The queue of one task that commits writes of the type `W` in batches.
pub struct GroupCommit<W>(mpsc::Sender<(W, Reply)>);

impl<W: Send + 'static> GroupCommit<W> {
    /// `commit` says of each write whether it was taken. Commits begin no closer than `interval`,
    /// so a busy writer gathers batches and an idle one waits for nothing.
    ///
    /// The task ends when this is dropped and its queue is empty, so shutdown cuts off no commit.
    pub fn start<F>(interval: Duration, commit: impl Fn(Vec<W>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<bool>>> + Send,
    {
        let (sender, mut queue) = mpsc::channel::<(W, Reply)>(QUEUE);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, MAX_BATCH).await > 0 {
                let (writes, replies): (Vec<_>, Vec<_>) = jobs.drain(..).unzip();
                let next = Instant::now() + interval;
                let taken = timeout(COMMIT_TIMEOUT, commit(writes)).await;
                let taken = taken.unwrap_or_else(|_| Err(Error::unavailable("a commit timed out")));
                for (index, reply) in replies.into_iter().enumerate() {
                    reply.send(taken.as_ref().map(|taken| taken[index]).map_err(Error::clone)).ok();
                }
                if Instant::now() < next && queue.len() < MAX_BATCH {
                    sleep_until(next).await;
                }
            }
        });
        Self(sender)
    }

    /// Queues a write at once, whether or not the answer is awaited. The answer is whether it was
    /// taken. After an error, it may or may not have been.
    pub fn commit(&self, write: W) -> impl Future<Output = Result<bool>> + use<W> {
        let (reply, answer) = oneshot::channel();
        let is_queued = self.0.try_send((write, reply)).is_ok();
        async move {
            if !is_queued {
                return Err(Error::unavailable("the writer is behind"));
            }
            answer.await.map_err(Error::unavailable)?
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use futures::future::try_join_all;
    use parking_lot::Mutex;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_lone_write_waits_for_nothing_and_those_after_it_share_a_commit() {
        let (interval, batches) = (Duration::from_millis(5), Arc::new(Mutex::new(Vec::new())));
        let seen = batches.clone();
        let writer = GroupCommit::start(interval, move |numbers: Vec<u32>| {
            seen.lock().push(numbers.len());
            async move { Ok(numbers.iter().map(|number| number % 2 == 0).collect()) }
        });
        let start = Instant::now();
        assert_eq!((writer.commit(0).await, start.elapsed()), (Ok(true), Duration::ZERO));
        let taken = try_join_all([1, 2, 3].map(|number| writer.commit(number))).await;
        assert_eq!((taken, start.elapsed()), (Ok(vec![false, true, false]), interval));
        assert_eq!(*batches.lock(), [1, 3]);
    }
}
