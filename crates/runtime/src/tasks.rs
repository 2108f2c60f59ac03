//! Background work that ends when the process does.

use std::time::Duration;

use rand::RngExt;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// Starts tasks, and stops them at shutdown.
#[derive(Clone, Debug, Default)]
pub struct Tasks {
    stop: CancellationToken,
    tracker: TaskTracker,
}

impl Tasks {
    /// Runs work that may be dropped at any point once the process stops.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stop.clone().run_until_cancelled_owned(work));
    }

    /// Runs work that shutdown waits for.
    pub fn finish(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(work);
    }

    /// Runs `work` now and then again after each pause. The pause has a little jitter, so that
    /// replicas do not move in step. An error has been logged where it arose, and the next round
    /// is its retry.
    pub fn repeat<F>(&self, pause: Duration, mut work: impl FnMut() -> F + Send + 'static)
    where
        F: Future<Output = crate::Result<()>> + Send,
    {
        self.spawn(async move {
            loop {
                work().await.ok();
                let jitter = rand::rng().random_range(0.9..1.1);
                tokio::time::sleep(pause.mul_f64(jitter)).await;
            }
        });
    }

    /// Completes once the process is stopping.
    pub fn stopping(&self) -> impl Future<Output = ()> + Send + use<> {
        self.stop.clone().cancelled_owned()
    }

    /// Stops everything, and waits for what must finish.
    pub async fn stop(&self) {
        self.stop.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}

/// Runs `work`, first handing this thread's other tasks to another.
pub fn blocking<T>(work: impl FnOnce() -> T) -> T {
    let has_other_threads =
        |runtime: Handle| runtime.runtime_flavor() == RuntimeFlavor::MultiThread;
    if Handle::try_current().is_ok_and(has_other_threads) {
        return tokio::task::block_in_place(work);
    }
    work()
}
