//! The legal moves of users' positions, within a bound on the work. Those that took some finding
//! are remembered, so that looking at a crowded game again costs nothing.

use std::sync::{Arc, LazyLock};

use damka_rules::{
    Move, MoveError, Position,
    work::{self, Allowance, POSITION_STEPS, QUICK_STEPS},
};
use damka_runtime::{Error, Result, blocking};
use moka::{policy::EvictionPolicy, sync::Cache};

const REMEMBERED_FROM_STEPS: u64 = 500;
/// Some 30 MB. A position itself weighs as much as four moves.
const REMEMBERED_MOVES: u64 = 300_000;

#[derive(Clone)]
struct Listed {
    moves: Arc<[Move]>,
    steps: u64,
}

static REMEMBERED: LazyLock<Cache<Position, Listed>> = LazyLock::new(|| {
    Cache::builder()
        .max_capacity(REMEMBERED_MOVES)
        .weigher(|_, listed: &Listed| listed.moves.len() as u32 + 4)
        .eviction_policy(EvictionPolicy::lru())
        .build()
});

/// The moves of a position that a user has set up or played into, unless it is too crowded. Call
/// it through a [`Meter`](crate::Meter).
pub fn legal_moves(position: &Position) -> Result<Arc<[Move]>> {
    let listed = list(position, POSITION_STEPS).filter(|listed| listed.steps <= POSITION_STEPS);
    listed.map(|listed| listed.moves).ok_or_else(too_crowded)
}

/// The moves of a position in a stored game, which was paid for when it was played into.
pub fn stored_moves(position: &Position) -> Arc<[Move]> {
    let _allowance = Allowance::open(u64::MAX);
    let listed = list(position, QUICK_STEPS).or_else(|| blocking(|| list(position, u64::MAX)));
    listed.map(|listed| listed.moves).unwrap_or_default()
}

/// [`Position::find_move`], with no search if the path is as `legal` lists it.
pub fn find_move(position: &Position, legal: &[Move], path: &[String]) -> Result<Move, MoveError> {
    let board = position.variant().board();
    let has_path = |legal: &&Move| legal.path().iter().map(|&square| board.name(square)).eq(path);
    legal.iter().rfind(has_path).cloned().map_or_else(|| position.find_move(path), Ok)
}

pub(crate) fn too_crowded() -> Error {
    let detail = "That makes a board so crowded that its captures would take too long to work out.";
    Error::invalid("position_too_crowded", detail)
}

fn list(position: &Position, limit: u64) -> Option<Listed> {
    REMEMBERED.get(position).or_else(|| {
        let found = work::within(limit, || position.legal_moves());
        let listed = Listed { moves: found.result?.into(), steps: found.steps };
        if listed.steps >= REMEMBERED_FROM_STEPS {
            REMEMBERED.insert(position.clone(), listed.clone());
        }
        Some(listed)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_position_is_listed_once_however_crowded_and_stays_refused_to_others() {
        let fen = "W:WK1:BK4,K7,K9,K10,K13,K18,K21,K22,K25,K27,K29,K30,K34,K36-40,K43,K47";
        let position = Position::from_fen(&crate::variant("frisian", None).unwrap(), fen).unwrap();
        assert_eq!(legal_moves(&position), Err(too_crowded()));
        let moves = stored_moves(&position);
        assert_eq!(moves[0].captures().len(), 20);

        let path = crate::names(position.variant(), moves[0].path());
        let again = work::within(0, || find_move(&position, &stored_moves(&position), &path));
        assert_eq!(again.result, Some(Ok(moves[0].clone())));
        assert_eq!(legal_moves(&position), Err(too_crowded()));
    }
}
