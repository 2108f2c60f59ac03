//! The times that no player is charged for: when we kept a game from going on, and holidays.

use std::{sync::Arc, time::Duration};

use damka_types::Timestamp;

/// A longer gap in a process's pulse is an outage.
pub const GAP: Duration = Duration::from_secs(2);
/// After an outage, players get this long to come back before a flag or a claim can end a game.
pub const RECOVERY: Duration = Duration::from_secs(5);
/// By now the users of a silent gateway have missed three heartbeats, and gone to another.
pub const GATEWAY_GIVEN_UP: Duration = Duration::from_secs(35);
/// A pulse that comes later than this after the last, but within [`GAP`], shows a stall.
const ON_TIME: Duration = Duration::from_millis(600);
/// Stalls can be many, so they are kept only for longer than the longest clock.
pub const STALLS_KEPT: Duration = Duration::from_secs(4 * 3600);

/// How much of a gap between two pulses is charged to nobody. A stall may have begun before the
/// pulse was due, so twice the lateness is. To refund the whole of any late gap would stop every
/// clock on a site whose database is merely far away.
pub fn refund(gap: Duration) -> Duration {
    (2 * gap.saturating_sub(ON_TIME)).min(gap)
}

#[derive(Clone, Debug, Default)]
pub struct Outages {
    /// The start and end of outages and stalls, in order and never overlapping.
    spans: Vec<(Timestamp, Timestamp)>,
    /// The holidays of the player to move in a correspondence game, in order. The last may not be over.
    holidays: Vec<(Timestamp, Timestamp)>,
    /// Every process has shown life at this time or later, so no earlier outage is missing.
    known_until: Timestamp,
    /// This replica's own last pulse, with which it learnt the above.
    read_at: Timestamp,
}

impl Outages {
    /// These outages and some more.
    pub fn with(
        &self,
        more: Vec<(Timestamp, Timestamp)>,
        known_until: Timestamp,
        read_at: Timestamp,
    ) -> Self {
        let mut spans = [self.spans.clone(), more].concat();
        spans.sort_unstable();
        spans.dedup_by(|next, kept| {
            let overlaps = next.0 <= kept.1;
            if overlaps {
                kept.1 = kept.1.max(next.1);
            }
            overlaps
        });
        spans.retain(|span| is_outage(span) || read_at.since(span.1) < STALLS_KEPT);
        Self { spans, holidays: Vec::new(), known_until, read_at }
    }

    pub fn known_until(&self) -> Timestamp {
        self.known_until
    }

    pub fn read_at(&self) -> Timestamp {
        self.read_at
    }
}

fn is_outage((start, end): &(Timestamp, Timestamp)) -> bool {
    end.since(*start) > GAP
}

/// A time, and what is known of the outages before it.
#[derive(Clone, Debug)]
pub struct Moment {
    pub now: Timestamp,
    pub outages: Arc<Outages>,
}

impl Moment {
    /// A moment with no outage before it.
    pub fn undisturbed(now: Timestamp) -> Self {
        Self { now, outages: Outages::default().with(Vec::new(), now, now).into() }
    }

    /// The time since `start` in which a player could have acted.
    pub fn playable_since(&self, start: Timestamp) -> Duration {
        let end = self.now - self.unrecorded();
        let holidays = self.outages.holidays.iter();
        let frozen = holidays.map(|span| self.uptime(span.0.max(start), span.1.min(end))).sum();
        self.uptime(start, end).saturating_sub(frozen)
    }

    fn uptime(&self, start: Timestamp, end: Timestamp) -> Duration {
        let recent = self.outages.spans.iter().rev().take_while(|span| span.1 > start);
        let lost = recent.map(|span| span.1.min(end).since(span.0.max(start))).sum();
        end.since(start).saturating_sub(lost)
    }

    /// This moment for a player with these holidays.
    pub fn with_holidays(self, holidays: Vec<(Timestamp, Timestamp)>) -> Self {
        if holidays.is_empty() {
            return self;
        }
        Self { outages: Arc::new(Outages { holidays, ..Outages::clone(&self.outages) }), ..self }
    }

    /// The end of the holiday that goes on now.
    pub fn holiday_until(&self) -> Option<Timestamp> {
        self.outages.holidays.last().map(|span| span.1).filter(|end| *end > self.now)
    }

    /// Whether all has been well for long enough to hold a player's silence against them.
    pub fn is_steady(&self) -> bool {
        let spans = self.outages.spans.iter().rev();
        let mut recent = spans.take_while(|span| self.now.since(span.1) < RECOVERY);
        !self.is_in_outage() && !recent.any(is_outage)
    }

    /// Whether an outage that began before now could still come to light.
    pub fn is_in_doubt(&self) -> bool {
        self.outages.known_until < self.now
    }

    /// The latest moment that is not in doubt.
    pub fn certain(&self) -> Self {
        Self { now: self.now.min(self.outages.known_until), outages: self.outages.clone() }
    }

    /// The time just before now that pulses which are late already will refund when they come.
    fn unrecorded(&self) -> Duration {
        let Outages { known_until, read_at, .. } = *self.outages;
        if self.is_in_outage() {
            return self.now.since(known_until);
        }
        refund(self.now.since(read_at)).max(refund(self.now.min(read_at).since(known_until)))
    }

    fn is_in_outage(&self) -> bool {
        self.now.since(self.outages.known_until) > GAP
    }
}

#[cfg(test)]
impl Moment {
    /// In seconds.
    pub fn at(now: f64, outages: &[(f64, f64)], known_until: f64) -> Self {
        let time = |seconds: f64| Timestamp((seconds * 1000.0).round() as i64);
        let spans = outages.iter().map(|span| (time(span.0), time(span.1))).collect();
        Self {
            now: time(now),
            outages: Arc::new(Outages::default().with(spans, time(known_until), time(known_until))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_outages_are_refunded_once_and_only_within_the_turn() {
        let outages = [(0.0, 12.0), (20.0, 30.0), (25.0, 35.0), (22.0, 24.0), (48.0, 60.0)];
        let moment = Moment::at(50.0, &outages, 60.0);
        assert_eq!(moment.playable_since(Timestamp(10_000)).as_secs(), 8 + 13);
    }

    #[test]
    fn a_late_pulse_stops_the_clocks_before_anyone_records_it() {
        let playable = |now| Moment::at(now, &[], 10.0).playable_since(Timestamp(0)).as_millis();
        assert_eq!([10.6, 10.8, 11.5, 12.5].map(playable), [10_600, 10_400, 10_000, 10_000]);
        assert!(!Moment::at(12.5, &[], 10.0).is_steady());
    }

    #[test]
    fn another_process_that_is_late_stops_the_clocks_too() {
        let outages = Outages::default().with(Vec::new(), Timestamp(10_000), Timestamp(11_500));
        let moment = Moment { now: Timestamp(11_600), outages: Arc::new(outages) };
        assert_eq!(moment.playable_since(Timestamp(0)).as_millis(), 10_100);
    }

    #[test]
    fn a_stall_is_refunded_and_holds_no_flag_back() {
        let moment = Moment::at(11.0, &[(9.0, 10.5)], 11.0);
        assert_eq!(moment.playable_since(Timestamp(0)).as_millis(), 9500);
        assert!(moment.is_steady());
    }

    #[test]
    fn steadiness_takes_five_seconds_of_health() {
        let steady = |now| Moment::at(now, &[(0.0, 10.0)], now).is_steady();
        assert!(!steady(14.9) && steady(15.0));
    }
}
