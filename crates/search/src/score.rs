//! The scale of scores: hundredths of a man for the side to move, with forced results at its ends.

pub(crate) type Score = i32;

/// The score of a game that is won already. A win in `n` plies scores `WIN - n`, and a loss in `n`
/// plies the negative of that.
pub const WIN: i32 = 30_000;

pub(crate) const MAN: Score = 100;
pub(crate) const DRAW: Score = 0;
pub(crate) const INFINITE: Score = WIN + 1;

/// No estimate goes beyond this, so that everything further out is a forced result.
pub(crate) const MAX_ESTIMATE: Score = 20_000;

/// In how many plies the game ends, if `score` is a forced win or loss.
pub fn plies_to_end(score: i32) -> Option<u32> {
    is_decisive(score).then(|| WIN.unsigned_abs().saturating_sub(score.unsigned_abs()))
}

pub(crate) fn is_decisive(score: Score) -> bool {
    !(-MAX_ESTIMATE..=MAX_ESTIMATE).contains(&score)
}

pub(crate) fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

/// The same score with a forced result put off by `plies`, or brought nearer if they are negative.
pub(crate) fn postponed(score: Score, plies: i32) -> Score {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}
