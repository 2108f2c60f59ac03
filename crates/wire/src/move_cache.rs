//! The legal moves of users' positions, within a bound on the work. Those that took some finding
//! are remembered, so that looking at a crowded game again costs nothing.

use std::sync::{Arc, LazyLock};

use damka_game::LegalMoves;
use damka_rules::{
    Move, Position,
    work::{self, Allowance, POSITION_STEPS, QUICK_STEPS},
};
use damka_runtime::blocking;
use damka_types::{Refusal, Result};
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

/// The source of legal moves on a server. Call [`LegalMoves::of_new`] through a [`Meter`](crate::Meter).
pub struct CachedMoves;

impl LegalMoves for CachedMoves {
    fn of_new(&self, position: &Position) -> Result<Arc<[Move]>> {
        let listed = list(position, POSITION_STEPS).filter(|listed| listed.steps <= POSITION_STEPS);
        Ok(listed.ok_or(Refusal::PositionTooCrowded)?.moves)
    }

    fn of_stored(&self, position: &Position) -> Arc<[Move]> {
        let _allowance = Allowance::open(u64::MAX);
        let listed = list(position, QUICK_STEPS).or_else(|| blocking(|| list(position, u64::MAX)));
        listed.expect("no position takes all the steps there are").moves
    }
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
        let position =
            Position::from_fen(&damka_game::variant("frisian", None).unwrap(), fen).unwrap();
        assert_eq!(CachedMoves.of_new(&position), Err(Refusal::PositionTooCrowded.into()));
        let moves = CachedMoves.of_stored(&position);
        assert_eq!(moves[0].captures().len(), 20);

        let path = damka_game::square_names(position.variant(), moves[0].path());
        let again = work::within(0, || CachedMoves.find(&position, &path));
        assert_eq!(again.result, Some(Ok(moves[0].clone())));
        assert_eq!(CachedMoves.of_new(&position), Err(Refusal::PositionTooCrowded.into()));
    }
}
