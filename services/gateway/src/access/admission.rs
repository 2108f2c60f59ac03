//! New games are turned away while the moves of those in play are queuing.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    time::{Duration, Instant},
};

use damka_api::Refusal;
use damka_runtime::Result;
use parking_lot::Mutex;

/// A commit takes a few milliseconds, so a move that takes this long has stood in a queue.
const SLOW: Duration = Duration::from_millis(100);
const WINDOW: Duration = Duration::from_secs(1);
/// Fewer slow moves in a window are a slow disk or a hiccup, which turning games away won't mend.
const MIN_SLOW: u32 = 200;
/// More calls than this that start games would only queue for the same few commits, until they
/// time out and are sent again.
const MAX_STARTING: usize = 256;

#[derive(Default)]
pub(crate) struct Admission {
    window: Mutex<Window>,
    starting: AtomicUsize,
}

/// A call that is starting a game, for as long as this is held.
#[must_use]
#[derive(Debug)]
pub(crate) struct Starting<'a>(&'a AtomicUsize);

impl Drop for Starting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

#[derive(Default)]
struct Window {
    start: Option<Instant>,
    slow: u32,
    quick: u32,
    closed_until: Option<Instant>,
}

impl Admission {
    /// Notes how long a move took to be stored.
    pub(crate) fn note(&self, took: Duration, now: Instant) {
        let window = &mut *self.window.lock();
        if window.start.is_none_or(|start| now - start >= WINDOW) {
            *window = Window { start: Some(now), slow: 0, quick: 0, ..*window };
        }
        *if took >= SLOW { &mut window.slow } else { &mut window.quick } += 1;
        if window.slow >= MIN_SLOW && window.slow > window.quick {
            window.closed_until = Some(now + WINDOW);
        }
    }

    pub(crate) fn check(&self, now: Instant) -> Result<Starting<'_>> {
        let is_closed = self.window.lock().closed_until.is_some_and(|until| now < until);
        if is_closed || self.starting.load(Ordering::Relaxed) >= MAX_STARTING {
            return Err(Refusal::Overloaded.into());
        }
        Ok(self.count())
    }

    /// For accepting, which is not refused, since somebody is waiting for it.
    pub(crate) fn count(&self) -> Starting<'_> {
        self.starting.fetch_add(1, Ordering::Relaxed);
        Starting(&self.starting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(quick: u32, slow: u32, now: Instant) -> Admission {
        let admission = Admission::default();
        (0..quick).for_each(|_| admission.note(SLOW / 2, now));
        (0..slow).for_each(|_| admission.note(SLOW, now));
        admission
    }

    #[test]
    fn games_are_turned_away_only_when_many_moves_and_most_of_them_are_slow() {
        let now = Instant::now();
        let admits = |(quick, slow)| after(quick, slow, now).check(now).is_ok();
        assert_eq!([(0, 199), (500, 500), (500, 501)].map(admits), [true, true, false]);
    }

    #[test]
    fn only_so_many_games_start_at_once() {
        let (admission, now) = (Admission::default(), Instant::now());
        let mut starting: Vec<_> = (0..MAX_STARTING).map(|_| admission.count()).collect();
        assert_eq!(admission.check(now).unwrap_err().code, "overloaded");
        drop(starting.pop());
        assert!(admission.check(now).is_ok());
    }

    #[test]
    fn games_are_let_in_again_a_second_after_the_queue_has_gone() {
        let now = Instant::now();
        let admission = after(0, MIN_SLOW, now);
        assert_eq!(admission.check(now + WINDOW / 2).unwrap_err().code, "overloaded");
        admission.note(SLOW, now + WINDOW);
        assert!(admission.check(now + WINDOW).is_ok());
    }
}
