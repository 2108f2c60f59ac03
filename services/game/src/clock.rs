//! A side's time, and the budget from which network lag is refunded.

use std::time::Duration;

use damka_runtime::{Error, Result};
use serde::{Deserialize, Serialize};

const MAX_INITIAL_S: u32 = 3 * 3600;
const MAX_INCREMENT_S: u32 = 180;
/// The budget starts with this many gains, and holds at most the second number.
const GAINS: (u32, u32) = (3, 7);
/// The longest that a flag waits for a move that may be on its way.
const MAX_GRACE: Duration = Duration::from_secs(2);
/// The computer plans to make this many more moves in the time that it has.
const MOVES_TO_GO: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub(crate) initial_s: u32,
    pub(crate) increment_s: u32,
}

/// A side's clock while it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub(crate) left_ms: u32,
    pub(crate) lag_budget_ms: u32,
}

impl TimeControl {
    pub(crate) fn new(initial_s: u32, increment_s: u32) -> Result<Self> {
        if !(1..=MAX_INITIAL_S).contains(&initial_s) || increment_s > MAX_INCREMENT_S {
            let detail = format!(
                "A clock starts with 1 to {MAX_INITIAL_S} seconds, \
                 and adds at most {MAX_INCREMENT_S} a move."
            );
            return Err(Error::invalid("invalid_clock", detail));
        }
        Ok(Self { initial_s, increment_s })
    }

    pub(crate) fn start(self) -> Reading {
        Reading { left_ms: self.initial_s * 1000, lag_budget_ms: GAINS.0 * self.gain_ms() }
    }

    /// The clock after a turn that took `spent`, of which `lag` is said to be the network's.
    pub(crate) fn after_move(self, before: Reading, spent: Duration, lag: Duration) -> Reading {
        let refund = before.refund(lag.min(spent));
        let left = before.left().saturating_sub(spent - refund);
        let budget = before.lag_budget_ms - refund.as_millis() as u32 + self.gain_ms();
        Reading {
            left_ms: left.as_millis() as u32 + self.increment_s * 1000,
            lag_budget_ms: budget.min(GAINS.1 * self.gain_ms()),
        }
    }

    /// The longest that the computer may think. The engine never sees a clock, only this cap.
    pub(crate) fn thinking_ms(self, clock: Reading) -> u32 {
        (clock.left_ms / MOVES_TO_GO + self.increment_s * 500).min(clock.left_ms / 2)
    }

    /// What the lag budget gains with each move: up to a second, and less in fast games, where a
    /// player who lies about lag would gain the most.
    fn gain_ms(self) -> u32 {
        let usual_game_s = self.initial_s + 40 * self.increment_s;
        (150 + 4 * usual_game_s).min(1000)
    }
}

impl Reading {
    pub(crate) fn left(self) -> Duration {
        Duration::from_millis(self.left_ms.into())
    }

    /// How long the turn may take: with this much lag, or with the grace if no move has come.
    pub(crate) fn allowance(self, lag: Option<Duration>) -> Duration {
        self.left() + self.refund(lag.unwrap_or(MAX_GRACE))
    }

    fn refund(self, lag: Duration) -> Duration {
        lag.min(Duration::from_millis(self.lag_budget_ms.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn lag_is_refunded_only_as_far_as_the_budget_goes() {
        let control = TimeControl::new(300, 0).unwrap();
        let first = control.after_move(control.start(), 10 * SECOND, 10 * SECOND);
        assert_eq!(first, Reading { left_ms: 293_000, lag_budget_ms: 1000 });
        let second = control.after_move(first, 10 * SECOND, 10 * SECOND);
        assert_eq!(second, Reading { left_ms: 284_000, lag_budget_ms: 1000 });
    }

    #[test]
    fn the_computer_never_thinks_away_more_than_half_its_time() {
        let control = TimeControl::new(100, 10).unwrap();
        let thinking = |left_ms| control.thinking_ms(Reading { left_ms, lag_budget_ms: 0 });
        assert_eq!([100_000, 4000].map(thinking), [9000, 2000]);
    }

    #[test]
    fn the_budget_holds_seven_gains_and_lag_never_adds_time() {
        let control = TimeControl::new(300, 2).unwrap();
        let quick = |clock, _| control.after_move(clock, Duration::ZERO, 5 * SECOND);
        let clock = (0..10).fold(control.start(), quick);
        assert_eq!(clock, Reading { left_ms: 320_000, lag_budget_ms: 7000 });
    }
}
