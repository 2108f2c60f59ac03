//! Questions for the engine, and the game service's leave to ask them.

use damka_proto::{
    coach::v1 as pb,
    engine::v1::{AnalyseRequest, engine_service_client::EngineServiceClient},
    game::v1::{CheckAdviceRequest, GetGameRequest, game_service_client::GameServiceClient},
};
use damka_rules::{Game, Position, Side};
use damka_runtime::{Error, Link, Peer, Replicas, Result, blocking_if, call};
use serde::{Deserialize, Serialize};

use crate::{
    notation,
    sequence::{self, Sequence},
};

const MAX_LINES: u32 = 5;
const NODES: u64 = 2_000_000;
const MAX_LINE_PLIES: usize = 12;
/// The engine's score for a game that is won.
const WIN: i32 = 30_000;

/// A line of best play. Reviews store it as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finding {
    /// For White.
    pub(crate) score: i32,
    pub(crate) paths: Vec<Vec<String>>,
}

#[derive(Clone)]
pub(crate) struct Analyst {
    engine: Peer<EngineServiceClient<Link>>,
    game: Peer<GameServiceClient<Link>>,
}

impl Analyst {
    pub(crate) fn new(engine: &Replicas, game: &Replicas) -> Self {
        Self {
            engine: Peer::new(engine, EngineServiceClient::new).patient(),
            game: Peer::new(game, GameServiceClient::new),
        }
    }

    /// The best lines at the end of the sequence, and the depth of the search.
    pub(crate) async fn lines(
        &self,
        user_id: &str,
        sequence: &Sequence,
        lines: u32,
    ) -> Result<(Vec<pb::Line>, u32)> {
        if !(1..=MAX_LINES).contains(&lines) {
            let detail = format!("Ask for 1 to {MAX_LINES} lines.");
            return Err(Error::invalid("invalid_question", detail));
        }
        let game = sequence.game_at(sequence.moves().len())?;
        let position = game.position();
        self.check_advice(user_id, sequence, std::slice::from_ref(position), false).await?;
        let (findings, depth) = self.search(user_id, &game, lines, NODES).await?;
        let line = |Finding { score, paths }| {
            Ok(pb::Line { score, moves: notation::show_line(position, &paths)? })
        };
        let lines = || findings.into_iter().map(line).collect::<Result<_>>();
        Ok((blocking_if(position.is_costly(), lines)?, depth))
    }

    /// Never none: a game that is over has one line, without moves.
    pub(crate) async fn search(
        &self,
        user_id: &str,
        game: &Game,
        lines: u32,
        nodes: u64,
    ) -> Result<(Vec<Finding>, u32)> {
        if let Some(outcome) = game.outcome() {
            let score = outcome.winner.map_or(0, |winner| seen_by(winner, WIN));
            return Ok((vec![Finding { score, paths: Vec::new() }], 0));
        }
        let start = game.position_at(0).ok_or_else(|| Error::internal("a game has no start"))?;
        let pb::Sequence { terms, moves } =
            sequence::field(&start, game.draw_rules(), game.moves());
        let request = AnalyseRequest { terms, moves, lines, nodes, user_id: user_id.to_owned() };
        let answer = call!(self.engine, analyse(request)).await?;
        if answer.lines.is_empty() {
            return Err(Error::internal("the engine gave no line"));
        }
        let findings = answer.lines.into_iter().map(|line| Finding {
            score: seen_by(game.position().turn(), line.score),
            paths: line.moves.into_iter().take(MAX_LINE_PLIES).map(|played| played.path).collect(),
        });
        Ok((findings.collect(), answer.depth))
    }

    /// Refuses positions of the user's rated games in play.
    pub(crate) async fn check_advice(
        &self,
        user_id: &str,
        sequence: &Sequence,
        positions: &[Position],
        allow_past: bool,
    ) -> Result<()> {
        let request = CheckAdviceRequest {
            user_id: user_id.to_owned(),
            variant: sequence.variant().id().to_owned(),
            position_hashes: positions.iter().map(Position::hash).collect(),
            allow_past,
        };
        call!(self.game, check_advice(request)).await.map(drop)
    }

    pub(crate) async fn finished_game(&self, id: &str) -> Result<pb::Sequence> {
        let request = GetGameRequest { game_id: id.to_owned() };
        let game = call!(self.game, get_game(request), id).await?.game.unwrap_or_default();
        if game.situation.and_then(|situation| situation.outcome).is_none() {
            return Err(Error::conflict("game_unfinished", "A game is reviewed once it is over."));
        }
        let moves = game.plies.into_iter().filter_map(|ply| ply.r#move).collect();
        Ok(pb::Sequence { terms: game.terms, moves })
    }
}

/// Turns White's score into this side's, or back.
pub(crate) fn seen_by(side: Side, score: i32) -> i32 {
    if side == Side::White { score } else { -score }
}
