//! Time controls, a side's time, and the budget from which network lag is refunded.

use std::time::Duration;

use damka_types::{Refusal, Result};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

const MAX_INITIAL_S: u32 = 3 * 3600;
const MAX_INCREMENT_S: u32 = 180;
const MAX_DAYS_PER_MOVE: u32 = 14;
/// The budget starts with this many gains, and holds at most the second number.
const GAINS: (u32, u32) = (3, 7);
/// The longest that a flag waits for a move that may be on its way.
const MAX_GRACE: Duration = Duration::from_secs(2);
/// The computer plans to make this many more moves in the time that it has.
const MOVES_TO_GO: u32 = 25;

/// How much time the players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum TimeControl {
    Untimed,
    Clock(Clock),
    /// Each move must be made within this many days, and time that is left over is not kept.
    Days {
        days_per_move: u32,
    },
}

/// The time that each side starts with, and what it gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    #[schema(minimum = 1, maximum = 10_800)]
    pub initial_s: u32,
    #[serde(default)]
    #[schema(required, maximum = 180)]
    pub increment_s: u32,
    /// A Bronstein delay, in place of an increment: the time that a move took is given back, up to this.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schema(maximum = 180)]
    pub delay_s: u32,
}

/// A class of time controls, which has ratings of its own.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    Display,
    EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Correspondence,
}

pub(crate) fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl TimeControl {
    pub fn clock(self) -> Option<Clock> {
        match self {
            Self::Clock(clock) => Some(clock),
            Self::Untimed | Self::Days { .. } => None,
        }
    }

    pub fn days_per_move(self) -> Option<u32> {
        match self {
            Self::Days { days_per_move } => Some(days_per_move),
            Self::Untimed | Self::Clock(_) => None,
        }
    }

    /// An untimed game has none.
    pub fn speed(self) -> Option<Speed> {
        match self {
            Self::Untimed => None,
            Self::Days { .. } => Some(Speed::Correspondence),
            Self::Clock(clock) => Some(match clock.usual_game_s() {
                ..180 => Speed::Bullet,
                180..480 => Speed::Blitz,
                480.. => Speed::Rapid,
            }),
        }
    }

    /// The one that a request names.
    pub fn of(clock: Option<Clock>, days_per_move: Option<u32>) -> Result<Self> {
        match (clock, days_per_move) {
            (Some(_), Some(_)) => Err(Refusal::ClockAndDays.into()),
            (_, Some(days_per_move)) => Ok(Self::Days { days_per_move }),
            (clock, None) => Ok(clock.into()),
        }
    }

    pub(crate) fn check(self) -> Result<()> {
        match self {
            Self::Clock(Clock { initial_s, increment_s, .. })
                if !(1..=MAX_INITIAL_S).contains(&initial_s) || increment_s > MAX_INCREMENT_S =>
            {
                Err(Refusal::InvalidClock { max: MAX_INITIAL_S, max_increment: MAX_INCREMENT_S }
                    .into())
            }
            Self::Clock(Clock { increment_s, delay_s: delay_s @ 1.., .. })
                if increment_s > 0 || delay_s > MAX_INCREMENT_S =>
            {
                Err(Refusal::InvalidDelay { max: MAX_INCREMENT_S }.into())
            }
            Self::Days { days_per_move } if !(1..=MAX_DAYS_PER_MOVE).contains(&days_per_move) => {
                Err(Refusal::InvalidDays { max: MAX_DAYS_PER_MOVE }.into())
            }
            _ => Ok(()),
        }
    }
}

impl From<Option<Clock>> for TimeControl {
    fn from(clock: Option<Clock>) -> Self {
        clock.map_or(Self::Untimed, Self::Clock)
    }
}

/// A side's clock while it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub left_ms: u32,
    pub lag_budget_ms: u32,
}

impl Clock {
    pub const fn new(initial_s: u32, increment_s: u32) -> Self {
        Self { initial_s, increment_s, delay_s: 0 }
    }

    pub fn start(self) -> Reading {
        Reading { left_ms: self.initial_s * 1000, lag_budget_ms: GAINS.0 * self.gain_ms() }
    }

    /// The clock after a turn that took `spent`, of which `lag` is said to be the network's.
    pub fn after_move(self, before: Reading, spent: Duration, lag: Duration) -> Reading {
        let refund = before.refund(lag.min(spent));
        let delay = (spent - refund).min(Duration::from_secs(self.delay_s.into()));
        let left = before.left().saturating_sub(spent - refund - delay);
        let budget = before.lag_budget_ms - refund.as_millis() as u32 + self.gain_ms();
        Reading {
            left_ms: left.as_millis() as u32 + self.increment_s * 1000,
            lag_budget_ms: budget.min(GAINS.1 * self.gain_ms()),
        }
    }

    /// The longest that the computer may think. The engine never sees a clock, only this cap.
    pub fn thinking_ms(self, clock: Reading) -> u32 {
        (clock.left_ms / MOVES_TO_GO + (self.increment_s + self.delay_s) * 500)
            .min(clock.left_ms / 2)
    }

    /// What the lag budget gains with each move: up to a second, and less in fast games, where a
    /// player who lies about lag would gain the most.
    fn gain_ms(self) -> u32 {
        (150 + 4 * self.usual_game_s()).min(1000)
    }

    /// A side's time for a game of 40 moves.
    pub(crate) fn usual_game_s(self) -> u32 {
        self.initial_s + 40 * (self.increment_s + self.delay_s)
    }
}

impl Reading {
    pub fn left(self) -> Duration {
        Duration::from_millis(self.left_ms.into())
    }

    /// How long the turn may take: with this much lag, or with the grace if no move has come.
    pub fn allowance(self, lag: Option<Duration>) -> Duration {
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
        let control = Clock::new(300, 0);
        let first = control.after_move(control.start(), 10 * SECOND, 10 * SECOND);
        assert_eq!(first, Reading { left_ms: 293_000, lag_budget_ms: 1000 });
        let second = control.after_move(first, 10 * SECOND, 10 * SECOND);
        assert_eq!(second, Reading { left_ms: 284_000, lag_budget_ms: 1000 });
    }

    #[test]
    fn a_delay_gives_back_what_a_move_took_and_never_more() {
        let control = Clock { delay_s: 3, ..Clock::new(60, 0) };
        let left =
            |spent| control.after_move(control.start(), spent * SECOND, Duration::ZERO).left_ms;
        assert_eq!([1, 3, 10].map(left), [60_000, 60_000, 53_000]);
        assert!(TimeControl::Clock(Clock { increment_s: 1, ..control }).check().is_err());
    }

    #[test]
    fn speed_goes_by_the_time_for_forty_moves() {
        let speed = |(initial_s, increment_s)| {
            TimeControl::Clock(Clock::new(initial_s, increment_s)).speed()
        };
        let speeds = [(120, 1), (180, 0), (300, 3), (300, 5)].map(speed);
        assert_eq!(speeds, [Speed::Bullet, Speed::Blitz, Speed::Blitz, Speed::Rapid].map(Some));
        assert_eq!(TimeControl::Untimed.speed(), None);
    }

    #[test]
    fn the_computer_never_thinks_away_more_than_half_its_time() {
        let control = Clock::new(100, 10);
        let thinking = |left_ms| control.thinking_ms(Reading { left_ms, lag_budget_ms: 0 });
        assert_eq!([100_000, 4000].map(thinking), [9000, 2000]);
    }

    #[test]
    fn the_budget_holds_seven_gains_and_lag_never_adds_time() {
        let control = Clock::new(300, 2);
        let quick = |clock, _| control.after_move(clock, Duration::ZERO, 5 * SECOND);
        let clock = (0..10).fold(control.start(), quick);
        assert_eq!(clock, Reading { left_ms: 320_000, lag_budget_ms: 7000 });
    }
}
