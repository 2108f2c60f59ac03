//! What the service shows of itself in metrics.

use std::{sync::LazyLock, time::Duration};

use damka_runtime::telemetry;
use opentelemetry::{
    KeyValue,
    metrics::{Counter, Gauge, Histogram},
};

use crate::queue::Priority;

static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    depth: telemetry::gauge("damka.engine.queue_depth", "Searches waiting for a thread"),
    busy: telemetry::gauge("damka.engine.busy_threads", "Searches running"),
    waits: telemetry::seconds("damka.engine.queue_wait", "Time that a move waited for a thread"),
    searches: telemetry::counter("damka.engine.searches", "Searches asked for, by how they ended"),
});

struct Metrics {
    depth: Gauge<u64>,
    busy: Gauge<u64>,
    waits: Histogram<f64>,
    searches: Counter<u64>,
}

pub(crate) fn record_load(waiting: [(Priority, usize); 3], busy: usize) {
    for (priority, depth) in waiting {
        METRICS.depth.record(depth as u64, &[label(priority)]);
    }
    METRICS.busy.record(busy as u64, &[]);
}

pub(crate) fn record_wait(wait: Duration) {
    METRICS.waits.record(wait.as_secs_f64(), &[]);
}

pub(crate) fn count_search(priority: Priority, outcome: &'static str) {
    METRICS.searches.add(1, &[label(priority), KeyValue::new("outcome", outcome)]);
}

fn label(priority: Priority) -> KeyValue {
    let name = match priority {
        Priority::Live => "live",
        Priority::Analysis => "analysis",
        Priority::Idle => "idle",
    };
    KeyValue::new("priority", name)
}
