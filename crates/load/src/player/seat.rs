//! One player's part in one game: random legal moves, each sent until it is acknowledged.

use std::{sync::Arc, time::Duration};

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Player, Role};
use crate::{
    client::{Error, Frame, Problem, Situation},
    pace::Pace,
    witness::{Mark, Witness},
};

/// A command that has had no answer for this long is sent again.
const UNANSWERED: Duration = Duration::from_secs(10);
const NEVER: Duration = Duration::from_secs(86_400);
/// A game with no news for this long, beyond the thinking time, is given up as stuck.
const STUCK: Duration = Duration::from_secs(90);

pub(super) struct Seat<'a> {
    player: &'a mut Player,
    pace: Arc<Pace>,
    witness: Witness,
    side: Option<String>,
    situation: Option<Situation>,
    /// When the situation came.
    since: Instant,
    /// The frames that wait for their `ok`, in the order that they must be carried out.
    unanswered: Vec<Request>,
    /// The revision that this player last answered.
    answered: Option<u32>,
}

struct Request {
    purpose: Purpose,
    /// The ids that it has had on this line.
    ids: Vec<u64>,
    send_at: Instant,
}

enum Purpose {
    Watch,
    Move { revision: u32, mark: Mark, frame: Value },
    Resign,
}

impl<'a> Seat<'a> {
    pub(super) fn new(player: &'a mut Player, game_id: String) -> Self {
        // The computer answers at once, and its player must not think through both turns.
        let plies = if matches!(player.role, Role::AgainstComputer) { 2 } else { 1 };
        let pace = player.stage.paces.join(&game_id, player.stage.plan.think_time() / plies);
        // Only now, as whoever joins a game first sets its pace.
        if let Some(followers) = &player.followers {
            followers.send_replace(Some(game_id.clone()));
        }
        Self {
            pace,
            player,
            witness: Witness::new(game_id),
            side: None,
            situation: None,
            since: Instant::now(),
            unanswered: vec![Request::new(Purpose::Watch)],
            answered: None,
        }
    }

    /// Plays to the end. What was seen counts even if the player had to give up.
    pub(super) async fn play(mut self) -> (Witness, Result<(), Error>) {
        let patience = STUCK + 2 * self.player.stage.plan.think_time();
        let awaits_move = |request: &Request| matches!(request.purpose, Purpose::Move { .. });
        while self.witness.outcome.is_none() || self.unanswered.iter().any(awaits_move) {
            if self.since.elapsed() > patience {
                return (self.witness, Err(Error::Unreachable("a game stood still".to_owned())));
            }
            if let Err(error) = self.step().await {
                if let Err(error) = self.player.lose_line(error) {
                    return (self.witness, Err(error));
                }
                self.resume();
            }
        }
        if let Some(line) = &mut self.player.line {
            line.send(self.witness.unwatch()).await.ok();
        }
        (self.witness, Ok(()))
    }

    async fn step(&mut self) -> Result<(), Error> {
        let now = Instant::now();
        let stage = self.player.stage.clone();
        let turn = self.turn();
        if turn.is_some_and(|due| due <= now || stage.ending.is_cancelled()) {
            return self.take_turn(now).await;
        }
        self.send_due(now).await?;
        let wake = self.unanswered.iter().map(|request| request.send_at).chain(turn).min();
        let line = self.player.line().await?;
        let frame = tokio::select! {
            biased;
            frame = line.next(wake) => frame?,
            () = stage.ending.cancelled(), if turn.is_some() => None,
        };
        frame.map_or(Ok(()), |frame| self.receive(frame))
    }

    /// When the player is to move, if it is their turn.
    fn turn(&self) -> Option<Instant> {
        let Situation { revision, turn, outcome, .. } = self.situation.as_ref()?;
        let is_mine = outcome.is_none() && self.side.as_ref() == Some(turn);
        (is_mine && self.answered != Some(*revision)).then(|| self.pace.due(*revision))
    }

    async fn take_turn(&mut self, now: Instant) -> Result<(), Error> {
        let Some(Situation { revision, legal, .. }) = &self.situation else { return Ok(()) };
        let (revision, game) = (*revision, &self.witness.game_id);
        self.answered = Some(revision);
        let stage = self.player.stage.clone();
        let chosen = legal.choose(&mut self.player.rng).filter(|_| !stage.ending.is_cancelled());
        let Some(chosen) = chosen else {
            self.unanswered.push(Request::new(Purpose::Resign));
            return Ok(());
        };
        let frame =
            json!({"type": "move", "game": game, "revision": revision, "path": chosen.path});
        self.unanswered.push(Request::new(Purpose::Move {
            revision,
            mark: Mark::of(chosen),
            frame,
        }));
        self.pace.send(revision, self.since, now);
        self.send_due(Instant::now()).await?;

        let mut happens = |percent: f64| self.player.rng.random_range(0.0..100.0) < percent;
        let (chats, reconnects) = (happens(stage.plan.mix.chat), happens(stage.plan.mix.reconnect));
        if chats {
            let frame = json!({"type": "chat", "game": self.witness.game_id, "text": "Good move!"});
            self.player.line().await?.send(frame).await?;
            stage.meter.said();
        }
        // At the worst moment: the move is on its way, and its `ok` will never be heard.
        if reconnects {
            self.player.line = None;
            self.resume();
            stage.meter.reconnected();
        }
        Ok(())
    }

    async fn send_due(&mut self, now: Instant) -> Result<(), Error> {
        for request in self.unanswered.iter_mut().filter(|request| request.send_at <= now) {
            let frame = match &request.purpose {
                Purpose::Watch => self.witness.watch(),
                Purpose::Move { frame, .. } => frame.clone(),
                Purpose::Resign => json!({"type": "resign", "game": self.witness.game_id}),
            };
            request.ids.push(self.player.line().await?.send(frame).await?);
            request.send_at = now + request.purpose.patience();
        }
        Ok(())
    }

    /// On a new line the game is watched again, and all that has no answer is sent again.
    fn resume(&mut self) {
        let unanswered = self.unanswered.drain(..).map(|request| request.purpose);
        let others = unanswered.filter(|purpose| !matches!(purpose, Purpose::Watch));
        self.unanswered = [Purpose::Watch].into_iter().chain(others).map(Request::new).collect();
    }

    fn receive(&mut self, frame: Frame) -> Result<(), Error> {
        match frame {
            Frame::Ok { id } => self.conclude(id, None),
            Frame::Error { id, problem } => self.conclude(id, Some(problem)),
            news => {
                if let Frame::Game { game } = &news
                    && game.id == self.witness.game_id
                {
                    self.side = game.side_of(self.player.user.id()).map(str::to_owned);
                }
                if let Some(situation) = self.witness.see(news) {
                    self.follow(situation);
                }
                Ok(())
            }
        }
    }

    fn follow(&mut self, situation: Situation) {
        let (now, meter) = (Instant::now(), &self.player.stage.meter);
        let before = self.situation.as_ref().map(|situation| situation.revision);
        // A first snapshot may hold the opponent's first move already.
        let last = situation.revision.checked_sub(1).filter(|_| before != Some(situation.revision));
        if let Some(last) = last.filter(|&last| self.answered != Some(last)) {
            let is_computer = matches!(self.player.role, Role::AgainstComputer);
            match (self.pace.sent(last), self.answered.and_then(|own| self.pace.sent(own))) {
                (Some(sent), _) => meter.reached_opponent(sent, now),
                (None, Some(own)) if is_computer => meter.computer_replied(now - own.at),
                _ => {}
            }
        }
        (self.situation, self.since) = (Some(situation), now);
    }

    fn conclude(&mut self, id: Option<u64>, problem: Option<Problem>) -> Result<(), Error> {
        let meter = &self.player.stage.meter;
        let is_asked = |request: &Request| id.is_some_and(|id| request.ids.contains(&id));
        let index = self.unanswered.iter().position(is_asked);
        let Some(error) = problem.map(Error::Refused) else {
            let purpose = index.map(|index| self.unanswered.remove(index).purpose);
            if let Some(Purpose::Move { revision, mark, .. }) = purpose {
                self.witness.acknowledged.push((revision, mark));
                meter.acknowledged();
            }
            return Ok(());
        };
        match (index, error.pause()) {
            (Some(index), Some(pause)) => {
                meter.retry(&error);
                self.unanswered[index].send_at = Instant::now() + pause;
            }
            // A flag or the opponent was first, and word of that is on its way.
            (Some(index), None) if error.code() == "game_over" => {
                drop(self.unanswered.remove(index))
            }
            (Some(_), None) => return Err(error),
            // Nobody says a thing twice because the chat was away.
            (None, Some(_)) => meter.retry(&error),
            (None, None) => meter.error(error.code()),
        }
        Ok(())
    }
}

impl Request {
    fn new(purpose: Purpose) -> Self {
        Self { purpose, ids: Vec::new(), send_at: Instant::now() }
    }
}

impl Purpose {
    /// How long it may go unanswered before it is sent again on the same line.
    fn patience(&self) -> Duration {
        match self {
            // A slow server would answer both, and so replay the missed frames twice.
            Self::Watch => NEVER,
            Self::Move { .. } | Self::Resign => UNANSWERED,
        }
    }
}
