//! Every acknowledged move is stored once and in order, and every player saw that same game.

use super::{Audit, Fault};
use crate::{
    client::Game,
    witness::{Mark, Witness},
};

/// `stored` is None if the site knows no such game.
pub(super) fn check(audit: &mut Audit, id: &str, stored: Option<&Game>, witnesses: &[&Witness]) {
    let moves: Vec<_> = stored.iter().flat_map(|game| &game.moves).map(Mark::of).collect();
    let outcome = stored.and_then(|game| game.situation.outcome.as_ref());
    audit.games += 1;
    if let Some(outcome) = outcome {
        *audit.endings.entry(outcome.reason.clone()).or_default() += 1;
    }

    let acknowledged = witnesses.iter().flat_map(|witness| &witness.acknowledged);
    audit.moves += acknowledged.clone().count() as u64;
    let lost: Vec<_> =
        acknowledged.filter(|(ply, mark)| moves.get(*ply as usize) != Some(mark)).collect();
    audit.lost_moves += lost.len() as u64;
    if let Some(ply) = lost.iter().map(|(ply, _)| ply + 1).min() {
        audit.find(Fault::LostMove, format!("Game {id} lacks its acknowledged ply {ply}."));
    }

    if witnesses.iter().any(|witness| witness.is_disordered) {
        audit.find(Fault::Disorder, format!("A player of game {id} got its frames out of order."));
    }
    let differs = |witness: &&Witness| match &witness.outcome {
        Some(seen) => witness.moves != moves || Some(seen) != outcome,
        None => !moves.starts_with(&witness.moves),
    };
    if witnesses.iter().any(differs) {
        audit.find(Fault::DifferentGame, format!("Game {id} is not stored as its players saw it."));
    }
    if witnesses.iter().any(|witness| witness.outcome.is_none()) {
        audit.find(Fault::StuckGame, format!("A player of game {id} never saw it end."));
    }
}
