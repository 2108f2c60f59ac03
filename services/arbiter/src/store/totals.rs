//! Summing up examined games.

use damka_fair_play::{Figures, Play};
use damka_game::GameResult;
use damka_runtime::Result;

use super::Examined;

pub(crate) fn figures(games: &[&Examined]) -> Result<Figures> {
    let plays = games.iter().map(|game| serde_json::from_str(&game.play));
    Ok(Figures::of(&plays.collect::<Result<Vec<Play>, _>>()?))
}

/// How many of these games were lost, and how many were left.
pub(crate) fn losses(games: &[&Examined]) -> (usize, usize) {
    let loss = GameResult::Loss.to_string();
    (games.iter().filter(|it| it.result == loss).count(), games.iter().filter(|it| it.left).count())
}
