//! The Elo formula.

pub(crate) const INITIAL: i64 = 1500;
/// Where the practice rating begins for a player who has no other, among the weaker house bots.
pub(crate) const INITIAL_PRACTICE: i64 = 1000;
/// A rating is provisional until it rests on this many games.
const ENOUGH_GAMES: i64 = 10;

pub(crate) fn is_provisional(games: i64) -> bool {
    games < ENOUGH_GAMES
}

/// A player's rating in one variant, and the rated games behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Elo {
    pub(crate) rating: i64,
    pub(crate) games: i64,
}

impl Elo {
    /// Returns the rating after a game against `opponent` in which the player scored 1, 0.5 or 0.
    pub(crate) fn after(self, opponent: Self, score: f64) -> Self {
        let expected = 1.0 / (1.0 + 10_f64.powf((opponent.rating - self.rating) as f64 / 400.0));
        let points = (self.k() * (score - expected)).round() as i64;
        Self { rating: self.rating + points, games: self.games + 1 }
    }

    fn k(self) -> f64 {
        match self {
            Self { games: ..30, .. } => 40.0,
            Self { rating: ..2400, .. } => 20.0,
            _ => 10.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(rating: i64, games: i64, opponent: i64, score: f64) -> i64 {
        Elo { rating, games }.after(Elo { rating: opponent, games: 0 }, score).rating - rating
    }

    #[test]
    fn k_is_40_for_thirty_games_then_20_and_10_from_2400() {
        assert_eq!(points(1500, 0, 1500, 1.0), 20);
        assert_eq!(points(1500, 29, 1500, 0.0), -20);
        assert_eq!(points(1500, 30, 1500, 1.0), 10);
        assert_eq!(points(2399, 30, 2399, 1.0), 10);
        assert_eq!(points(2400, 30, 2400, 1.0), 5);
    }

    #[test]
    fn an_upset_moves_more_points() {
        assert_eq!(points(1500, 0, 1900, 1.0), 36);
        assert_eq!(points(1900, 0, 1500, 1.0), 4);
        assert_eq!(points(1500, 0, 1900, 0.5), 16);
    }
}
