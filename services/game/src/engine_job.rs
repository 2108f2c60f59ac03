//! What the engine is asked about a game.

use damka_game::{Game, Question};
use damka_proto::engine::v1::ChooseMoveRequest;
use damka_runtime::telemetry::Trace;
use damka_types::{GameId, Timestamp};
use damka_wire::IntoProto;

/// A game's question for the engine, with all that the engine needs to answer it.
pub(crate) struct EngineJob {
    pub(crate) game_id: GameId,
    pub(crate) question: Question,
    pub(crate) request: ChooseMoveRequest,
    /// The answer is played no sooner than this.
    pub(crate) play_at: Timestamp,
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
            house_bot_id: question.house_bot.map(|bot| bot.id.to_owned()),
            scored_side: question.scored_side.into_proto(),
        };
        let play_at = game.turn_started() + question.pause();
        Self { game_id: game.id().clone(), question, request, play_at, cause: Trace::current() }
    }
}
