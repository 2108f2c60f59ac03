//! How a player loses.

use std::time::Duration;

use crate::examination::chances;

/// With chances as good as these, a game is not yet one to give up.
const SOUND: f32 = 0.4;
/// With chances as poor as these, it is.
const LOST: f32 = 0.2;
/// A clock that runs out after so long a wait was left to run out.
const STALL: Duration = Duration::from_secs(60);
/// So many losses of one kind are no accident.
const HABIT: usize = 5;

/// A game that was lost other than on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The loser resigned.
    Resigned,
    /// The loser left, or stayed away.
    Abandoned,
    /// The loser's time ran out, so long after the last move.
    OnTime(Duration),
}

/// What was odd about one loss. Most have nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    /// They gave up a game that was still sound.
    pub thrown: bool,
    /// They walked away from a lost one.
    pub left: bool,
}

impl Conduct {
    /// `score` is the loser's in the last position.
    pub fn of(loss: Loss, score: i32) -> Self {
        if matches!(loss, Loss::OnTime(wait) if wait < STALL) {
            return Self::default();
        }
        Self {
            thrown: chances(score) >= SOUND,
            left: loss != Loss::Resigned && chances(score) <= LOST,
        }
    }
}

/// Whether so many thrown games, among those against one opponent, are a ground for a look.
pub fn keeps_throwing(thrown: usize, games: usize) -> bool {
    thrown >= HABIT && 2 * thrown >= games
}

/// Whether so many games that were left, among a player's losses, are a ground for a look.
pub fn keeps_leaving(left: usize, losses: usize) -> bool {
    left >= HABIT && 3 * left >= losses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resigning_a_lost_game_or_a_scramble_for_time_is_nothing_odd() {
        let [thrown, left] = [true, false].map(|thrown| Conduct { thrown, left: !thrown });
        let on_time = |seconds| Loss::OnTime(Duration::from_secs(seconds));
        for (loss, score, expected) in [
            (Loss::Resigned, -300, Conduct::default()),
            (Loss::Resigned, -40, Conduct::default()),
            (on_time(3), -300, Conduct::default()),
            (on_time(3), 50, Conduct::default()),
            (Loss::Resigned, 0, thrown),
            (Loss::Abandoned, 50, thrown),
            (Loss::Abandoned, -300, left),
            (on_time(120), -300, left),
        ] {
            assert_eq!(Conduct::of(loss, score), expected, "{loss:?} at {score}");
        }
    }

    #[test]
    fn a_habit_is_both_many_and_a_large_share() {
        assert!(keeps_throwing(5, 10) && !keeps_throwing(4, 4) && !keeps_throwing(5, 11));
        assert!(keeps_leaving(5, 15) && !keeps_leaving(4, 4) && !keeps_leaving(5, 16));
    }
}
