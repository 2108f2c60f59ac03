//! The engine's processes. One that fails is dropped, and the next move starts another.

use std::{num::NonZeroUsize, time::Duration};

use anyhow::{Context, Result, anyhow};
use damka_api::{Game, GameId, Move};
use damka_lab::hub;
use damka_rules::{Position, Variant};
use damka_runtime::blocking;
use damka_search::{Limits, Time};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

/// A move's way to the site takes time too, so it is kept back from the clock.
const LAG: Duration = Duration::from_millis(500);

pub(super) struct Engines {
    command: Vec<String>,
    move_time: Duration,
    turns: Semaphore,
    /// The last used come last.
    idle: Mutex<Vec<Idle>>,
}

struct Idle {
    engine: hub::Client,
    variant: Variant,
    game_id: GameId,
}

impl Engines {
    pub(super) fn new(command: Vec<String>, at_once: NonZeroUsize, move_time: Duration) -> Self {
        Self { command, move_time, turns: Semaphore::new(at_once.get()), idle: Mutex::default() }
    }

    /// The path of the engine's move.
    pub(super) async fn choose(&self, game: &Game) -> Result<Vec<String>> {
        if let [only] = &game.situation.legal[..] {
            return Ok(only.path.clone());
        }
        let _turn = self.turns.acquire().await?;
        let (board, limits) = (
            replay(game)?,
            Limits { time: Some(Time::Fixed(self.time_for(game))), ..Limits::default() },
        );
        let variant = board.variant().clone();
        let think = || {
            let mut engine = self.engine_for(&variant, &game.id)?;
            let (played, _) = engine.think(&board, &limits)?;
            Ok((engine, played))
        };
        let (engine, played) = blocking(think).map_err(|cause: hub::ErrorText| anyhow!(cause))?;
        let path = Move::new(&variant, &played).path;
        self.idle.lock().push(Idle { engine, variant, game_id: game.id.clone() });
        Ok(path)
    }

    /// The one that has this game's search in its memory, if that is idle.
    fn engine_for(
        &self,
        variant: &Variant,
        game_id: &GameId,
    ) -> Result<hub::Client, hub::ErrorText> {
        let mut idle = self.idle.lock();
        if let Some(own) = idle.iter().position(|it| it.game_id == *game_id) {
            return Ok(idle.remove(own).engine);
        }
        let spare =
            idle.iter().position(|it| it.variant == *variant).map(|at| idle.remove(at).engine);
        // The idle ones may fill only the places that no move is using.
        if idle.len() > self.turns.available_permits() {
            idle.remove(0);
        }
        drop(idle);
        let mut engine = spare.map_or_else(|| hub::Client::start(&self.command, variant), Ok)?;
        engine.new_game()?;
        Ok(engine)
    }

    fn time_for(&self, game: &Game) -> Duration {
        let left =
            game.situation.clocks.as_ref().and_then(|it| it.remaining_ms.get(&game.situation.turn));
        let share = left.zip(game.clock).map(|(left, clock)| {
            let left = Duration::from_millis((*left).into()).saturating_sub(LAG);
            let increment = Duration::from_secs((clock.increment_s + clock.delay_s).into()) / 2;
            Time::Clock { left, increment, moves: None }.usual()
        });
        share.map_or(self.move_time, |share| share.min(self.move_time))
    }
}

fn replay(game: &Game) -> Result<damka_rules::Game> {
    let start = Position::from_fen(&Variant::by_id(&game.variant)?, &game.start_fen)?;
    let mut board = damka_rules::Game::new(start, game.draw_rules)?;
    for played in &game.moves {
        board.play_legal(
            board
                .position()
                .recorded_move(&played.path)
                .context("a move of the game can't be played")?,
        );
    }
    Ok(board)
}
