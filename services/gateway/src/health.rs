//! The gateway's pulse, which is also how it knows whether games can be played.

use std::{sync::Arc, time::Duration};

use axum::{extract::State, http::StatusCode};
use damka_proto::game::v1::{RecordPulseRequest, game_service_client::GameServiceClient};
use damka_runtime::{
    Context, Link, Peer, Replicas, Result, SharedTime, Timestamp, bus::Bus, call, id,
};
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{
    gateway::{Peers, Shared},
    problem::{Answer, Problem},
};

const BEAT: Duration = Duration::from_millis(400);
const STALE: Duration = Duration::from_secs(3);

pub(crate) struct Health {
    id: String,
    bus: Arc<dyn Bus>,
    game: Peer<GameServiceClient<Link>>,
    last_beat: Mutex<Option<Instant>>,
    /// The game database's.
    time: Arc<SharedTime>,
    /// The services that have never answered. Games in play need none of them, so once each has,
    /// its outage no longer makes the gateway unready.
    awaited: Mutex<Vec<(&'static str, Replicas)>>,
}

impl Health {
    pub(crate) async fn start(
        context: &Context,
        game: Peer<GameServiceClient<Link>>,
        time: Arc<SharedTime>,
        peers: Peers,
    ) -> Arc<Self> {
        let Peers { account, chat, matchmaking, rating, game: _ } = peers;
        let awaited = [
            ("account", account),
            ("chat", chat),
            ("matchmaking", matchmaking),
            ("rating", rating),
        ];
        let health = Arc::new(Self {
            id: id::random(),
            bus: context.bus.clone(),
            game,
            last_beat: Mutex::default(),
            time,
            awaited: Mutex::new(awaited.into()),
        });
        // So that a whole site in one process is ready when it prints its address.
        tokio::time::timeout(STALE, health.beat()).await.ok();
        let this = health.clone();
        context.tasks.repeat(BEAT, move || {
            let this = this.clone();
            async move { this.beat().await }
        });
        health
    }

    /// It goes through the bus, a game replica and that replica's store.
    async fn beat(&self) -> Result<()> {
        self.bus.check().await?;
        let request = RecordPulseRequest { gateway_id: self.id.clone() };
        let pulse = call!(self.game, record_pulse(request), &self.id);
        self.time
            .set_by(async { pulse.await.map(|told| Timestamp::from_field(told.time)) })
            .await?;
        *self.last_beat.lock() = Some(Instant::now());
        Ok(())
    }

    async fn missing(&self) -> Option<&'static str> {
        if self.last_beat.lock().is_none_or(|beat| beat.elapsed() > STALE) {
            return Some("the game service, its database or the bus");
        }
        let awaited = self.awaited.lock().clone();
        for (name, replicas) in awaited {
            if !replicas.is_serving().await {
                return Some(name);
            }
            self.awaited.lock().retain(|(other, _)| *other != name);
        }
        None
    }
}

pub(crate) async fn readyz(State(gateway): Shared) -> Answer<&'static str> {
    let detail = match gateway.health.missing().await {
        _ if gateway.context.tasks.is_stopping() => "The server is stopping.".to_owned(),
        Some(missing) => format!("Waiting for {missing}."),
        None => return Ok("ready\n"),
    };
    Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "not_ready", detail))
}
