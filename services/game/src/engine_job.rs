//! What the engine is asked about a game.

use damka_game::{Game, Question};
use damka_proto::engine::v1::ChooseMoveRequest;
use damka_runtime::telemetry::Trace;
use damka_types::GameId;
use damka_wire::IntoProto;

/// A game's question for the engine, with all that the engine needs to answer it.
pub(crate) struct EngineJob {
    pub(crate) game_id: GameId,
    pub(crate) question: Question,
    pub(crate) request: ChooseMoveRequest,
    pub(crate) cause: Trace,
}

impl EngineJob {
    pub(crate) fn new(game: &Game, question: Question) -> Self {
        let (terms, moves) = damka_wire::question(game.board());
        let request = ChooseMoveRequest {
            terms: Some(terms),
            moves,
            level: question.level.into(),
            max_think_ms: question.max_think_ms,
            user_id: game.first_user().into(),
            scored_side: question.scored_side.into_proto(),
        };
        Self { game_id: game.id().clone(), question, request, cause: Trace::current() }
    }
}
