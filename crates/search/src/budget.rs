//! When to stop thinking.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;

use crate::limits::{Limits, Time};

/// The clock and the flag are read once in this many nodes: a fraction of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// The same where a single node can take a long time.
const COSTLY_NODES_BETWEEN_CHECKS: u64 = 4;

/// The search was cut short, and whatever it was working on has no score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// Counts nodes, and watches the clock and the caller's flag.
pub(crate) struct Budget<'a> {
    nodes: u64,
    next_check: u64,
    between_checks: u64,
    max_nodes: u64,
    time: Option<Time>,
    started: Instant,
    cpu_started: Option<ThreadTime>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// The time runs from now.
    pub(crate) fn new(limits: &Limits, is_costly: bool, stop: &'a AtomicBool) -> Budget<'a> {
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        let between_checks =
            if is_costly { COSTLY_NODES_BETWEEN_CHECKS } else { NODES_BETWEEN_CHECKS };
        Budget {
            nodes: 0,
            next_check: between_checks.min(max_nodes),
            between_checks,
            max_nodes,
            time: limits.time,
            started: Instant::now(),
            cpu_started: matches!(limits.time, Some(Time::Cpu(_))).then(ThreadTime::now),
            stop,
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.cpu_started.map_or_else(|| self.started.elapsed(), |started| started.elapsed())
    }

    #[inline(always)]
    pub(crate) fn spend_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes >= self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.max_nodes
            || self.stop.load(Ordering::Relaxed)
            || self.time.is_some_and(|time| self.elapsed() >= time.shares().1)
        {
            return Err(Spent);
        }
        self.next_check = (self.nodes + self.between_checks).min(self.max_nodes);
        Ok(())
    }

    /// Whether to start another round. Only time on a clock can be saved for later moves, and
    /// `doubt` scales how much of it this one is worth.
    pub(crate) fn allows_round(&self, doubt: f32) -> bool {
        match self.time {
            // A round takes about as long as all those before it.
            Some(clock @ Time::Clock { .. }) => {
                self.elapsed().as_secs_f32() < 0.6 * doubt * clock.usual().as_secs_f32()
            }
            _ => true,
        }
    }
}
