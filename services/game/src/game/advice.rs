//! The positions of a game that its players get no help with.

use damka_proto::game::v1::CheckAdviceRequest;
use damka_runtime::blocking_if;

use super::Game;

impl Game {
    /// Their hashes. Those a move ahead count too, since their scores would tell the best move.
    pub(crate) fn guarded_positions(&self, allow_past: bool) -> Vec<u64> {
        // Every game passes through the start, so guarding it would forbid every review.
        let is_exempt = allow_past && self.plies.is_empty();
        if is_exempt || self.setup.unrated.is_some() || self.outcome.is_some() {
            return Vec::new();
        }
        blocking_if(self.is_costly, || {
            let present = self.board.position();
            let mut hashes: Vec<_> = present.successors().map(|(_, next)| next.hash()).collect();
            hashes.push(present.hash());
            if !allow_past {
                let mut board = self.board.clone();
                while board.undo().is_some() {
                    hashes.push(board.position().hash());
                }
            }
            hashes
        })
    }

    /// Asks whether this user may be helped with the present position.
    pub(crate) fn advice(&self, user_id: &str) -> CheckAdviceRequest {
        CheckAdviceRequest {
            user_id: user_id.to_owned(),
            variant: self.setup.terms.variant.clone(),
            position_hashes: vec![self.board.position().hash()],
            allow_past: false,
        }
    }
}
