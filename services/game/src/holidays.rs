//! Holidays, during which a player's time stands still in every correspondence game.
//!
//! They are kept by user and not in the logs, so one write covers all of a player's games, and those
//! that begin meanwhile. A game is given them with the outages.

use chrono::Datelike;
use damka_game::DAY;
use damka_proto::game::v1 as pb;
use damka_runtime::{Result, Timestamp};
use damka_types::{Refusal, UserId};

use crate::{store::Store, timeline::Span};

const DAYS_PER_YEAR: u32 = 30;

/// All of a user's, in order.
pub(crate) struct Holidays(Vec<Span>);

impl Holidays {
    pub(crate) async fn of(store: &Store, user_id: &UserId) -> Result<Self> {
        Ok(Self(store.holidays(user_id, Timestamp::default()).await?))
    }

    pub(crate) fn show(&self, now: Timestamp) -> pb::Holiday {
        let end_time = self.present(now).and_then(|span| span.1.field());
        pb::Holiday { end_time, days_left: self.days_left(now), days_per_year: DAYS_PER_YEAR }
    }

    pub(crate) fn taken(&self) -> Vec<pb::get_holiday_response::Taken> {
        let taken = |(start, end): &Span| pb::get_holiday_response::Taken {
            start_time: start.field(),
            end_time: end.field(),
        };
        self.0.iter().map(taken).collect()
    }

    /// Asking again for the same, as after a lost answer, changes nothing.
    pub(crate) async fn begin(
        &self,
        store: &Store,
        user_id: &UserId,
        days: u32,
        now: Timestamp,
    ) -> Result<()> {
        if let Some(present) = self.present(now) {
            return (length(present) == days)
                .then_some(())
                .ok_or_else(|| Refusal::OnHoliday.into());
        }
        let days_left = self.days_left(now);
        if !(1..=days_left).contains(&days) {
            return Err(Refusal::HolidayTooLong { days_left }.into());
        }
        store.add_holiday(user_id, self.0.len(), (now, now + DAY * days)).await
    }

    fn present(&self, now: Timestamp) -> Option<Span> {
        self.0.last().copied().filter(|span| span.1 > now)
    }

    /// A holiday counts in the year in which it began.
    fn days_left(&self, now: Timestamp) -> u32 {
        let this_year = self.0.iter().filter(|span| span.0.utc().year() == now.utc().year());
        DAYS_PER_YEAR.saturating_sub(this_year.copied().map(length).sum())
    }
}

/// A day that has been begun counts whole.
fn length((start, end): Span) -> u32 {
    end.since(start).as_millis().div_ceil(DAY.as_millis()).max(1) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_begun_day_counts_whole_and_a_new_year_has_a_new_allowance() {
        let day = |number: u32| Timestamp(0) + DAY * number;
        let taken =
            Holidays(vec![(day(1), day(1)), (day(5), day(7) + DAY / 24), (day(360), day(370))]);
        assert_eq!(taken.days_left(day(361)), 30 - 1 - 3 - 10);
        assert_eq!((taken.days_left(day(366)), taken.present(day(366))), (30, Some(taken.0[2])));
        assert_eq!(taken.present(day(370)), None);
    }
}
