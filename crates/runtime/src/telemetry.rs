//! Seeing inside a process: logs, traces and metrics. The last two cost next to nothing when off.

pub(crate) mod calls;
mod logs;
mod metrics;
mod repeats;
mod traces;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing_subscriber::{layer::SubscriberExt, util::SubscriberInitExt};

pub(crate) use self::metrics::exposition;
pub use self::{
    metrics::{
        count_rows, counter, gauge, is_measuring, meter, outcome, sample, seconds, seconds_within,
    },
    traces::{Trace, note_failure},
};

/// Our own news, and the libraries' warnings.
pub const DEFAULT_FILTER: &str = "warn,damka=info";
/// How long the last spans may take to reach the collector.
const FLUSH: Duration = Duration::from_secs(3);

static IS_TRACING: AtomicBool = AtomicBool::new(false);

/// What the operator has chosen. Traces are set by the standard `OTEL_*` variables.
pub struct Settings<'a> {
    /// What traces call this process, unless the variables say otherwise.
    pub service_name: String,
    /// What to log.
    pub filter: &'a str,
    /// Whether each line of the log is a JSON object.
    pub json: bool,
    /// Whether metrics are kept.
    pub metrics: bool,
}

/// A setting that can't be used.
#[derive(Debug, thiserror::Error)]
#[error("{setting}: {cause}")]
pub struct WrongSetting {
    setting: &'static str,
    cause: String,
}

impl WrongSetting {
    fn new(setting: &'static str, cause: impl ToString) -> Self {
        Self { setting, cause: cause.to_string() }
    }
}

/// Sends the last spans when it is dropped, which needs the runtime's workers still running.
pub struct Telemetry(Option<SdkTracerProvider>);

/// Call it once, inside the runtime and before any service starts.
pub fn init(settings: Settings<'_>) -> Result<Telemetry, WrongSetting> {
    let logs = logs::layer(settings.filter, settings.json)?;
    let (provider, traces) = traces::layer(settings.service_name, settings.json)?.unzip();
    IS_TRACING.store(traces.is_some(), Ordering::Relaxed);
    tracing_subscriber::registry()
        .with([Some(logs), traces].into_iter().flatten().collect::<Vec<_>>())
        .init();
    if settings.metrics {
        metrics::start()?;
    }
    Ok(Telemetry(provider))
}

/// Whether spans get ids, for a collector or a JSON log. If not, the path of a move makes none.
pub fn is_tracing() -> bool {
    IS_TRACING.load(Ordering::Relaxed)
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.take().map(|traces| traces.shutdown_with_timeout(FLUSH)) {
            tracing::warn!(%error, "the last spans were not sent");
        }
    }
}

type Layer = Box<dyn tracing_subscriber::Layer<tracing_subscriber::Registry> + Send + Sync>;

fn is_ours(metadata: &tracing::Metadata<'_>) -> bool {
    metadata.target().starts_with("damka")
}
