//! The positions of a user's rated games in play, of which the engine tells them nothing.

use std::collections::HashSet;

use damka_rules::Position;

/// Their hashes.
#[derive(Default)]
pub(crate) struct Guard(pub(crate) HashSet<u64>);

impl Guard {
    pub(crate) fn holds(&self, position: &Position) -> bool {
        self.0.contains(&position.hash())
    }

    /// A line of play as far as the first such position.
    pub(crate) fn cut<'a>(&self, start: &Position, paths: &'a [Vec<String>]) -> &'a [Vec<String>] {
        let mut position = start.clone();
        for (ply, path) in paths.iter().enumerate() {
            if self.holds(&position) {
                return &paths[..ply];
            }
            let Some(played) = position.recorded_move(path) else { break };
            position = position.after(&played);
        }
        paths
    }
}
