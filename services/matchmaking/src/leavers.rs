//! Whoever keeps leaving games waits longer for the next in quick pairing.

use std::time::Duration;

use damka_runtime::Timestamp;

/// A game that was left counts for this long.
pub(crate) const REMEMBERED: Duration = Duration::from_secs(24 * 3600);
/// Anybody's connection may fail, or their doorbell ring.
const FORGIVEN: usize = 2;
const FIRST_WAIT: Duration = Duration::from_secs(30);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// The time before which somebody who has left games at these times is not paired, if it is yet to
/// come. The wait runs from the last of them, and doubles with each.
pub(crate) fn paired_from(leaves: &[Timestamp], now: Timestamp) -> Option<Timestamp> {
    let doublings = leaves.len().checked_sub(FORGIVEN + 1)?;
    let wait = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(doublings as u32));
    Some(*leaves.iter().max()? + wait.min(LONGEST_WAIT)).filter(|end| *end > now)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_begins_with_the_third_game_and_doubles_up_to_a_quarter_of_an_hour() {
        let wait = |leaves, now| {
            paired_from(&vec![Timestamp(0); leaves], Timestamp(now)).map(|end| end.0 / 1000)
        };
        assert_eq!(
            [2, 3, 4, 7, 8, 500].map(|leaves| wait(leaves, 0)),
            [None, Some(30), Some(60), Some(480), Some(900), Some(900)]
        );
        assert_eq!(wait(3, 30_000), None);
    }
}
