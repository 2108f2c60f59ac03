//! What the service shows of itself in metrics.

use std::{sync::LazyLock, time::Duration};

use damka_game::Game;
use damka_runtime::{Result, telemetry};
use opentelemetry::{
    KeyValue,
    metrics::{Counter, Histogram},
};

use crate::role::Role;

const BATCH_SIZES: [f64; 9] = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0];

static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    started: telemetry::counter("damka.games.started", "Games created"),
    finished: telemetry::counter("damka.games.finished", "Games ended"),
    commits: telemetry::seconds("damka.commit.duration", "Time for one commit of the logs"),
    batches: telemetry::meter()
        .u64_histogram("damka.commit.batch_size")
        .with_description("Entries in one commit")
        .with_boundaries(BATCH_SIZES.into())
        .build(),
    outages: telemetry::counter("damka.outages", "Gaps in the pulses of a role"),
    refunds: telemetry::meter()
        .f64_counter("damka.outage")
        .with_description("The length of those gaps, which no clock is charged")
        .with_unit("s")
        .build(),
    stalls: telemetry::meter()
        .f64_counter("damka.stall")
        .with_description("Time that no clock is charged because a pulse was late")
        .with_unit("s")
        .build(),
});

struct Metrics {
    started: Counter<u64>,
    finished: Counter<u64>,
    commits: Histogram<f64>,
    batches: Histogram<u64>,
    outages: Counter<u64>,
    refunds: Counter<f64>,
    stalls: Counter<f64>,
}

pub(crate) fn start() {
    // An alert can see a counter's first step only if it has seen its zero.
    for role in Role::ALL {
        let role = [KeyValue::new("role", role.name())];
        METRICS.outages.add(0, &role);
        METRICS.refunds.add(0.0, &role);
        METRICS.stalls.add(0.0, &role);
    }
}

pub(crate) fn count_start(game: &Game) {
    let opponent = match game.setup() {
        setup if setup.is_solo() => "computer",
        setup if setup.house_bot().is_some() => "house_bot",
        _ => "person",
    };
    METRICS.started.add(1, &[variant(game), KeyValue::new("opponent", opponent)]);
}

/// Does nothing for a game that goes on.
pub(crate) fn count_end(game: &Game) {
    if let Some(outcome) = game.outcome() {
        METRICS
            .finished
            .add(1, &[variant(game), KeyValue::new("reason", outcome.reason.to_string())]);
    }
}

pub(crate) fn count_commit<T>(entries: usize, took: Duration, result: &Result<T>) {
    METRICS.batches.record(entries as u64, &[]);
    METRICS.commits.record(took.as_secs_f64(), &[telemetry::outcome(result)]);
}

pub(crate) fn count_outage(role: Role, length: Duration) {
    let role = [KeyValue::new("role", role.name())];
    METRICS.outages.add(1, &role);
    METRICS.refunds.add(length.as_secs_f64(), &role);
}

pub(crate) fn count_stall(role: Role, length: Duration) {
    METRICS.stalls.add(length.as_secs_f64(), &[KeyValue::new("role", role.name())]);
}

fn variant(game: &Game) -> KeyValue {
    KeyValue::new("variant", game.setup().terms.variant.to_string())
}
