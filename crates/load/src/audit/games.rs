//! Every acknowledged move is stored once and in order, and every player saw that same game.

use damka_api::{Game, Reason};

use super::{Audit, Fault};
use crate::observation::{MoveHash, Observation};

/// `stored` is None if the site knows no such game.
pub(super) fn check(
    audit: &mut Audit,
    id: &str,
    stored: Option<&Game>,
    observations: &[&Observation],
) {
    let moves: Vec<_> = stored.iter().flat_map(|game| &game.moves).map(MoveHash::of).collect();
    let outcome = stored.and_then(|game| game.situation.outcome.as_ref());
    audit.games += 1;
    if let Some(outcome) = outcome {
        *audit.endings.entry(outcome.reason.to_string()).or_default() += 1;
    }

    let acknowledged = observations.iter().flat_map(|observation| &observation.acknowledged);
    audit.moves += acknowledged.clone().count() as u64;
    let lost: Vec<_> =
        acknowledged.filter(|(ply, hash)| moves.get(*ply as usize) != Some(hash)).collect();
    audit.lost_moves += lost.len() as u64;
    if let Some(ply) = lost.iter().map(|(ply, _)| ply + 1).min() {
        audit.find(Fault::LostMove, format!("Game {id} lacks its acknowledged ply {ply}."));
    }

    if observations.iter().any(|observation| observation.is_disordered) {
        audit.find(Fault::Disorder, format!("A player of game {id} got its frames out of order."));
    }
    let differs = |observation: &&Observation| match &observation.outcome {
        Some(seen) => observation.moves != moves || Some(seen) != outcome,
        None => !moves.starts_with(&observation.moves),
    };
    if observations.iter().any(differs) {
        audit.find(Fault::DifferentGame, format!("Game {id} is not stored as its players saw it."));
    }
    let ran_out = outcome.is_some_and(|it| matches!(it.reason, Reason::Timeout | Reason::Expired));
    let lacked_deadline = observations.iter().any(|observation| observation.lacked_deadline);
    if stored.is_some_and(|game| game.days_per_move.is_some()) && (ran_out || lacked_deadline) {
        audit.find(
            Fault::WrongDeadline,
            format!("Game {id} had a turn with no deadline, or ran out of its days."),
        );
    }
    if observations.iter().any(|observation| observation.outcome.is_none()) {
        audit.find(Fault::StuckGame, format!("A player of game {id} never saw it end."));
    }
}
