//! Puts the games' questions to the engine and plays its answers. A question that fails is simply
//! dropped: the game's stored deadline has the sweeper ask again.

use std::{collections::HashMap, sync::Arc, time::Duration};

use damka_game::{Game, Moment};
use damka_proto::{
    engine::v1::engine_service_client::EngineServiceClient, game::v1::GetHintResponse,
};
use damka_runtime::{Kind, Link, Peer, Result, Tasks, call};
use damka_types::{GameId, Refusal, UserId};
use tokio::{
    sync::mpsc,
    task::{AbortHandle, JoinSet},
};
use tracing::Instrument;

use crate::{advice::Advice, engine_job::EngineJob, live_games::Games};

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
        questions: mpsc::Receiver<EngineJob>,
    ) -> Self {
        let computer = Self { games: advice.games.clone(), advice, engine };
        tasks.spawn(computer.clone().run(questions));
        computer
    }

    pub(crate) async fn hint(&self, game_id: &GameId, user_id: &UserId) -> Result<GetHintResponse> {
        let ask = |game: &Game, _: &Moment| -> Result<_> {
            Ok((EngineJob::new(game, game.hint(user_id)?), game.board().position().clone()))
        };
        let (EngineJob { question, request, .. }, position) =
            self.games.read(game_id, ask).await??;
        self.advice.check(user_id, &position.variant().id().into(), &[position.hash()]).await?;
        let answer = call!(self.engine, choose_move(request)).await?;
        let is_current = self.games.read(game_id, |game, _| game.seq() == question.seq).await?;
        let hint = position.recorded_move(&answer.path).filter(|_| is_current);
        let hint = damka_wire::show(position.variant(), &hint.ok_or(Refusal::StaleHint)?);
        Ok(GetHintResponse { revision: question.revision, r#move: Some(hint) })
    }

    /// Each game has one question at a time: a newer one cancels the search for the older.
    async fn run(self, mut questions: mpsc::Receiver<EngineJob>) {
        let mut asked = HashMap::<GameId, (u32, AbortHandle)>::new();
        let mut answers = JoinSet::new();
        loop {
            tokio::select! {
                Some(next) = questions.recv() => {
                    let (game_id, seq) = (next.game_id.clone(), next.question.seq);
                    match asked.get(&game_id).filter(|(_, task)| !task.is_finished()) {
                        Some((running, _)) if *running >= seq => continue,
                        Some((_, older)) => older.abort(),
                        None => {}
                    }
                    let span = next.cause.clone().adopt(tracing::info_span!("computer", game = &*game_id, seq));
                    let task = answers.spawn(self.clone().answer(next).instrument(span));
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

    async fn answer(
        self,
        EngineJob { game_id, question, request, play_at, .. }: EngineJob,
    ) -> (GameId, u32) {
        let done = async {
            let answer = call!(self.engine, choose_move(request)).await?;
            let command = question.command(
                answer.path,
                answer.score,
                Duration::from_millis(answer.think_ms.into()),
            );
            let pause = play_at.since(self.games.now()).min(question.pause());
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
            self.games.execute(&game_id, None, &command, self.games.now(), |_, _| ()).await
        };
        if let Err(error) = done.await
            && !error.is_passing()
            && error.kind != Kind::Exhausted
        {
            tracing::error!(%error, "the computer could not play");
        }
        (game_id, question.seq)
    }
}
