//! Counts the nodes and the time of a search, and says when it has to stop.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use damka_rules::work::{Allowance, POSITION_STEPS};

use crate::{
    limits::{Limits, Time},
    platform::Clock,
};

/// The clock and the flag are read once in this many nodes: a fraction of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// The most that finding moves may take in those nodes. A search that comes upon boards so crowded
/// ends there.
const STEPS_BETWEEN_CHECKS: u64 = 4 * POSITION_STEPS;

/// The search was cut short, and whatever it was working on has no score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Counts nodes, and watches the clock and the caller's flag.
pub(crate) struct Budget<'a> {
    nodes: u64,
    next_check: u64,
    allowance: Allowance,
    max_nodes: u64,
    time: Option<Time>,
    clock: &'a dyn Clock,
    started: Duration,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// The time runs from now. `root_steps` is the work of finding the root's moves, which is always
    /// allowed.
    pub(crate) fn new(
        limits: &Limits,
        root_steps: u64,
        clock: &'a dyn Clock,
        stop: &'a AtomicBool,
    ) -> Budget<'a> {
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Budget {
            nodes: 0,
            next_check: NODES_BETWEEN_CHECKS.min(max_nodes),
            allowance: Allowance::open(root_steps + STEPS_BETWEEN_CHECKS),
            max_nodes,
            time: limits.time,
            clock,
            started: read(clock, limits.time),
            stop,
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        read(self.clock, self.time).saturating_sub(self.started)
    }

    #[inline(always)]
    pub(crate) fn spend_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes >= self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.max_nodes
            || self.is_cut()
            || self.stop.load(Ordering::Relaxed)
            || self.time.is_some_and(|time| self.elapsed() >= time.shares().1)
        {
            return Err(Stopped);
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
    /// `time_factor` scales how much of it this move may take.
    pub(crate) fn allows_round(&self, time_factor: f32) -> bool {
        match self.time {
            // A round takes about as long as all those before it.
            Some(time @ Time::Clock { .. }) => {
                self.elapsed().as_secs_f32() < 0.6 * time_factor * time.usual().as_secs_f32()
            }
            _ => true,
        }
    }
}

/// Reads whichever of the two clocks the limit is counted in.
fn read(clock: &dyn Clock, limit: Option<Time>) -> Duration {
    if matches!(limit, Some(Time::Cpu(_))) { clock.cpu_time() } else { clock.wall_time() }
}
