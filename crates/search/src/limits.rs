//! How long a search may go on.

use std::time::Duration;

/// With a clock, as if so many moves were still to be made in the time that is left.
const MOVES_AHEAD: u32 = 25;
/// Kept on the clock, for the answer's way to it.
const RESERVE: Duration = Duration::from_millis(30);

/// Where a search stops: at the first of these that it reaches. The default is never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// In plies. Forced moves and captures are followed further.
    pub depth: Option<u32>,
    /// The positions that the first thread visits.
    pub nodes: Option<u64>,
    /// Even none yields a legal move.
    pub time: Option<Time>,
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// This much by the clock on the wall.
    Fixed(Duration),
    /// This much of the first thread's CPU time, which other work on the machine doesn't use up.
    Cpu(Duration),
    /// A share of a player's clock: less while the best move stands, more when it is in doubt.
    Clock {
        /// What is on it.
        left: Duration,
        /// What each move adds.
        increment: Duration,
        /// The moves until it is refilled, if it ever is.
        moves: Option<u32>,
    },
}

impl Time {
    /// What an ordinary move should take, and what no move may exceed.
    pub(crate) fn shares(self) -> (Duration, Duration) {
        match self {
            Time::Fixed(time) | Time::Cpu(time) => (time, time),
            Time::Clock { left, increment, moves } => {
                let left = left.saturating_sub(RESERVE);
                let moves = moves.map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD));
                let most = if moves == 1 { left } else { left / 2 };
                let usual = (left / moves).saturating_add(increment).min(most);
                (usual, usual.saturating_mul(4).min(most))
            }
        }
    }

    /// The time after which this move is played, whatever the search has found.
    pub fn usual(self) -> Duration {
        self.shares().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_runs_out() {
        for (increment_ms, control) in [(0, None), (100, None), (0, Some(40)), (5_000, Some(3))] {
            let (mut left, increment) =
                (Duration::from_secs(2), Duration::from_millis(increment_ms));
            for made in 0..control.unwrap_or(300) {
                let moves = control.map(|control| control - made);
                let (usual, most) = Time::Clock { left, increment, moves }.shares();
                assert!(usual <= most && most < left, "move {made}: {most:?} of {left:?}");
                left = left - most + increment;
            }
        }
    }
}
