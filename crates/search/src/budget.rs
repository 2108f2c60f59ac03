//! When to stop thinking.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;
use damka_rules::work::{Allowance, POSITION_STEPS};

use crate::limits::{Limits, Time};

/// The clock and the flag are read once in this many nodes: a fraction of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// The most that finding moves may take in those nodes. A search that comes upon boards so crowded
/// ends there.
const STEPS_BETWEEN_CHECKS: u64 = 4 * POSITION_STEPS;

/// The search was cut short, and whatever it was working on has no score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// Counts nodes, and watches the clock and the caller's flag.
pub(crate) struct Budget<'a> {
    nodes: u64,
    next_check: u64,
    allowance: Allowance,
    max_nodes: u64,
    time: Option<Time>,
    started: Instant,
    cpu_started: Option<ThreadTime>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// The time runs from now. `root_steps` is the work of finding the root's moves, which is always
    /// allowed.
    pub(crate) fn new(limits: &Limits, root_steps: u64, stop: &'a AtomicBool) -> Budget<'a> {
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Budget {
            nodes: 0,
            next_check: NODES_BETWEEN_CHECKS.min(max_nodes),
            allowance: Allowance::open(root_steps + STEPS_BETWEEN_CHECKS),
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
            || self.is_cut()
            || self.stop.load(Ordering::Relaxed)
            || self.time.is_some_and(|time| self.elapsed() >= time.shares().1)
        {
            return Err(Spent);
        }
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.max_nodes);
        self.allowance.renew(STEPS_BETWEEN_CHECKS);
        Ok(())
    }

    /// Whether some list of moves was cut short, so that the round's scores can't be trusted.
    pub(crate) fn is_cut(&self) -> bool {
        self.allowance.is_spent()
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
