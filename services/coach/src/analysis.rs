//! Asks the engine for its best lines, once the game service has allowed the position.

use std::collections::BTreeMap;

use damka_coaching::{
    Sequence,
    lines::{MAX_LINE_PLIES, NODES, final_score, scored_side, shown_score},
};
use damka_proto::{
    coach::v1 as pb,
    engine::v1::{AnalyseRequest, engine_service_client::EngineServiceClient},
    game::v1::{CheckAdviceRequest, GetGameRequest, game_service_client::GameServiceClient},
};
use damka_rules::{Game, Position, Side, Variant};
use damka_runtime::{Error, Link, Peer, Replicas, Required, Result, call};
use damka_types::{GameId, Refusal, UserId};
use serde::{Deserialize, Serialize};

use crate::hidden_positions::HiddenPositions;

const MAX_LINES: u32 = 5;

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
    /// The endgame tables know that the line draws. A review has no use for it.
    #[serde(skip)]
    pub(crate) drawn: bool,
}

impl Evaluation {
    pub(crate) fn score_of(&self, side: Side) -> i32 {
        let of_two = if side == Side::White { self.score } else { -self.score };
        self.scores.get(side.as_str()).copied().unwrap_or(of_two)
    }

    /// None while the game goes on.
    fn of_end(game: &Game) -> Option<Self> {
        let score = final_score(game, scored_side(game))?;
        let sides = Side::ALL.into_iter().filter(|_| !game.variant().is_for_two());
        let scores = sides.filter_map(|side| Some((side.to_string(), final_score(game, side)?)));
        Some(Self { score, scores: scores.collect(), ..Self::default() })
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
        let hidden = self.check_advice(user_id, sequence.variant(), &[position]).await?;
        let (findings, depth) = self.search(user_id, &game, lines, NODES).await?;
        let line = |Evaluation { score, paths, drawn, .. }| {
            Ok(pb::Line { score, drawn, moves: hidden.show_line(position, &paths)? })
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
        if let Some(end) = Evaluation::of_end(game) {
            return Ok((vec![end], 0));
        }
        let ((terms, moves), user_id) = (damka_wire::question(game), user_id.into());
        let request =
            AnalyseRequest { terms: Some(terms), moves, lines, nodes, user_id, idle: false };
        let answer = call!(self.engine, analyse(request)).await?;
        if answer.lines.is_empty() {
            return Err(Error::internal("the engine gave no line"));
        }
        let findings = answer.lines.into_iter().map(|line| Evaluation {
            score: shown_score(game, line.score),
            scores: answer.scores.clone().into_iter().collect(),
            paths: line.moves.into_iter().take(MAX_LINE_PLIES).map(|played| played.path).collect(),
            withheld: false,
            drawn: line.drawn,
        });
        Ok((findings.collect(), answer.depth))
    }

    /// Refuses these positions if they are of the user's rated games in play, and tells which are.
    pub(crate) async fn check_advice(
        &self,
        user_id: &UserId,
        variant: &Variant,
        positions: &[&Position],
    ) -> Result<HiddenPositions> {
        let request = CheckAdviceRequest {
            user_id: user_id.into(),
            variant: variant.id().to_owned(),
            position_hashes: positions.iter().map(|position| position.hash()).collect(),
        };
        let answer = call!(self.game, check_advice(request)).await?;
        Ok(HiddenPositions(answer.guarded_hashes.into_iter().collect()))
    }

    /// Returns its moves, and the sides that the user played.
    pub(crate) async fn finished_game(
        &self,
        id: &GameId,
        user_id: &UserId,
    ) -> Result<(pb::Sequence, Vec<String>)> {
        let request = GetGameRequest { game_id: id.into() };
        let game = call!(self.game, get_game(request), id).await?.game.required()?;
        if game.situation.required()?.outcome.is_none() {
            return Err(Refusal::GameUnfinished.into());
        }
        let own = game.seats.iter().filter(|seat| seat.user_id() == Some(user_id));
        let own = own.map(|seat| seat.side.clone()).collect();
        let (moves, mut withdrawals) = (game.moves, game.withdrawals);
        // A review ends with the board after the last move, so later withdrawals are left out.
        withdrawals.retain(|withdrawal| (withdrawal.plies as usize) < moves.len());
        Ok((pb::Sequence { terms: game.terms, moves, withdrawals }, own))
    }
}
