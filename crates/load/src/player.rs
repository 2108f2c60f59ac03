//! A simulated player, who finds one game after another until the run ends.

mod seat;

use std::{sync::Arc, time::Duration};

use rand::rngs::StdRng;
use reqwest::Method;
use serde_json::json;
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep},
};

use self::seat::Seat;
use crate::{
    client::{Challenge, Error, Frame, Id, Line, User},
    run::Stage,
    witness::Witness,
};

/// Word of a pairing may be lost, so the ticket is looked up at this pace.
const POLL: Duration = Duration::from_secs(2);
/// After an error, so that a player who can get nowhere does not spin.
const REST: Duration = Duration::from_secs(1);

/// How a player comes by their games.
pub(crate) enum Role {
    /// Sends each challenge's id to the other player of the table.
    Challenger(mpsc::Sender<String>),
    Acceptor(mpsc::Receiver<String>),
    Pairing,
    AgainstComputer,
}

pub(crate) struct Player {
    pub(crate) stage: Arc<Stage>,
    pub(crate) user: User,
    pub(crate) role: Role,
    pub(crate) rng: StdRng,
    /// Tells spectators of each new game.
    pub(crate) followers: Option<watch::Sender<Option<String>>>,
    pub(crate) line: Option<Line>,
}

impl Player {
    pub(crate) async fn run(mut self) -> (User, Vec<Witness>) {
        let mut witnesses = Vec::new();
        // An acceptor goes on for as long as challenges come, so that none is left unanswered.
        while !self.stage.ending.is_cancelled() || matches!(self.role, Role::Acceptor(_)) {
            let played = match Box::pin(self.find_game()).await {
                Ok(Some(game_id)) => {
                    let (witness, played) = Seat::new(&mut self, game_id).play().await;
                    witnesses.push(witness);
                    played
                }
                Ok(None) => break,
                Err(error) => Err(error),
            };
            if let Err(error) = played {
                self.stage.meter.error(error.code());
                self.line = None;
                sleep(REST).await;
            }
        }
        (self.user, witnesses)
    }

    async fn line(&mut self) -> Result<&mut Line, Error> {
        let mut line = match self.line.take() {
            Some(line) => line,
            None => Box::pin(Line::open(&mut self.user)).await?,
        };
        Box::pin(line.stay_signed_in(&mut self.user)).await?;
        Ok(self.line.insert(line))
    }

    /// None when the run is over.
    async fn find_game(&mut self) -> Result<Option<String>, Error> {
        let (user, plan) = (&mut self.user, &self.stage.plan);
        let mut terms = json!({"variant": plan.variant, "clock": plan.clock});
        match &mut self.role {
            Role::AgainstComputer => {
                terms["computer"] = json!({"level": plan.mix.level});
                Ok(Some(user.call::<Id>(Method::POST, "/games", Some(&terms)).await?.id))
            }
            Role::Acceptor(challenges) => {
                let Some(id) = challenges.recv().await else { return Ok(None) };
                let path = format!("/challenges/{id}/accept");
                match user.call::<Id>(Method::POST, &path, None).await {
                    // The challenger withdraws it when the run ends.
                    Err(error)
                        if error.code() == "challenge_closed"
                            && self.stage.ending.is_cancelled() =>
                    {
                        Ok(None)
                    }
                    accepted => Ok(Some(accepted?.id)),
                }
            }
            Role::Challenger(acceptor) => {
                let acceptor = acceptor.clone();
                self.line().await?;
                let challenge: Challenge =
                    self.user.call(Method::POST, "/challenges", Some(&terms)).await?;
                acceptor.send(challenge.id.clone()).await.ok();
                self.await_answer(challenge).await
            }
            Role::Pairing => {
                self.line().await?;
                let ticket = self.user.call(Method::POST, "/tickets", Some(&terms)).await?;
                self.await_answer(ticket).await
            }
        }
    }

    async fn await_answer(&mut self, mut challenge: Challenge) -> Result<Option<String>, Error> {
        let path = format!("/challenges/{}", challenge.id);
        let mut poll = Instant::now() + POLL;
        while challenge.status == "open" {
            match self.line().await?.next(Some(poll)).await {
                Ok(Some(Frame::Challenge { challenge: news })) if news.id == challenge.id => {
                    challenge = news;
                }
                Ok(Some(_)) => {}
                Ok(None) => {
                    if self.stage.ending.is_cancelled() {
                        // A refusal means that it has just been accepted.
                        self.user.call::<Challenge>(Method::DELETE, &path, None).await.ok();
                    }
                    challenge = self.user.call(Method::GET, &path, None).await?;
                    poll = Instant::now() + POLL;
                }
                Err(error) => self.lose_line(error)?,
            }
        }
        if challenge.game.is_none() && !self.stage.ending.is_cancelled() {
            return Err(Error::Unreadable(format!("a challenge was {}", challenge.status)));
        }
        Ok(challenge.game)
    }

    /// Forgets a broken line, so that the next use opens another. Other errors are given back.
    fn lose_line(&mut self, error: Error) -> Result<(), Error> {
        if !matches!(error, Error::Unreachable(_)) {
            return Err(error);
        }
        self.stage.meter.retry(&error);
        self.line = None;
        Ok(())
    }
}
