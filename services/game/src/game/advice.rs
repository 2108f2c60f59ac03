//! The positions of a game that its players get no help with.

use damka_proto::game::v1::CheckAdviceRequest;

use super::Game;

impl Game {
    /// Their hashes. Those a move ahead count too, since their scores would tell the best move.
    pub(crate) fn guarded_positions(&self) -> Vec<u64> {
        // The start belongs to every game, so it tells nothing about this one.
        if self.plies.is_empty() || self.setup.unrated.is_some() || self.outcome.is_some() {
            return Vec::new();
        }
        let present = self.board.position();
        let legal = damka_wire::stored_moves(present);
        legal.iter().map(|legal| present.after(legal).hash()).chain([present.hash()]).collect()
    }

    /// Asks whether this user may be helped with the present position.
    pub(crate) fn advice(&self, user_id: &str) -> CheckAdviceRequest {
        CheckAdviceRequest {
            user_id: user_id.to_owned(),
            variant: self.setup.terms.variant.clone(),
            position_hashes: vec![self.board.position().hash()],
            ..CheckAdviceRequest::default()
        }
    }
}
