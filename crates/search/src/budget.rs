//! When to stop thinking.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

/// The clock and the flag are read once in this many nodes: a fraction of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 1024;

/// The search was cut short, and whatever it was working on has no score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

/// Counts nodes, and watches the clock and the caller's flag.
pub(crate) struct Budget<'a> {
    nodes: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// The time runs from now.
    pub(crate) fn new(max_nodes: u64, time: Option<Duration>, stop: &'a AtomicBool) -> Budget<'a> {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Budget { nodes: 0, max_nodes, deadline, stop }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn max_nodes(&self) -> u64 {
        self.max_nodes
    }

    #[inline]
    pub(crate) fn spend_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        let check = self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS);
        if self.nodes >= self.max_nodes || (check && self.is_called_off()) {
            return Err(Spent);
        }
        Ok(())
    }

    #[cold]
    fn is_called_off(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
