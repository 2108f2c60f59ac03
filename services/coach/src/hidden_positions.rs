//! The positions of a user's rated games in play, of which the engine tells them nothing.

use std::collections::HashSet;

use damka_rules::Position;

/// The positions are held as their hashes.
#[derive(Default)]
pub(crate) struct HiddenPositions(pub(crate) HashSet<u64>);

impl HiddenPositions {
    pub(crate) fn contains(&self, position: &Position) -> bool {
        self.0.contains(&position.hash())
    }

    /// Cuts a line of play off at the first hidden position.
    pub(crate) fn cut<'a>(&self, start: &Position, paths: &'a [Vec<String>]) -> &'a [Vec<String>] {
        let mut position = start.clone();
        for (ply, path) in paths.iter().enumerate() {
            if self.contains(&position) {
                return &paths[..ply];
            }
            let Some(played) = position.recorded_move(path) else { break };
            position = position.after(&played);
        }
        paths
    }
}
