//! The one task that writes to the logs. What arrives during a commit shares the next one, so
//! the cost of a sync to disk is spread over every game that moved.

use std::time::{Duration, Instant};

use damka_runtime::{Error, Result};
use tokio::{
    sync::{mpsc, oneshot},
    time::{sleep_until, timeout},
};

use crate::{
    metrics,
    store::{Append, Store},
};

const QUEUE: usize = 16_384;
const MAX_BATCH: usize = 500;
/// Commits begin no closer than this. One costs the CPU of many moves, so a busy writer gathers
/// them, and an idle one waits for nothing.
const MIN_COMMIT_INTERVAL: Duration = Duration::from_millis(3);
const COMMIT_TIMEOUT: Duration = Duration::from_secs(5);

type Job = (Append, oneshot::Sender<Result<bool>>);

pub(crate) struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// The task ends with the last command that could use it, so shutdown never cuts one off.
    pub(crate) fn start(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE);
        tokio::spawn(run(store, queue));
        Self(jobs)
    }

    /// Returns whether the entry was stored. After an error, it may or may not have been.
    #[tracing::instrument(name = "commit", level = "debug", skip_all)]
    pub(crate) async fn append(&self, append: Append) -> Result<bool> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send((append, reply)).map_err(|_| Error::unavailable("the writer is behind"))?;
        answer.await.map_err(Error::unavailable)?
    }
}

async fn run(store: Store, mut queue: mpsc::Receiver<Job>) {
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, MAX_BATCH).await > 0 {
        // Appends are sorted by game, so that two replicas' batches can't deadlock.
        jobs.sort_by(|a, b| a.0.game_id().cmp(b.0.game_id()));
        let (mut batch, mut replies) = (Vec::<Append>::new(), Vec::new());
        for (append, reply) in jobs.drain(..) {
            // A second append to one game has lost its race with the first.
            let is_first = batch.last().is_none_or(|last| last.game_id() != append.game_id());
            replies.push((reply, is_first.then(|| append.game_id().to_owned())));
            batch.extend(is_first.then_some(append));
        }
        let (entries, start) = (batch.len(), Instant::now());
        let taken = timeout(COMMIT_TIMEOUT, store.append(batch)).await;
        let taken = taken.unwrap_or_else(|_| Err(Error::unavailable("a commit timed out")));
        metrics::count_commit(entries, start.elapsed(), &taken);
        for (reply, game_id) in replies {
            let is_taken =
                taken.as_ref().map(|taken| game_id.is_some_and(|id| taken.contains(&id)));
            reply.send(is_taken.map_err(Error::clone)).ok();
        }
        if start.elapsed() < MIN_COMMIT_INTERVAL {
            sleep_until((start + MIN_COMMIT_INTERVAL).into()).await;
        }
    }
}
