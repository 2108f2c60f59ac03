//! A game's pace, which its players and spectators share.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
    time::Duration,
};

use damka_api::GameId;
use parking_lot::Mutex;
use tokio::time::Instant;

/// The games in play, by id.
#[derive(Default)]
pub(crate) struct Paces(Mutex<HashMap<GameId, Weak<Pace>>>);

/// Move n is due n thinking times after the start, whatever became of the moves before it.
pub(crate) struct Pace {
    start: Instant,
    think_time: Duration,
    /// The key is the revision that the move answers.
    sent: Mutex<HashMap<u32, Sent>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sent {
    pub(crate) at: Instant,
    /// The move's latency is counted from this time.
    pub(crate) counted_from: Instant,
}

impl Paces {
    pub(crate) fn join(&self, game_id: &GameId, think_time: Duration) -> Arc<Pace> {
        let mut paces = self.0.lock();
        paces.get(game_id).and_then(Weak::upgrade).unwrap_or_else(|| {
            if paces.len() == paces.capacity() {
                paces.retain(|_, pace| pace.strong_count() > 0);
                let in_play = paces.len();
                paces.reserve(in_play);
            }
            // The start is random, or games that begin together would move in waves.
            let start = Instant::now() + think_time.mul_f64(rand::random());
            let pace = Arc::new(Pace { start, think_time, sent: Mutex::default() });
            paces.insert(game_id.to_owned(), Arc::downgrade(&pace));
            pace
        })
    }
}

impl Pace {
    pub(crate) fn due(&self, revision: u32) -> Instant {
        self.start + self.think_time * revision
    }

    /// Notes the first sending of a move, whose player has had the turn since `ready`.
    ///
    /// If the server kept the turn from them until after the move was due, that wait counts too.
    /// Otherwise a stall would show in one move, and not in all that it held up.
    pub(crate) fn send(&self, revision: u32, ready: Instant, now: Instant) {
        let due = self.due(revision);
        let is_behind = !self.think_time.is_zero() && ready > due;
        let sent = Sent { at: now, counted_from: if is_behind { due } else { now } };
        self.sent.lock().entry(revision).or_insert(sent);
    }

    /// Returns `None` if no simulated player sent the move.
    pub(crate) fn sent(&self, revision: u32) -> Option<Sent> {
        self.sent.lock().get(&revision).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_stall_counts_against_every_move_that_it_held_up() {
        let pace = Paces::default().join(&"game".into(), SECOND);
        let after_the_stall = pace.start + 10 * SECOND;
        for revision in 0..3 {
            pace.send(revision, after_the_stall, after_the_stall);
        }
        let waited = |revision| after_the_stall - pace.sent(revision).unwrap().counted_from;
        assert_eq!([0, 1, 2].map(waited), [10 * SECOND, 9 * SECOND, 8 * SECOND]);
    }

    #[test]
    fn a_move_on_schedule_counts_from_its_first_sending() {
        let pace = Paces::default().join(&"game".into(), SECOND);
        let first = pace.due(0) + SECOND / 1000;
        pace.send(0, pace.start, first);
        pace.send(0, pace.start, first + SECOND);
        assert_eq!(pace.sent(0), Some(Sent { at: first, counted_from: first }));
    }
}
