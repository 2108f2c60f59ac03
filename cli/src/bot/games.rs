//! The bot's games. Each has a task, which looks at it when told to and moves if it is the bot's turn.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::Result;
use damka_api::{Game, GameId, NewMove, UserId};
use damka_client::Error;
use reqwest::Method;
use tokio::{sync::watch, time::sleep};

use super::{engines::Engines, site::Site};

/// The pause after a failure of the engine or the site doubles from the first to the second.
const PAUSES: (Duration, Duration) = (Duration::from_millis(250), Duration::from_secs(8));

pub(super) struct Games {
    player: Player,
    /// A game's task ends when its entry here is dropped.
    tasks: HashMap<GameId, watch::Sender<()>>,
}

#[derive(Clone)]
struct Player {
    site: Site,
    user_id: UserId,
    engines: Arc<Engines>,
}

impl Games {
    pub(super) fn new(site: Site, user_id: UserId, engines: Arc<Engines>) -> Self {
        Self { player: Player { site, user_id, engines }, tasks: HashMap::new() }
    }

    /// Takes up every game that waits for a move. Returns those that are not by correspondence.
    pub(super) async fn catch_up(&mut self) -> Result<Vec<Game>, Error> {
        let mut games: Vec<Game> = self.player.site.list("/me/unfinished-games").await?;
        // Its owner may have a game of their own open, against the computer or at one screen.
        let has_opponent = |game: &Game| {
            game.seats.iter().flat_map(|seat| &seat.user).any(|user| user.id != self.player.user_id)
        };
        games.retain(has_opponent);
        self.tasks.retain(|id, _| games.iter().any(|game| game.id == *id));
        games
            .iter()
            .filter(|game| game.your_turn == Some(true))
            .for_each(|game| self.look_at(&game.id));
        games.retain(|game| game.days_per_move.is_none());
        Ok(games)
    }

    pub(super) fn look_at(&mut self, id: &GameId) {
        let start = || {
            let (task, calls) = watch::channel(());
            tokio::spawn(self.player.clone().attend(id.clone(), calls));
            task
        };
        self.tasks.entry(id.clone()).or_insert_with(start).send_replace(());
    }
}

impl Player {
    async fn attend(self, id: GameId, mut calls: watch::Receiver<()>) {
        while calls.changed().await.is_ok() {
            let mut pause = PAUSES.0;
            while let Err(error) = self.move_if_due(&id).await {
                eprintln!("damka: game {id}: {error:#}");
                sleep(pause).await;
                pause = (2 * pause).min(PAUSES.1);
                if calls.has_changed().is_err() {
                    return;
                }
            }
        }
    }

    async fn move_if_due(&self, id: &GameId) -> Result<()> {
        let game: Game = self.site.call(Method::GET, &format!("/games/{id}")).await?;
        let mover = game.seats.iter().find(|seat| seat.side == game.situation.turn);
        let is_mine =
            mover.and_then(|seat| seat.user.as_ref()).is_some_and(|user| user.id == self.user_id);
        if !is_mine || game.situation.outcome.is_some() {
            return Ok(());
        }
        let (revision, path) = (game.situation.revision, self.engines.choose(&game).await?);
        match self.site.play(id, &NewMove { revision, path, think_ms: None }).await {
            // The game has ended or moved on meanwhile, and word of that is on its way.
            Err(Error::Refused(problem)) if problem.status == 409 => Ok(()),
            played => Ok(played?),
        }
    }
}
