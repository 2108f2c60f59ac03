//! A count of how many of something each user or address holds at once.

use std::{collections::HashMap, hash::Hash};

use parking_lot::Mutex;

/// It has no entry for whoever holds none.
pub(crate) struct Counter<K>(Mutex<HashMap<K, usize>>);

impl<K: Clone + Eq + Hash> Counter<K> {
    /// False if they hold `most` already.
    pub(crate) fn take(&self, whose: &K, most: usize) -> bool {
        let mut counts = self.0.lock();
        let has_room = counts.get(whose).copied().unwrap_or(0) < most;
        if has_room {
            *counts.entry(whose.clone()).or_default() += 1;
        }
        has_room
    }

    /// True if it was their last.
    pub(crate) fn give_back(&self, whose: &K) -> bool {
        let mut counts = self.0.lock();
        match counts.get_mut(whose) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(whose)),
        }
        !counts.contains_key(whose)
    }

    pub(crate) fn is_held_by(&self, whose: &K) -> bool {
        self.0.lock().contains_key(whose)
    }

    pub(crate) fn holders(&self) -> Vec<K> {
        self.0.lock().keys().cloned().collect()
    }
}

impl<K> Default for Counter<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_holds_so_many_and_is_forgotten_with_the_last() {
        let tally = Counter::default();
        assert_eq!(
            ["ann", "ann", "ann", "bob"].map(|whose| tally.take(&whose, 2)),
            [true, true, false, true]
        );
        assert_eq!(["ann", "bob"].map(|whose| tally.give_back(&whose)), [false, true]);
        assert_eq!(tally.holders(), ["ann"]);
    }
}
