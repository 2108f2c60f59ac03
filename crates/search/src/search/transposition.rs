//! The transposition table, which keeps earlier results. Threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::ordering::FromTo;
use crate::score::{Score, plies_to_end, postponed};

/// While a draw count has no more plies left than this, it is part of the position.
const NEAR_DRAW: u8 = 16;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// The position and the depth for which the table is read or written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe {
    pub(crate) hash: u64,
    pub(crate) ply: usize,
    pub(crate) depth: i32,
    /// The plies until a count draws the game, which the hash does not cover.
    pub(crate) plies_left: u8,
}

impl Probe {
    #[inline(always)]
    fn key(&self) -> u64 {
        let count = if self.plies_left <= NEAR_DRAW { self.plies_left } else { 0 };
        self.hash ^ u64::from(count).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// From the lowest bit: 16 of score, 14 of move, 7 of depth, 2 of bound, 3 of age, 22 of the key.
/// A forced result is counted from this position, not from the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry(u64);

const KEY: u64 = u64::MAX << 42;
const AGES: u8 = 8;

impl Entry {
    #[inline(always)]
    fn field(self, shift: u32, bits: u32) -> u32 {
        (self.0 >> shift) as u32 & ((1 << bits) - 1)
    }

    #[inline(always)]
    pub(crate) fn score(self, ply: usize) -> Score {
        postponed((self.0 as i16).into(), ply as i32)
    }

    #[inline(always)]
    pub(crate) fn best(self) -> FromTo {
        FromTo(self.field(16, 14) as u16)
    }

    #[inline(always)]
    pub(crate) fn depth(self) -> i32 {
        self.field(30, 7) as i32
    }

    /// Whether the true score is known to be no worse (`AtLeast`) or no better (`AtMost`).
    #[inline(always)]
    pub(crate) fn is(self, bound: Bound) -> bool {
        self.field(37, 2) & bound as u32 != 0
    }

    #[inline(always)]
    fn age(self) -> u8 {
        self.field(39, 3) as u8
    }

    /// The score, if it spares `probe` a search between `alpha` and `beta`.
    #[inline(always)]
    pub(crate) fn settles(self, probe: &Probe, alpha: Score, beta: Score) -> Option<Score> {
        let score = self.score(probe.ply);
        let outside =
            score >= beta && self.is(Bound::AtLeast) || score <= alpha && self.is(Bound::AtMost);
        // A far result may have been found with more of a count left than this visit has.
        let in_time = probe.plies_left <= NEAR_DRAW
            || plies_to_end(self.score(0)).is_none_or(|plies| plies <= probe.plies_left.into());
        (outside && self.depth() >= probe.depth && in_time).then_some(score)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// A hash table in which deep and recent entries displace the others.
pub(crate) struct Table {
    /// As many as a power of two.
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        let mut table = Table { buckets: Vec::new(), age: 0 };
        table.reset(bytes);
        table
    }

    /// Forgets everything, and takes up at most so many bytes from now on.
    pub(crate) fn reset(&mut self, bytes: usize) {
        self.buckets.clear();
        self.buckets
            .resize_with(1 << (bytes / size_of::<Bucket>()).max(1).ilog2(), Bucket::default);
        self.age = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Has the processor fetch a position's bucket early, since it is seldom in the cache.
    #[inline(always)]
    pub(crate) fn prefetch(&self, hash: u64) {
        prefetch_index(&self.buckets, self.place(hash));
    }

    #[inline(always)]
    pub(crate) fn get(&self, probe: &Probe) -> Option<Entry> {
        let key = probe.key();
        let mut entries = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        entries.find(|entry| (entry ^ key) & KEY == 0).map(Entry)
    }

    #[inline(always)]
    pub(crate) fn put(&self, probe: &Probe, score: Score, bound: Bound, best: FromTo) {
        let key = probe.key();
        let worth = |slot: &&AtomicU64| {
            let entry = Entry(slot.load(Relaxed));
            let staleness = i32::from(self.age.wrapping_sub(entry.age()) % AGES);
            if (entry.0 ^ key) & KEY == 0 { i32::MIN } else { entry.depth() - 4 * staleness }
        };
        let Some(slot) = self.bucket(key).iter().min_by_key(worth) else { return };
        let old = Entry(slot.load(Relaxed));
        // A shallow probe of a position must not wipe out what a deep search knows of it.
        if (old.0 ^ key) & KEY == 0 && old.depth() > probe.depth + 2 && old.age() == self.age {
            return;
        }
        let entry = key & KEY
            | u64::from(self.age) << 39
            | (bound as u64) << 37
            | (probe.depth as u64) << 30
            | u64::from(best.0) << 16
            | u64::from(postponed(score, -(probe.ply as i32)) as u16);
        slot.store(entry, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[self.place(key)].0
    }

    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::win_at;

    const STORED: Probe = Probe { hash: 0xfeed_f00d_0000_0007, ply: 3, depth: 6, plies_left: 40 };

    fn recall(score: Score, bound: Bound, probe: Probe, window: (Score, Score)) -> Option<Score> {
        let table = Table::new(512);
        table.put(&STORED, score, bound, FromTo::NONE);
        table.get(&probe)?.settles(&probe, window.0, window.1)
    }

    fn recall_exact(score: Score, probe: Probe) -> Option<Score> {
        recall(score, Bound::Exact, probe, (0, 1))
    }

    #[test]
    fn a_win_keeps_its_distance_when_reached_at_another_ply() {
        assert_eq!(recall_exact(win_at(8), Probe { ply: 5, ..STORED }), Some(win_at(10)));
        assert_eq!(recall_exact(-win_at(8), Probe { ply: 1, ..STORED }), Some(-win_at(6)));
    }

    #[test]
    fn a_win_is_not_recalled_where_a_draw_count_would_end_first() {
        assert_eq!(recall_exact(win_at(25), Probe { plies_left: 23, ..STORED }), Some(win_at(25)));
        assert_eq!(recall_exact(win_at(25), Probe { plies_left: 21, ..STORED }), None);
        assert_eq!(recall_exact(win_at(15), Probe { plies_left: 11, ..STORED }), None);
    }

    #[test]
    fn a_shallow_score_does_not_settle_a_deeper_visit() {
        assert_eq!(recall_exact(25, Probe { depth: 7, ..STORED }), None);
    }

    #[test]
    fn a_bound_settles_only_windows_on_its_far_side() {
        assert_eq!(recall(25, Bound::AtLeast, STORED, (24, 25)), Some(25));
        assert_eq!(recall(25, Bound::AtLeast, STORED, (25, 26)), None);
        assert_eq!(recall(25, Bound::AtMost, STORED, (25, 26)), Some(25));
        assert_eq!(recall(25, Bound::AtMost, STORED, (24, 25)), None);
    }

    #[test]
    fn another_position_in_the_same_place_is_not_mistaken_for_the_stored_one() {
        assert_eq!(recall_exact(25, Probe { hash: STORED.hash ^ 1 << 50, ..STORED }), None);
    }
}
