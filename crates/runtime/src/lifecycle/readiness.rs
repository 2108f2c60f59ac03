//! Whether this process should be sent work.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use opentelemetry::KeyValue;
use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use crate::{Error, Result, Tasks, telemetry};

const CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// A dependency is away once it has been silent for this long. One slow answer is no outage.
const SILENCE: Duration = Duration::from_secs(5);

/// A process is ready from the end of its start to the signal to stop, while all that it needs
/// answers.
#[derive(Clone, Debug, Default)]
pub struct Readiness(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    phase: Phase,
    /// When each last answered.
    dependencies: BTreeMap<String, Option<Instant>>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Phase {
    #[default]
    Starting,
    Serving,
    Draining,
}

impl Readiness {
    /// The start is over.
    pub fn open(&self) {
        self.0.lock().phase = Phase::Serving;
    }

    /// The process is about to stop.
    pub fn drain(&self) {
        self.0.lock().phase = Phase::Draining;
    }

    /// The process is unready until this has [answered](Self::answered), and whenever it falls
    /// silent.
    pub fn needs(&self, dependency: &str) {
        self.0.lock().dependencies.entry(dependency.to_owned()).or_default();
    }

    /// The process can do without this from now on.
    pub fn spares(&self, dependency: &str) {
        self.0.lock().dependencies.remove(dependency);
    }

    /// This dependency is well just now.
    pub fn answered(&self, dependency: &str) {
        self.0.lock().dependencies.insert(dependency.to_owned(), Some(Instant::now()));
    }

    /// Keeps checking a dependency that has just answered.
    pub fn watch<F>(&self, tasks: &Tasks, dependency: &str, check: impl Fn() -> F + Send + 'static)
    where
        F: Future<Output = Result<()>> + Send,
    {
        self.answered(dependency);
        let (this, dependency) = (self.clone(), dependency.to_owned());
        tasks.repeat(CHECK_INTERVAL, move || {
            let (this, dependency, check) = (this.clone(), dependency.clone(), check());
            async move {
                let silent = |_| Error::unavailable(format_args!("{dependency} is silent"));
                timeout(SILENCE, check).await.map_err(silent)??;
                this.answered(&dependency);
                Ok(())
            }
        });
    }

    /// Why the process is not ready, as a sentence.
    pub fn obstacle(&self) -> Option<String> {
        let state = self.0.lock();
        let away = state.dependencies.iter().filter(|(_, answered)| !is_up(**answered));
        let away: Vec<_> = away.map(|(name, _)| name.as_str()).collect();
        match state.phase {
            Phase::Draining => Some("The server is stopping.".to_owned()),
            _ if !away.is_empty() => Some(format!("Waiting for {}.", away.join(", "))),
            Phase::Starting => Some("The server is starting.".to_owned()),
            Phase::Serving => None,
        }
    }

    /// Shows this as metrics.
    pub fn measure(&self) {
        let (meter, whole, parts) = (telemetry::meter(), self.clone(), self.clone());
        meter
            .u64_observable_gauge("damka.ready")
            .with_description("Whether the process is ready")
            .with_callback(move |ready| ready.observe(whole.obstacle().is_none().into(), &[]))
            .build();
        meter
            .u64_observable_gauge("damka.dependency.up")
            .with_description("Whether something that the process needs answers")
            .with_callback(move |up| {
                for (name, answered) in &parts.0.lock().dependencies {
                    up.observe(
                        is_up(*answered).into(),
                        &[KeyValue::new("dependency", name.clone())],
                    );
                }
            })
            .build();
    }
}

fn is_up(answered: Option<Instant>) -> bool {
    answered.is_some_and(|at| at.elapsed() < SILENCE)
}

#[cfg(test)]
mod tests {
    use tokio::{sync::watch, time::sleep};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn readiness_follows_the_start_a_dependency_that_hangs_and_the_stop() {
        let (readiness, is_well) = (Readiness::default(), watch::Sender::new(true));
        let state = is_well.subscribe();
        readiness.watch(&Tasks::default(), "redis", move || {
            let mut state = state.clone();
            async move { state.wait_for(|well| *well).await.map(drop).map_err(Error::internal) }
        });
        assert_eq!(readiness.obstacle().unwrap(), "The server is starting.");
        readiness.open();

        is_well.send_replace(false);
        sleep(SILENCE / 2).await;
        assert_eq!(readiness.obstacle(), None, "a slow answer is no outage");
        sleep(SILENCE).await;
        assert_eq!(readiness.obstacle().unwrap(), "Waiting for redis.");
        is_well.send_replace(true);
        sleep(2 * CHECK_INTERVAL).await;
        assert_eq!(readiness.obstacle(), None);

        readiness.drain();
        assert_eq!(readiness.obstacle().unwrap(), "The server is stopping.");
    }
}
