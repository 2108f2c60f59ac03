//! Runs numbered jobs on several threads, with results that don't depend on how many.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    ops::Range,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

/// Each thread makes a worker and gives it the next job. The results go to `take` in the order of
/// their numbers, for as long as it asks for more.
pub(crate) fn in_order<T: Send, W: FnMut(u64) -> T>(
    jobs: Range<u64>,
    threads: NonZeroUsize,
    worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(T) -> bool,
) {
    let next = AtomicU64::new(jobs.start);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(64);
        for sender in vec![sender; threads.get()] {
            let (next, worker) = (&next, &worker);
            scope.spawn(move || {
                let mut work = worker();
                let claim =
                    || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&job| job < jobs.end);
                std::iter::from_fn(claim).try_for_each(|job| sender.send((job, work(job))).ok())
            });
        }
        let (mut early, mut due) = (BTreeMap::new(), jobs.start);
        for (job, result) in results {
            early.insert(job, result);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if !take(result) {
                    return;
                }
            }
        }
    });
}
