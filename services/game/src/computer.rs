//! Puts the games' questions to the engine and plays its answers. A question that fails is simply
//! dropped: the game's stored deadline has the sweeper ask again.

use std::{collections::HashMap, sync::Arc};

use damka_proto::{
    engine::v1::engine_service_client::EngineServiceClient, game::v1::GetHintResponse,
};
use damka_runtime::{Error, Kind, Link, Peer, Result, Tasks, call, telemetry::Trace};
use tokio::{
    sync::mpsc,
    task::{AbortHandle, JoinSet},
};
use tracing::Instrument;

use crate::{advice::Advice, game::Chore, games::Games};

#[derive(Clone)]
pub(crate) struct Computer {
    games: Arc<Games>,
    advice: Advice,
    engine: Peer<EngineServiceClient<Link>>,
}

impl Computer {
    pub(crate) fn start(
        tasks: &Tasks,
        advice: Advice,
        engine: Peer<EngineServiceClient<Link>>,
        chores: mpsc::Receiver<(Chore, Trace)>,
    ) -> Self {
        let computer = Self { games: advice.games.clone(), advice, engine };
        tasks.spawn(computer.clone().run(chores));
        computer
    }

    pub(crate) async fn hint(&self, game_id: &str, user_id: &str) -> Result<GetHintResponse> {
        let question =
            self.games.read(game_id, |game, _| (game.hint(user_id), game.advice(user_id)));
        let (chore, asked) = question.await?;
        let chore = chore?;
        self.advice.check(&asked).await?;
        let answer = call!(self.engine, choose_move(chore.request)).await?;
        let hint = self.games.read(game_id, |game, _| {
            game.legal_move(&answer.path).filter(|_| game.seq() == chore.seq)
        });
        let stale = || Error::conflict("stale_revision", "The game has changed. Ask again.");
        Ok(GetHintResponse {
            revision: chore.revision,
            r#move: Some(hint.await?.ok_or_else(stale)?),
        })
    }

    /// One question at a time for each game: a newer one cancels the search for the older.
    async fn run(self, mut chores: mpsc::Receiver<(Chore, Trace)>) {
        let mut asked = HashMap::<String, (u32, AbortHandle)>::new();
        let mut answers = JoinSet::new();
        loop {
            tokio::select! {
                Some((chore, cause)) = chores.recv() => {
                    let running = asked.get(&chore.game_id).filter(|(_, task)| !task.is_finished());
                    match running {
                        Some((seq, _)) if *seq >= chore.seq => continue,
                        Some((_, older)) => older.abort(),
                        None => {}
                    }
                    let (game_id, seq) = (chore.game_id.clone(), chore.seq);
                    let span = cause.adopt(tracing::info_span!("computer", game = game_id, seq));
                    let task = answers.spawn(self.clone().attend(chore).instrument(span));
                    asked.insert(game_id, (seq, task));
                }
                Some(done) = answers.join_next() => {
                    if let Ok((game_id, seq)) = done
                        && asked.get(&game_id).is_some_and(|(latest, _)| *latest == seq)
                    {
                        asked.remove(&game_id);
                    }
                }
                else => return,
            }
        }
    }

    async fn attend(self, chore: Chore) -> (String, u32) {
        let done = async {
            let command =
                chore.command(call!(self.engine, choose_move(chore.request.clone())).await?);
            self.games.execute(&chore.game_id, None, &command, self.games.now(), |_, _| ()).await
        };
        if let Err(error) = done.await
            && !error.is_passing()
            && error.kind != Kind::Exhausted
        {
            tracing::error!(%error, "the computer could not play");
        }
        (chore.game_id, chore.seq)
    }
}
