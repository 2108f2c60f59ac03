//! Detects repeated positions on the line that is being searched.

use damka_rules::fast::{Bits, Node, Root};

/// The hashes of the game's recent positions, followed by those of the line being searched.
pub(crate) struct Repetitions {
    hashes: Vec<u64>,
    root: usize,
    occurrences_to_draw: Option<u8>,
}

impl Repetitions {
    pub(crate) fn new<B: Bits>(root: &Root<'_, B>, max_ply: usize) -> Repetitions {
        let mut hashes = root.history.to_vec();
        hashes.resize(root.history.len() + max_ply + 1, root.node.hash());
        let occurrences_to_draw = root.referee.occurrences_to_draw();
        Repetitions { hashes, root: root.history.len(), occurrences_to_draw }
    }

    /// Puts `node` on the line at `ply`, and tells whether it is a draw by repetition.
    ///
    /// A circle within the search counts at once, even where no rule speaks of repetition: whoever
    /// chose it can choose it for ever. Positions from before the root count only as the rules say,
    /// since the players need not go the same way again.
    #[inline(always)]
    pub(crate) fn enter<B: Bits>(&mut self, node: &Node<B>, ply: usize) -> bool {
        let here = self.root + ply;
        self.hashes[here] = node.hash();
        let reach = here.min(node.idle_plies() as usize);
        let mut occurrences = 1;
        // It takes each side two moves to come back.
        for earlier in (2..=reach / 2).map(|moves| here - 2 * moves) {
            if self.hashes[earlier] == node.hash() {
                occurrences += 1;
                if earlier >= self.root || Some(occurrences) == self.occurrences_to_draw {
                    return true;
                }
            }
        }
        false
    }
}
