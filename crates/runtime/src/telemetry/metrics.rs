//! Instruments, and their values as Prometheus reads them.
//!
//! In Prometheus a name's dots are underscores, a counter ends in `_total`, and the unit `s` is
//! `_seconds`. A label takes its values from a fixed set, never from what a user sent.

use std::{sync::OnceLock, time::Duration};

use opentelemetry::{
    KeyValue, global,
    metrics::{Counter, Gauge, Histogram, Meter},
};
use opentelemetry_sdk::metrics::SdkMeterProvider;
use prometheus::{Registry, TextEncoder};

use super::WrongSetting;
use crate::{Result, Tasks};

const LATENCIES: [f64; 14] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
const SAMPLE_INTERVAL: Duration = Duration::from_secs(5);

static REGISTRY: OnceLock<Registry> = OnceLock::new();

pub(super) fn start() -> Result<(), WrongSetting> {
    let reader = opentelemetry_prometheus::exporter()
        .with_registry(REGISTRY.get_or_init(Registry::new).clone())
        .scope_info_enabled(false)
        .without_target_info()
        .build()
        .map_err(|error| WrongSetting::new("--metrics-listen", error))?;
    global::set_meter_provider(SdkMeterProvider::builder().with_reader(reader).build());
    let version = KeyValue::new("version", env!("CARGO_PKG_VERSION"));
    gauge("damka.build.info", "The release that this process runs").record(1, &[version]);
    Ok(())
}

/// Every metric, in Prometheus's text format.
pub(crate) fn exposition() -> Result<String> {
    let families = REGISTRY.get().map(Registry::gather).unwrap_or_default();
    TextEncoder::new().encode_to_string(&families).map_err(crate::Error::internal)
}

/// Whether metrics are kept. If not, every instrument does nothing.
pub fn is_measuring() -> bool {
    REGISTRY.get().is_some()
}

/// Makes instruments of any kind.
pub fn meter() -> Meter {
    global::meter("damka")
}

/// A count that only grows.
pub fn counter(name: &'static str, description: &'static str) -> Counter<u64> {
    meter().u64_counter(name).with_description(description).build()
}

/// A number as it was last recorded.
pub fn gauge(name: &'static str, description: &'static str) -> Gauge<u64> {
    meter().u64_gauge(name).with_description(description).build()
}

/// Durations from half a millisecond to ten seconds.
pub fn seconds(name: &'static str, description: &'static str) -> Histogram<f64> {
    seconds_within(name, description, &LATENCIES)
}

/// Durations, in buckets that end at these bounds.
pub fn seconds_within(
    name: &'static str,
    description: &'static str,
    bounds: &[f64],
) -> Histogram<f64> {
    let meter = meter();
    let histogram = meter.f64_histogram(name).with_description(description).with_unit("s");
    histogram.with_boundaries(bounds.to_vec()).build()
}

/// The label that tells success from the caller's mistake, and that from a fault of ours.
pub fn outcome<T>(result: &Result<T>) -> KeyValue {
    let outcome = match result {
        Ok(_) => "ok",
        Err(error) if error.is_our_fault() => "failed",
        Err(_) => "refused",
    };
    KeyValue::new("outcome", outcome)
}

/// Runs a query that feeds a gauge every few seconds, if metrics are kept. A scrape then never
/// waits for a database.
pub fn sample<F>(tasks: &Tasks, query: impl FnMut() -> F + Send + 'static)
where
    F: Future<Output = Result<()>> + Send,
{
    if is_measuring() {
        tasks.repeat(SAMPLE_INTERVAL, query);
    }
}

/// Keeps a gauge of a number of rows, if metrics are kept. The more there are, the more seldom they
/// are counted, so that counting costs a large site no more than a small one.
pub fn count_rows<F>(tasks: &Tasks, gauge: Gauge<u64>, count: impl Fn() -> F + Send + 'static)
where
    F: Future<Output = Result<u64>> + Send,
{
    sample(tasks, move || {
        let (rows, gauge) = (count(), gauge.clone());
        async move {
            let rows = rows.await?;
            gauge.record(rows, &[]);
            tokio::time::sleep(Duration::from_millis(rows)).await;
            Ok(())
        }
    });
}
