//! What is counted while the players play.

use std::{collections::BTreeMap, time::Duration};

use hdrhistogram::Histogram;
use parking_lot::Mutex;
use serde::Serialize;
use tokio::time::Instant;

use crate::pace::Sent;

/// A move that takes this long to arrive is part of a stall.
const STALL: Duration = Duration::from_secs(1);
const DIGITS: u8 = 3;

/// The steps of a run, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The players get their identities.
    #[default]
    SigningIn,
    /// The tables start, one after another.
    Ramp,
    /// The report's figures are measured.
    Measuring,
    /// The games in play are resigned.
    Ending,
    /// The stored games and ratings are read.
    Audit,
}

/// Percentiles of a wait, in milliseconds.
#[derive(Clone, Debug, Default, Serialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Latency {
    pub count: u64,
    pub p50_ms: f64,
    pub p90_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    pub max_ms: f64,
}

/// One second of a run.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Second {
    /// The step that it belongs to.
    pub phase: Phase,
    /// The latency of the moves that reached their opponent in this second.
    pub latency: Latency,
    /// Calls and connections that had to be tried again.
    pub retries: u64,
    /// Failures that were not retried, or that outlasted their retries.
    pub errors: u64,
}

/// A time in which some move had been on its way for over a second.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stall {
    /// Seconds from the start of the ramp to the sending of the first such move.
    pub from_s: f64,
    /// Seconds from the start of the ramp to the arrival of the last such move.
    pub to_s: f64,
}

/// How far a run has come.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The step that it is at.
    pub phase: Phase,
    /// The step's players, seconds or games that are done.
    pub done: usize,
    /// How many the step has in all.
    pub total: usize,
    /// The latest whole second.
    pub second: Second,
    /// When the ramp began, if it has.
    pub start: Option<std::time::Instant>,
}

pub(crate) struct Metrics(Mutex<Counts>);

#[derive(Clone)]
pub(crate) struct Counts {
    phase: Phase,
    done: usize,
    total: usize,
    start: Option<Instant>,
    second: Second,
    this_second: Histogram<u64>,
    pub(crate) seconds: Vec<Second>,
    pub(crate) stalls: Vec<Stall>,
    pub(crate) to_opponent: Histogram<u64>,
    pub(crate) to_spectator: Histogram<u64>,
    pub(crate) from_computer: Histogram<u64>,
    /// Only the moves that were acknowledged while measuring count.
    pub(crate) moves: u64,
    /// Likewise, the games that began.
    pub(crate) games: u64,
    pub(crate) messages: u64,
    pub(crate) reconnections: u64,
    pub(crate) retries: BTreeMap<String, u64>,
    pub(crate) errors: BTreeMap<String, u64>,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let histogram = || Histogram::new(DIGITS).expect("three digits are allowed");
        Self(Mutex::new(Counts {
            phase: Phase::default(),
            done: 0,
            total: 0,
            start: None,
            second: Second::default(),
            this_second: histogram(),
            seconds: Vec::new(),
            stalls: Vec::new(),
            to_opponent: histogram(),
            to_spectator: histogram(),
            from_computer: histogram(),
            moves: 0,
            games: 0,
            messages: 0,
            reconnections: 0,
            retries: BTreeMap::new(),
            errors: BTreeMap::new(),
        }))
    }

    pub(crate) fn begin(&self, phase: Phase, total: usize) {
        let mut counts = self.0.lock();
        (counts.phase, counts.done, counts.total) = (phase, 0, total);
        if phase == Phase::Ramp {
            counts.start = Some(Instant::now());
        }
    }

    pub(crate) fn advance(&self) {
        self.0.lock().done += 1;
    }

    pub(crate) fn end_second(&self) {
        let counts = &mut *self.0.lock();
        let (phase, latency) = (counts.phase, Latency::of(&counts.this_second));
        counts.seconds.push(Second { phase, latency, ..std::mem::take(&mut counts.second) });
        counts.this_second.reset();
        counts.done += 1;
    }

    pub(crate) fn acknowledged(&self) {
        let mut counts = self.0.lock();
        counts.moves += u64::from(counts.phase == Phase::Measuring);
    }

    pub(crate) fn game_started(&self) {
        let mut counts = self.0.lock();
        counts.games += u64::from(counts.phase == Phase::Measuring);
    }

    /// A move that was held up until after the end counts all the same.
    pub(crate) fn reached_opponent(&self, sent: Sent, now: Instant) {
        let counts = &mut *self.0.lock();
        record(&mut counts.this_second, now - sent.counted_from);
        if counts.phase != Phase::Ramp {
            record(&mut counts.to_opponent, now - sent.counted_from);
        }
        if let Some(start) = counts.start.filter(|_| now - sent.at > STALL) {
            let mut from_s = (sent.at - start).as_secs_f64();
            while let Some(overlapped) = counts.stalls.pop_if(|stall| stall.to_s >= from_s) {
                from_s = from_s.min(overlapped.from_s);
            }
            counts.stalls.push(Stall { from_s, to_s: (now - start).as_secs_f64() });
        }
    }

    pub(crate) fn reached_spectator(&self, sent: Sent) {
        let mut counts = self.0.lock();
        if counts.phase != Phase::Ramp {
            record(&mut counts.to_spectator, sent.counted_from.elapsed());
        }
    }

    pub(crate) fn computer_replied(&self, wait: Duration) {
        let mut counts = self.0.lock();
        if counts.phase != Phase::Ramp {
            record(&mut counts.from_computer, wait);
        }
    }

    pub(crate) fn said(&self) {
        self.0.lock().messages += 1;
    }

    pub(crate) fn reconnected(&self) {
        self.0.lock().reconnections += 1;
    }

    pub(crate) fn retry(&self, code: &str) {
        let mut counts = self.0.lock();
        counts.second.retries += 1;
        *counts.retries.entry(code.to_owned()).or_default() += 1;
    }

    pub(crate) fn error(&self, code: &str) {
        let mut counts = self.0.lock();
        counts.second.errors += 1;
        *counts.errors.entry(code.to_owned()).or_default() += 1;
    }

    pub(crate) fn progress(&self) -> Progress {
        let counts = self.0.lock();
        Progress {
            phase: counts.phase,
            done: counts.done,
            total: counts.total,
            second: counts.seconds.last().cloned().unwrap_or_default(),
            start: counts.start.map(Instant::into_std),
        }
    }

    pub(crate) fn counts(&self) -> Counts {
        self.0.lock().clone()
    }
}

fn record(histogram: &mut Histogram<u64>, wait: Duration) {
    histogram.record(wait.as_micros() as u64).expect("the histogram grows");
}

impl Latency {
    pub(crate) fn of(histogram: &Histogram<u64>) -> Self {
        let at = |quantile| histogram.value_at_quantile(quantile) as f64 / 1000.0;
        Self {
            count: histogram.len(),
            p50_ms: at(0.5),
            p90_ms: at(0.9),
            p99_ms: at(0.99),
            p999_ms: at(0.999),
            max_ms: at(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_moves_that_overlap_are_one_stall() {
        let metrics = Metrics::new();
        metrics.begin(Phase::Ramp, 0);
        let start = metrics.counts().start.unwrap();
        for (from_ms, to_ms) in [(0, 900), (2000, 4000), (1000, 5000), (4500, 6000), (8000, 9500)] {
            let [at, now] = [from_ms, to_ms].map(|ms| start + Duration::from_millis(ms));
            metrics.reached_opponent(Sent { at, counted_from: at }, now);
        }
        let stalls = [Stall { from_s: 1.0, to_s: 6.0 }, Stall { from_s: 8.0, to_s: 9.5 }];
        assert_eq!(metrics.counts().stalls, stalls);
    }
}
