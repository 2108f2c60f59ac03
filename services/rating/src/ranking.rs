//! Ranks, from the number of players at each rating. That costs the same for a million players
//! as for a thousand, where counting the players above would not.

/// A variant's ratings from the top down, each with the number of players at or above it.
pub(crate) struct Ranking(Vec<(i64, i64)>);

impl Ranking {
    /// Takes pairs of a rating and its number of players, in any order.
    pub(crate) fn new(mut counts: Vec<(i64, i64)>) -> Self {
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let mut total = 0;
        for (_, players) in &mut counts {
            total += *players;
            *players = total;
        }
        Self(counts)
    }

    /// Equals share a rank.
    pub(crate) fn rank(&self, rating: i64) -> i64 {
        let higher = self.0.partition_point(|(other, _)| *other > rating);
        1 + self.0[..higher].last().map_or(0, |(_, players)| *players)
    }
}
