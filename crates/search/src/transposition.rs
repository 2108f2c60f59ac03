//! What earlier visits found out about a position.

use crate::{
    ordering::Ends,
    score::{Score, plies_to_end, postponed},
};

/// Six megabytes, which every search at the top level has to clear first.
const MAX_ENTRIES: u64 = 1 << 19;

/// Most nodes are leaves, and those are not stored.
const NODES_PER_ENTRY: u64 = 4;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    #[default]
    Vacant,
    AtLeast,
    AtMost,
    Exact,
}

/// One visit to a position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    pub(crate) hash: u64,
    pub(crate) ply: usize,
    pub(crate) depth: i32,
    /// The plies until a count draws the game, which the hash does not cover.
    pub(crate) plies_left: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    check: u32,
    /// A forced result is counted from this position, not from the root.
    score: i16,
    pub(crate) best: Option<Ends>,
    depth: u8,
    plies_left: u8,
    bound: Bound,
}

impl Entry {
    /// The score, if it spares `visit` a search between `alpha` and `beta`.
    #[inline]
    pub(crate) fn settles(&self, visit: &Visit, alpha: Score, beta: Score) -> Option<Score> {
        let score = postponed(self.score.into(), visit.ply as i32);
        let outside = match self.bound {
            Bound::Vacant => false,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
            Bound::Exact => true,
        };
        (outside && i32::from(self.depth) >= visit.depth && self.holds_with(visit.plies_left))
            .then_some(score)
    }

    /// A score carries over to another draw count only if neither count ends within its sight.
    fn holds_with(&self, plies_left: u8) -> bool {
        let sight = plies_to_end(self.score.into()).unwrap_or(self.depth.into());
        plies_left == self.plies_left || u32::from(plies_left.min(self.plies_left)) > sight
    }
}

/// A hash table in pairs: the first of each keeps the deeper entry, the second the newer.
pub(crate) struct Table {
    pairs: Vec<[Entry; 2]>,
}

impl Table {
    /// A table no larger than a search of so many nodes can use, since clearing it takes time.
    pub(crate) fn for_nodes(nodes: u64) -> Table {
        let entries = (nodes / NODES_PER_ENTRY).clamp(2, MAX_ENTRIES).next_power_of_two();
        Table { pairs: vec![[Entry::default(); 2]; entries as usize / 2] }
    }

    #[inline]
    pub(crate) fn get(&self, hash: u64) -> Option<Entry> {
        let (index, check) = self.locate(hash);
        self.pairs[index].iter().find(|entry| entry.check == check).copied()
    }

    #[inline]
    pub(crate) fn put(&mut self, visit: &Visit, score: Score, bound: Bound, best: Option<Ends>) {
        let (index, check) = self.locate(visit.hash);
        let [deeper, newer] = &mut self.pairs[index];
        let depth = visit.depth as u8;
        let slot = if depth >= deeper.depth { deeper } else { newer };
        *slot = Entry {
            check,
            score: postponed(score, -(visit.ply as i32)) as i16,
            best,
            depth,
            plies_left: visit.plies_left,
            bound,
        };
    }

    fn locate(&self, hash: u64) -> (usize, u32) {
        (hash as usize & (self.pairs.len() - 1), (hash >> 32) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{INFINITE, win_at};

    const STORED: Visit = Visit { hash: 0xfeed_f00d_0000_0007, ply: 3, depth: 6, plies_left: 40 };

    fn recall(score: Score, bound: Bound, visit: Visit, window: (Score, Score)) -> Option<Score> {
        let mut table = Table::for_nodes(64);
        table.put(&STORED, score, bound, None);
        table.get(visit.hash)?.settles(&visit, window.0, window.1)
    }

    fn recall_exact(score: Score, visit: Visit) -> Option<Score> {
        recall(score, Bound::Exact, visit, (-INFINITE, INFINITE))
    }

    #[test]
    fn a_win_keeps_its_distance_when_reached_at_another_ply() {
        assert_eq!(recall_exact(win_at(8), Visit { ply: 5, ..STORED }), Some(win_at(10)));
        assert_eq!(recall_exact(-win_at(8), Visit { ply: 1, ..STORED }), Some(-win_at(6)));
    }

    #[test]
    fn a_win_is_not_recalled_where_a_draw_count_would_end_first() {
        assert_eq!(recall_exact(win_at(15), Visit { plies_left: 13, ..STORED }), Some(win_at(15)));
        assert_eq!(recall_exact(win_at(15), Visit { plies_left: 11, ..STORED }), None);
    }

    #[test]
    fn a_shallow_score_does_not_settle_a_deeper_visit() {
        assert_eq!(recall_exact(25, Visit { depth: 7, ..STORED }), None);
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
        assert_eq!(recall_exact(25, Visit { hash: STORED.hash ^ 1 << 40, ..STORED }), None);
    }
}
