//! Asks the engine for its best lines, once the game service has allowed the position.

use std::collections::BTreeMap;

use damka_proto::{
    coach::v1 as pb,
    engine::v1::{AnalyseRequest, engine_service_client::EngineServiceClient},
    game::v1::{CheckAdviceRequest, GetGameRequest, game_service_client::GameServiceClient},
};
use damka_rules::{Game, Position, Side};
use damka_runtime::{Error, Link, Peer, Replicas, Required, Result, call};
use damka_types::{
    GameId, Refusal, UserId,
    score::{EVEN_AMONG_THREE, WIN},
};
use serde::{Deserialize, Serialize};

use crate::{hidden_positions::HiddenPositions, move_paths, sequence::Sequence};

const MAX_LINES: u32 = 5;
const NODES: u64 = 2_000_000;
const MAX_LINE_PLIES: usize = 12;

/// A line of best play. Reviews store it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Evaluation {
    /// The score is White's, or in a game for three that of the side to move.
    pub(crate) score: i32,
    pub(crate) paths: Vec<Vec<String>>,
    /// In a game for three, each side has a score here.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) scores: BTreeMap<String, i32>,
    /// The engine was not asked, and the scores are those of the position before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) withheld: bool,
}

impl Evaluation {
    pub(crate) fn score_of(&self, side: Side) -> i32 {
        self.scores.get(side.as_str()).copied().unwrap_or(seen_by(side, self.score))
    }

    fn of_end(game: &Game, winner: Option<Side>) -> Self {
        let position = game.position();
        let shared =
            if Side::ALL.iter().all(|side| position.is_in(*side)) { EVEN_AMONG_THREE } else { 0 };
        let score = |side| match winner {
            Some(winner) if winner == side => WIN,
            None if position.is_in(side) => shared,
            _ => -WIN,
        };
        if game.variant().is_for_two() {
            return Self { score: score(Side::White), ..Self::default() };
        }
        let scores = Side::ALL.map(|side| (side.to_string(), score(side))).into();
        Self { score: score(position.turn()), scores, ..Self::default() }
    }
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

    /// Returns the best lines at the end of the sequence, and the depth of the search.
    pub(crate) async fn lines(
        &self,
        user_id: &UserId,
        sequence: &Sequence,
        lines: u32,
    ) -> Result<(Vec<pb::Line>, u32)> {
        if !(1..=MAX_LINES).contains(&lines) {
            return Err(Refusal::TooManyLines { max: MAX_LINES }.into());
        }
        let game = sequence.game_at(sequence.moves().len())?;
        let position = game.position();
        let hidden = self.check_advice(user_id, sequence, &[position]).await?;
        let (findings, depth) = self.search(user_id, &game, lines, NODES).await?;
        let line = |Evaluation { score, paths, .. }| {
            Ok(pb::Line {
                score,
                moves: move_paths::show_line(position, hidden.cut(position, &paths))?,
            })
        };
        Ok((findings.into_iter().map(line).collect::<Result<_>>()?, depth))
    }

    /// There is always a line: a game that is over has one line, without moves.
    pub(crate) async fn search(
        &self,
        user_id: &UserId,
        game: &Game,
        lines: u32,
        nodes: u64,
    ) -> Result<(Vec<Evaluation>, u32)> {
        if let Some(outcome) = game.outcome() {
            return Ok((vec![Evaluation::of_end(game, outcome.winner)], 0));
        }
        let ((terms, moves), user_id) = (damka_wire::question(game), user_id.into());
        let request = AnalyseRequest { terms: Some(terms), moves, lines, nodes, user_id };
        let answer = call!(self.engine, analyse(request)).await?;
        if answer.lines.is_empty() {
            return Err(Error::internal("the engine gave no line"));
        }
        let findings = answer.lines.into_iter().map(|line| Evaluation {
            score: match game.variant().is_for_two() {
                true => seen_by(game.position().turn(), line.score),
                false => line.score,
            },
            scores: answer.scores.clone().into_iter().collect(),
            paths: line.moves.into_iter().take(MAX_LINE_PLIES).map(|played| played.path).collect(),
            withheld: false,
        });
        Ok((findings.collect(), answer.depth))
    }

    /// Refuses these positions if they are of the user's rated games in play, and tells which are.
    pub(crate) async fn check_advice(
        &self,
        user_id: &UserId,
        sequence: &Sequence,
        positions: &[&Position],
    ) -> Result<HiddenPositions> {
        let request = CheckAdviceRequest {
            user_id: user_id.into(),
            variant: sequence.variant().id().to_owned(),
            position_hashes: positions.iter().map(|position| position.hash()).collect(),
        };
        let answer = call!(self.game, check_advice(request)).await?;
        Ok(HiddenPositions(answer.guarded_hashes.into_iter().collect()))
    }

    pub(crate) async fn finished_game(&self, id: &GameId) -> Result<pb::Sequence> {
        let request = GetGameRequest { game_id: id.into() };
        let game = call!(self.game, get_game(request), id).await?.game.required()?;
        if game.situation.required()?.outcome.is_none() {
            return Err(Refusal::GameUnfinished.into());
        }
        let (moves, mut withdrawals) = (game.moves, game.withdrawals);
        // A review ends with the board after the last move, so later withdrawals are left out.
        withdrawals.retain(|withdrawal| (withdrawal.plies as usize) < moves.len());
        Ok(pb::Sequence { terms: game.terms, moves, withdrawals })
    }
}

/// Turns White's score into this side's, or back.
fn seen_by(side: Side, score: i32) -> i32 {
    if side == Side::White { score } else { -score }
}
