//! A fixed number of search threads, behind a bounded queue for each priority.

#[cfg(test)]
mod tests;

use std::{
    num::NonZeroUsize,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use damka_lab::SystemClock;
use damka_runtime::{Error, Result};
use damka_search::Engine;
use damka_types::UserId;
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use crate::{
    metrics,
    queue::{Priority, Queue},
};

const QUEUE_PER_THREAD: usize = 64;
/// The time in which a thread serves all the moves that wait for it. If they waited past their
/// callers' deadline, searches would be cut off as they began and nobody would get a move.
const SHARED_TIME: Duration = Duration::from_millis(1500);

/// A search is given its share of time, which shrinks as moves queue up, and a flag to stop at.
type Work = Box<dyn FnOnce(&mut Engine, Duration, &AtomicBool) + Send>;

struct Job {
    work: Work,
    stop: Arc<AtomicBool>,
    queued: Instant,
}

struct State {
    live: Queue<Job>,
    analysis: Queue<Job>,
    /// These searches are so short that none is ever stopped for another.
    idle: Queue<Job>,
    running: Vec<(Priority, Arc<AtomicBool>)>,
    is_closed: bool,
}

struct Shared {
    threads: usize,
    state: Mutex<State>,
    has_work: Condvar,
}

pub(crate) struct Pool(Arc<Shared>);

impl Pool {
    pub(crate) fn new(threads: NonZeroUsize) -> Self {
        let queue = || Queue::new(threads.get() * QUEUE_PER_THREAD);
        let state = State {
            live: queue(),
            analysis: queue(),
            idle: queue(),
            running: Vec::new(),
            is_closed: false,
        };
        state.record_load();
        let shared = Arc::new(Shared {
            threads: threads.get(),
            state: state.into(),
            has_work: Condvar::new(),
        });
        for shared in vec![shared.clone(); threads.get()] {
            let thread = thread::Builder::new().name("search".into());
            thread.spawn(move || shared.work()).expect("the system can start a thread");
        }
        Self(shared)
    }

    /// Runs `search` when its turn comes. It is told to stop if the caller goes. An analysis is
    /// also stopped for a move that finds no free thread, and then begins again later.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        user: &UserId,
        search: impl Fn(&mut Engine, Duration, &AtomicBool) -> T + Send + Sync + 'static,
    ) -> Result<T> {
        let search = Arc::new(search);
        let mut guard =
            RequestGuard { shared: &self.0, priority, stop: Arc::default(), outcome: "cancelled" };
        loop {
            let (search, (reply, answer)) = (search.clone(), oneshot::channel());
            let work = move |engine: &mut Engine, share, stop: &AtomicBool| {
                let found = catch_unwind(AssertUnwindSafe(|| search(engine, share, stop)));
                let _caller_may_be_gone = reply.send((found, stop.load(Ordering::Relaxed)));
            };
            guard.stop = Arc::default();
            let job =
                Job { work: Box::new(work), stop: guard.stop.clone(), queued: Instant::now() };
            self.0.submit(priority, user, job);
            let result;
            (guard.outcome, result) = match answer.await {
                Ok((Ok(_), true)) => continue,
                Ok((Ok(found), false)) => ("answered", Ok(found)),
                Ok((Err(_), _)) => ("failed", Err(Error::internal("a search panicked"))),
                Err(_) => ("refused", Err(Error::unavailable("the engine's queue is full"))),
            };
            return result;
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.state.lock().is_closed = true;
        self.0.has_work.notify_all();
    }
}

impl Shared {
    /// A job that has no room is dropped, which its caller sees.
    fn submit(&self, priority: Priority, user: &UserId, job: Job) {
        let mut state = self.state.lock();
        state.queue(priority).push(user, job);
        let mut active = state.running.iter().filter(|(_, stop)| !stop.load(Ordering::Relaxed));
        // The latest analysis has the least work to lose.
        if active.clone().count() + state.live.len() > self.threads
            && let Some((_, stop)) = active.rfind(|(running, _)| *running == Priority::Analysis)
        {
            stop.store(true, Ordering::Relaxed);
        }
        state.record_load();
        self.has_work.notify_one();
    }

    fn work(&self) {
        // Each search sets the size of the hash table.
        let mut engine = Engine::new(0, &SystemClock);
        while let Some((job, share)) = self.next_job() {
            (job.work)(&mut engine, share, &job.stop);
            let mut state = self.state.lock();
            state.running.retain(|(_, stop)| !Arc::ptr_eq(stop, &job.stop));
            state.record_load();
        }
    }

    fn next_job(&self) -> Option<(Job, Duration)> {
        let mut state = self.state.lock();
        while !state.is_closed {
            let mut priorities = [Priority::Live, Priority::Analysis, Priority::Idle].into_iter();
            let Some((priority, job)) =
                priorities.find_map(|at| Some((at, state.queue(at).pop()?)))
            else {
                self.has_work.wait(&mut state);
                continue;
            };
            if priority == Priority::Live {
                metrics::record_wait(job.queued.elapsed());
            }
            state.running.push((priority, job.stop.clone()));
            state.record_load();
            let turns = (state.live.len() + state.running.len()).div_ceil(self.threads);
            return Some((job, SHARED_TIME / turns as u32));
        }
        None
    }
}

impl State {
    fn queue(&mut self, priority: Priority) -> &mut Queue<Job> {
        match priority {
            Priority::Live => &mut self.live,
            Priority::Analysis => &mut self.analysis,
            Priority::Idle => &mut self.idle,
        }
    }

    fn record_load(&self) {
        let waiting = [
            (Priority::Live, self.live.len()),
            (Priority::Analysis, self.analysis.len()),
            (Priority::Idle, self.idle.len()),
        ];
        metrics::record_load(waiting, self.running.len());
    }
}

/// Stops or dequeues a caller's search and counts its outcome, when the caller has its answer or
/// disconnects.
struct RequestGuard<'a> {
    shared: &'a Shared,
    priority: Priority,
    stop: Arc<AtomicBool>,
    outcome: &'static str,
}

impl Drop for RequestGuard<'_> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let mut state = self.shared.state.lock();
        state.queue(self.priority).remove(|job| Arc::ptr_eq(&job.stop, &self.stop));
        state.record_load();
        metrics::count_search(self.priority, self.outcome);
    }
}
