//! Working through the queue of finished games. A replica examines one game at a time, so this takes
//! at most one of the engine's threads.

use std::{sync::LazyLock, time::Duration};

use damka_fair_play::{Conduct, Examination, Loss};
use damka_game::{GameResult, Reason};
use damka_proto::{engine::v1::Line, game::v1::GameEnded};
use damka_rules::{Game, Side};
use damka_runtime::{Error, Required, Result, Timestamp, if_found, telemetry};
use damka_wire::IntoTyped;
use opentelemetry::metrics::Counter;

use crate::{
    cases,
    clients::Clients,
    store::{Examined, Store},
};

pub(crate) static EXAMINED: LazyLock<Counter<u64>> =
    LazyLock::new(|| telemetry::counter("damka.fair_play.examined", "Rated games examined"));

#[derive(Clone)]
pub(crate) struct Examiner {
    pub(crate) store: Store,
    pub(crate) clients: Clients,
}

impl Examiner {
    /// A game that fails stays claimed for a while, and is then tried again.
    pub(crate) async fn examine_all(self) -> Result<()> {
        while let Some(end) = self.store.claim(Timestamp::now()).await? {
            // The game or a player may be gone.
            for examined in if_found(self.examine(&end).await)?.unwrap_or_default() {
                if_found(self.record(examined).await)?;
            }
            self.store.dequeue(&end.game_id).await?;
            EXAMINED.add(1, &[]);
        }
        Ok(())
    }

    async fn record(&self, examined: Examined) -> Result<()> {
        let rating = self.clients.rating(&examined.user_id, &examined.variant).await?;
        let is_marked = self.clients.access(&examined.user_id).await?.mark_time.is_some();
        let user_id = examined.user_id.clone();
        self.store.record(examined, rating).await?;
        if is_marked {
            Ok(())
        } else {
            cases::review(&self.store, &user_id, Timestamp::now()).await
        }
    }

    /// Returns what there is to say of each player.
    async fn examine(&self, end: &GameEnded) -> Result<Vec<Examined>> {
        let (stored, timing) = self.clients.game(&end.game_id).await?;
        let start = damka_wire::game(&stored.terms.required()?)?;
        let mut whole = start.clone();
        for played in &stored.moves {
            let legal = whole.position().recorded_move(&played.path);
            whole
                .play_legal(legal.ok_or_else(|| Error::internal("a stored move can't be played"))?);
        }
        let times =
            Vec::from_iter(timing.times_ms.iter().map(|ms| Duration::from_millis((*ms).into())));
        let mut examination = Examination::new(start, whole.moves(), &times);
        while let Some(question) = examination.question() {
            let (lines, position) =
                (self.clients.lines(question.game).await?, question.game.position());
            let first_move = |line: &Line| position.recorded_move(&line.moves.first()?.path);
            let place = lines
                .iter()
                .position(|line| first_move(line).is_some_and(|it| question.is_about(&it)));
            examination.answer(&Vec::from_iter(lines.iter().map(|line| line.score)), place);
        }

        let mut examined = Vec::new();
        for seat in &stored.seats {
            let (user_id, side): (_, Side) =
                (seat.user_id().required()?, seat.side.clone().typed()?);
            let (result, conduct) = match &end.winner_id {
                None => (GameResult::Draw, Conduct::default()),
                Some(winner) if winner == user_id => (GameResult::Win, Conduct::default()),
                Some(_) => {
                    (GameResult::Loss, self.conduct(end, &whole, side, timing.last_wait_ms).await?)
                }
            };
            examined.push(Examined {
                user_id: user_id.to_owned(),
                game_id: end.game_id.clone(),
                opponent_id: end.user_ids.iter().find(|id| *id != user_id).required()?.clone(),
                variant: end.variant.clone(),
                speed: end.speed().to_owned(),
                result: result.to_string(),
                play: serde_json::to_string(examination.play_of(side))?,
                thrown: conduct.thrown,
                left: conduct.left,
                ended_at: end.end_time_ms,
            });
        }
        Ok(examined)
    }

    async fn conduct(
        &self,
        end: &GameEnded,
        game: &Game,
        loser: Side,
        last_wait_ms: u32,
    ) -> Result<Conduct> {
        let loss = match end.reason.clone().typed()? {
            Reason::Resignation => Loss::Resigned,
            Reason::Abandonment => Loss::Abandoned,
            Reason::Timeout => Loss::OnTime(Duration::from_millis(last_wait_ms.into())),
            _ => return Ok(Conduct::default()),
        };
        let for_mover = self.clients.lines(game).await?.first().required()?.score;
        Ok(Conduct::of(loss, if game.position().turn() == loser { for_mover } else { -for_mover }))
    }
}
