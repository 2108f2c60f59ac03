//! The operating system's clocks and threads, as the engine takes them.

use std::{
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;
use damka_search::{Clock, Job, Threads};

/// The system's monotonic clock, and its count of each thread's CPU time.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn wall_time(&self) -> Duration {
        static FIRST_READING: LazyLock<Instant> = LazyLock::new(Instant::now);
        FIRST_READING.elapsed()
    }

    fn cpu_time(&self) -> Duration {
        ThreadTime::now().as_duration()
    }
}

/// Starts a thread for each helper of a search.
#[derive(Clone, Copy, Debug)]
pub struct SystemThreads;

impl Threads for SystemThreads {
    fn run(&self, helpers: Vec<Job<'_>>, main: Box<dyn FnOnce() + '_>) {
        thread::scope(|scope| {
            for helper in helpers {
                scope.spawn(helper);
            }
            main();
        });
    }
}
