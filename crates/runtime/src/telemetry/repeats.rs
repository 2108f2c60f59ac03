//! Keeps an outage from flooding the log. Metrics and traces still have every failure.

use std::{
    collections::HashMap,
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::Instant;
use tracing::{Event, Level, Metadata, field::Field, level_filters::LevelFilter};
use tracing_subscriber::layer::{Context, Filter};

const QUIET: Duration = Duration::from_secs(30);
/// Past this many different lines in [`QUIET`], repeats of further ones are let through.
const REMEMBERED: usize = 1024;

/// Passes a warning or an error only if the same has not been logged within [`QUIET`].
#[derive(Default)]
pub(super) struct Repeats(Mutex<HashMap<u64, Instant>>);

impl<S> Filter<S> for Repeats {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::TRACE)
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        if *event.metadata().level() > Level::WARN {
            return true;
        }
        let mut line = DefaultHasher::new();
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| format!("{value:?}").hash(&mut line));
        let (line, mut logged) = (line.finish(), self.0.lock());
        if logged.get(&line).is_some_and(|at| at.elapsed() < QUIET) {
            return false;
        }
        logged.retain(|_, at| at.elapsed() < QUIET);
        if logged.len() < REMEMBERED {
            logged.insert(line, Instant::now());
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::Arc};

    use tracing_subscriber::{Layer, layer::SubscriberExt};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_warning_that_keeps_coming_is_logged_twice_a_minute_and_hides_no_other() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let lines = tracing_subscriber::fmt::layer().with_writer(Arc::new(file.reopen().unwrap()));
        let log = tracing_subscriber::registry().with(lines.with_filter(Repeats::default()));
        let _in_use = tracing::subscriber::set_default(log);
        for second in 0..60 {
            tracing::warn!(cause = if second == 5 { "disk" } else { "peer" }, "unavailable");
            tracing::info!("news");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        let log = fs::read_to_string(file).unwrap();
        assert_eq!(["peer", "disk", "news"].map(|word| log.matches(word).count()), [2, 1, 60]);
    }
}
