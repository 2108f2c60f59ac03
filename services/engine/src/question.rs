//! A request for a move, checked against the rules.

use std::{
    fmt::Display,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use damka_proto::engine::v1::{ChooseMoveRequest, ChooseMoveResponse};
use damka_rules::{Game, Position, Variant};
use damka_runtime::{Error, Result};
use damka_search::{Level, Limits};

const MAX_PLIES: usize = 10_000;

pub(crate) struct Question {
    game: Game,
    limits: Limits,
}

impl Question {
    pub(crate) fn new(request: ChooseMoveRequest) -> Result<Self> {
        if request.moves.len() > MAX_PLIES {
            return Err(invalid(format_args!("A game has at most {MAX_PLIES} plies.")));
        }
        let terms = request.terms.unwrap_or_default();
        let variant = Variant::by_id(&terms.variant).map_err(invalid)?;
        let start = match &terms.fen {
            Some(fen) => Position::from_fen(&variant, fen).map_err(invalid)?,
            None => variant.start(),
        };
        let draw_rules =
            terms.draw_rules.map(|rules| rules.parse()).transpose().map_err(invalid)?;
        let mut game = Game::new(start, draw_rules.unwrap_or_default()).map_err(invalid)?;
        for played in &request.moves {
            game.play(game.position().find_move(&played.path).map_err(invalid)?);
        }
        let limits = Limits {
            level: Level::new(request.level).map_err(invalid)?,
            max_time: request.max_think_ms.map(|ms| Duration::from_millis(ms.into())),
            seed: rand::random(),
        };
        Ok(Self { game, limits })
    }

    /// Blocks while it searches.
    pub(crate) fn answer(
        mut self,
        share: Duration,
        stop: &AtomicBool,
    ) -> Result<ChooseMoveResponse> {
        self.limits.max_time = Some(self.limits.max_time.map_or(share, |time| time.min(share)));
        let start = Instant::now();
        let choice = damka_search::choose_move(&self.game, self.limits, stop).map_err(invalid)?;
        let board = self.game.position().variant().board();
        Ok(ChooseMoveResponse {
            path: choice.best.path().iter().map(|square| board.name(*square).to_owned()).collect(),
            score: choice.score,
            think_ms: start.elapsed().as_millis() as u32,
        })
    }
}

fn invalid(cause: impl Display) -> Error {
    Error::invalid("invalid_question", cause.to_string())
}

#[cfg(test)]
mod tests {
    use damka_proto::types::v1::{Move, Terms};

    use super::*;

    fn ask(fen: &str, moves: &[&[&str]], level: u32) -> Result<Vec<String>> {
        let played = |path: &&[&str]| Move {
            path: path.iter().map(ToString::to_string).collect(),
            ..Move::default()
        };
        let request = ChooseMoveRequest {
            terms: Some(Terms {
                variant: "russian".into(),
                fen: Some(fen.into()),
                ..Terms::default()
            }),
            moves: moves.iter().map(played).collect(),
            level,
            max_think_ms: None,
        };
        Ok(Question::new(request)?.answer(Duration::from_secs(1), &AtomicBool::new(false))?.path)
    }

    #[test]
    fn the_answer_is_for_the_position_after_the_moves() {
        assert_eq!(ask("W:Wc3,a1:Be5", &[&["c3", "d4"]], 3).unwrap(), ["e5", "c3"]);
    }

    #[test]
    fn an_illegal_move_a_finished_game_or_an_unknown_level_is_refused() {
        assert!(ask("W:Wc3:Be5", &[&["c3", "c4"]], 3).is_err());
        assert!(ask("W:Wc3:Bd4", &[&["c3", "e5"]], 3).is_err());
        assert!(ask("W:Wc3:Be5", &[], 11).is_err());
    }
}
