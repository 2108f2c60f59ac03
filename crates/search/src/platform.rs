//! What the engine takes from its caller, so that the same code runs natively and in a browser.

use std::{fmt::Debug, time::Duration};

/// The clocks that limit and measure a search. Only the difference between two readings on one
/// thread has a meaning.
pub trait Clock: Debug + Sync {
    /// Real time. It never goes back.
    fn wall_time(&self) -> Duration;

    /// The CPU time of the calling thread. A platform that does not count it gives real time.
    fn cpu_time(&self) -> Duration {
        self.wall_time()
    }
}

/// The work of one helper thread.
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// A way to search on several threads.
pub trait Threads: Sync {
    /// Runs each of `helpers` on a thread of its own and `main` on this one, and returns when all
    /// have ended. The helpers end only after `main` has.
    fn run(&self, helpers: Vec<Job<'_>>, main: Box<dyn FnOnce() + '_>);
}
