//! Requests, checked against the rules and answered by a search.

use std::{
    fmt::Display,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use cpu_time::ThreadTime;
use damka_bots::HouseBot;
use damka_lab::house_bots;
use damka_proto::{
    engine::v1::{AnalyseRequest, AnalyseResponse, ChooseMoveRequest, ChooseMoveResponse, Line},
    types::v1::{Move, Terms},
};
use damka_rules::Game;
use damka_runtime::{Error, Result};
use damka_search::{DEFAULT_TABLE_BYTES, Engine, Level, Limits, Time, Turn};
use damka_types::Refusal;

use crate::endgames::EndgameTables;

// Callers read scores by the protos' scale.
const _: () = assert!(damka_search::WIN == damka_types::score::WIN);
const _: () = assert!(damka_search::EVEN_AMONG_THREE == damka_types::score::EVEN_AMONG_THREE);
const _: () = assert!(damka_search::PER_LOGIT == damka_types::score::SCORE_PER_LOGIT);

const MAX_PLIES: usize = 10_000;
const MAX_LINES: u32 = 16;
const MAX_NODES: u64 = 20_000_000;

/// A searcher borrows a thread's engine to answer one request.
pub(crate) struct Searcher<'a> {
    pub(crate) engine: &'a mut Engine,
    pub(crate) tables: &'a EndgameTables,
    pub(crate) time: Duration,
    pub(crate) stop: &'a AtomicBool,
}

impl Searcher<'_> {
    pub(crate) fn choose_move(self, request: &ChooseMoveRequest) -> Result<ChooseMoveResponse> {
        let level = Level::new(request.level).map_err(invalid)?;
        let game = replay(request.terms.as_ref(), &request.moves)?;
        let asked =
            request.max_think_ms.map_or(Duration::MAX, |ms| Duration::from_millis(ms.into()));
        let turn = Turn { level, max_time: Some(asked.min(self.time)), seed: rand::random() };
        self.engine.set_endgames(
            (level == Level::MAX).then(|| self.tables.ready_for(game.position())).flatten(),
        );
        let started = ThreadTime::now();
        let choice = match request.house_bot_id.as_deref() {
            Some(id) => {
                let bot = HouseBot::of(id).ok_or_else(|| invalid("There is no such house bot."))?;
                let rated = bot.in_variant(game.variant().id()).ok_or(Refusal::BotVariant)?;
                let way = (rated.strength, bot.manner);
                house_bots::choose_move(
                    self.engine,
                    &game,
                    way,
                    turn.max_time,
                    turn.seed,
                    self.stop,
                )
            }
            None => self.engine.choose_move(&game, turn, self.stop),
        };
        let choice = choice.map_err(invalid)?;
        // The computer's clock does not pay for time in which this thread was not run.
        let think_ms = choice.time.min(started.elapsed()).as_millis() as u32;
        let path = path(&game, choice.best());
        let score = choice.score_for(request.scored_side().parse().ok());
        Ok(ChooseMoveResponse { path, score, think_ms })
    }

    pub(crate) fn analyse(self, request: &AnalyseRequest) -> Result<AnalyseResponse> {
        if !(1..=MAX_LINES).contains(&request.lines) || !(1..=MAX_NODES).contains(&request.nodes) {
            return Err(invalid(format_args!(
                "Ask for 1 to {MAX_LINES} lines and 1 to {MAX_NODES} nodes."
            )));
        }
        let game = replay(request.terms.as_ref(), &request.moves)?;
        let started = Instant::now();
        // An ending needs little search, so most of its time may go on waiting.
        let tables = || self.tables.awaited_for(game.position(), self.time / 8 * 7, self.stop);
        self.engine.set_endgames((!request.idle).then(tables).flatten());
        let time = Some(Time::Fixed(self.time.saturating_sub(started.elapsed())));
        let limits = Limits { depth: None, nodes: Some(request.nodes), time };
        self.engine.forget(DEFAULT_TABLE_BYTES.min(4 * request.nodes as usize));
        let analysis = self.engine.analyse(&game, &limits, request.lines as usize, self.stop, drop);
        let analysis = analysis.map_err(invalid)?;
        let line = |line: &damka_search::Line| {
            let moves = line
                .moves
                .iter()
                .map(|played| Move { path: path(&game, played), ..Move::default() });
            Line { moves: moves.collect(), score: line.score, drawn: line.is_drawn }
        };
        let scores = analysis.scores.iter().filter(|_| !game.variant().is_for_two());
        Ok(AnalyseResponse {
            scores: scores.map(|(side, score)| (side.to_string(), *score)).collect(),
            lines: analysis.lines.iter().map(line).collect(),
            depth: analysis.depth,
        })
    }
}

fn replay(terms: Option<&Terms>, moves: &[Move]) -> Result<Game> {
    if moves.len() > MAX_PLIES {
        return Err(invalid(format_args!("A game has at most {MAX_PLIES} plies.")));
    }
    let terms = terms.ok_or_else(|| invalid("The terms are missing."))?;
    let mut game = damka_wire::game(terms).map_err(|error| invalid(&error.detail))?;
    for played in moves {
        if game.outcome().is_some() {
            return Err(invalid("The moves go on after the end of the game."));
        }
        let legal = game.position().recorded_move(&played.path);
        game.play_legal(legal.ok_or_else(|| invalid("A move can't be played."))?);
    }
    Ok(game)
}

fn path(game: &Game, played: &damka_rules::Move) -> Vec<String> {
    damka_game::square_names(game.variant(), played.path())
}

fn invalid(cause: impl Display) -> Error {
    Refusal::InvalidQuestion { cause: cause.to_string() }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn think<T>(ask: impl FnOnce(Searcher<'_>) -> T) -> T {
        let folder = tempfile::tempdir().unwrap();
        let (tables, stop) = (EndgameTables::new(folder.path().into()), AtomicBool::new(false));
        ask(Searcher {
            engine: &mut Engine::new(0, &damka_lab::SystemClock),
            tables: &tables,
            time: Duration::MAX,
            stop: &stop,
        })
    }

    fn russian(fen: Option<&str>) -> Option<Terms> {
        Some(Terms { variant: "russian".into(), fen: fen.map(Into::into), ..Terms::default() })
    }

    fn choose(fen: &str, moves: &str, level: u32) -> Result<Vec<String>> {
        let played = |text: &str| Move {
            path: text.split('-').map(Into::into).collect(),
            ..Move::default()
        };
        let moves = moves.split_whitespace().map(played).collect();
        let request =
            ChooseMoveRequest { terms: russian(Some(fen)), moves, level, ..Default::default() };
        Ok(think(|searcher| searcher.choose_move(&request))?.path)
    }

    fn analyse(lines: u32, nodes: u64) -> Result<AnalyseResponse> {
        let request = AnalyseRequest { terms: russian(None), lines, nodes, ..Default::default() };
        think(|searcher| searcher.analyse(&request))
    }

    #[test]
    fn the_answer_is_for_the_position_after_the_moves() {
        assert_eq!(choose("W:Wc3,a1:Be5", "c3-d4", 3).unwrap(), ["e5", "c3"]);
    }

    #[test]
    fn an_illegal_move_a_finished_game_or_an_unknown_level_is_refused() {
        assert!(choose("W:Wc3:Be5", "c3-c4", 3).is_err());
        assert!(choose("W:Wc3:Bd4", "c3-e5", 3).is_err());
        assert!(choose("W:Wc3:Be5", "", 11).is_err());
        let circle = "c1-d2 b8-a7 d2-c1 a7-b8 ";
        assert!(choose("W:WKc1,a3:BKb8,h8", &circle.repeat(2), 3).is_err());
        assert!(choose("W:WKc1,a3:BKb8,h8", &format!("{}a3-b4", circle.repeat(2)), 3).is_err());
    }

    #[test]
    fn analysis_gives_the_best_lines_in_order_and_the_same_each_time() {
        let analysis = analyse(16, 50_000).unwrap();
        assert_eq!(analysis.lines.len(), 7);
        assert!(
            analysis.lines.is_sorted_by_key(|line| -line.score)
                && analysis.lines[0].moves.len() > 2
        );
        assert_eq!(analyse(16, 50_000), Ok(analysis));
    }

    #[test]
    fn the_first_analysis_of_an_ending_says_which_moves_draw() {
        let terms = russian(Some("W:WKa1,Kc1:BKh6"));
        let request = AnalyseRequest { terms, lines: 16, nodes: 5_000, ..Default::default() };
        let lines = think(|searcher| searcher.analyse(&request)).unwrap().lines;
        assert!(lines.iter().any(|line| line.drawn));
        assert!(lines.iter().all(|line| line.drawn == (line.score == 0)), "{lines:?}");
        assert!(analyse(3, 5_000).unwrap().lines.iter().all(|line| !line.drawn));
    }

    #[test]
    fn analysis_past_its_limits_is_refused() {
        for (lines, nodes) in [(0, 1), (MAX_LINES + 1, 1), (1, 0), (1, MAX_NODES + 1)] {
            assert!(analyse(lines, nodes).is_err());
        }
    }
}
