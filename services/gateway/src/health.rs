//! The gateway's pulse, which is also how it knows whether games can be played.

use std::{
    mem,
    sync::Arc,
    time::{Duration, Instant},
};

use damka_game::outages::{GAP, GATEWAY_GIVEN_UP};
use damka_proto::game::v1::{RecordPulseRequest, game_service_client::GameServiceClient};
use damka_runtime::{
    Context, Link, Peer, Peers, Replicas, Required, Result, SharedTime, Timestamp, call, id,
};
use parking_lot::Mutex;
use tokio::time::{sleep, timeout};

use crate::{
    access::{cache::AccessCache, signing_keys::SigningKeys},
    hub::Hub,
    presence::Sightings,
    roster::Roster,
};

const BEAT: Duration = Duration::from_millis(400);
const FIRST_BEAT: Duration = Duration::from_secs(3);
const GAME: &str = "game";
/// How long a new gateway waits for the services that games in play don't need.
const COURTESY: Duration = Duration::from_secs(30);

struct Pulse {
    id: String,
    context: Context,
    game: Peer<GameServiceClient<Link>>,
    /// The game database's.
    time: Arc<SharedTime>,
    sightings: Arc<Sightings>,
    /// When the last pulse that was answered was sent.
    last_sent_at: Mutex<Instant>,
}

pub(crate) async fn start(
    context: &Context,
    time: Arc<SharedTime>,
    sightings: Arc<Sightings>,
    hub: Arc<Hub>,
    peers: &Peers,
) {
    // These two are waited for in their own ways.
    let others = peers.0.iter().filter(|(service, _)| !["account", GAME].contains(service));
    for (service, replicas) in others.filter(|(_, replicas)| !replicas.is_local()) {
        let replicas = replicas.clone();
        await_once(context, service, async move {
            let answer = async {
                while !replicas.is_serving().await {
                    sleep(BEAT).await;
                }
            };
            timeout(COURTESY, answer).await.ok();
        });
    }

    context.readiness.needs(GAME);
    let game = Peer::new(peers.of("game"), GameServiceClient::new);
    let pulse = Arc::new(Pulse {
        id: id::random(),
        context: context.clone(),
        game,
        time,
        sightings,
        last_sent_at: Instant::now().into(),
    });
    // So that a whole site in one process is ready when it prints its address.
    timeout(FIRST_BEAT, pulse.beat()).await.ok();
    context.tasks.repeat(BEAT, move || {
        let (pulse, hub) = (pulse.clone(), hub.clone());
        // While the bus is away, it is the stored heads that bring watchers their moves.
        async move { pulse.beat().await.inspect_err(|_| hub.doubt()) }
    });
}

/// A gateway is not ready until it can judge tokens without the account service.
pub(crate) fn await_account(
    context: &Context,
    account: &Replicas,
    keys: Arc<SigningKeys>,
    access: Arc<AccessCache>,
) {
    if !account.is_local() {
        await_once(context, "account", async move {
            while keys.keep_fresh().await.is_err() || access.prepare().await.is_err() {
                sleep(BEAT).await;
            }
        });
    }
}

/// Keeps the gateway unready until the service has answered. A later outage of it does not.
fn await_once(
    context: &Context,
    service: &'static str,
    answer: impl Future<Output = ()> + Send + 'static,
) {
    context.readiness.needs(service);
    let readiness = context.readiness.clone();
    context.tasks.spawn(async move {
        answer.await;
        readiness.spares(service);
    });
}

impl Pulse {
    /// It goes through the bus, a game replica and that replica's store. It stops while presence
    /// can't be written, so that no absence is held against a player for that time.
    async fn beat(&self) -> Result<()> {
        self.sightings.check()?;
        self.context.bus.check().await?;
        let (rosters, sent_at) = (&self.sightings.rosters, Instant::now());
        let changes: Vec<_> = rosters.iter().map(Roster::changes).collect();
        let request = RecordPulseRequest { gateway_id: self.id.clone(), changes: changes.clone() };
        let pulse = async {
            let answer = call!(self.game, record_pulse(request), &self.id).await?;
            let silence = mem::replace(&mut *self.last_sent_at.lock(), sent_at).elapsed();
            for (roster, changes) in rosters.iter().zip(&changes) {
                roster.told(changes, silence + GAP > GATEWAY_GIVEN_UP);
            }
            answer.time.required().map(Timestamp::from)
        };
        self.time.set_by(pulse).await?;
        self.context.readiness.answered(GAME);
        Ok(())
    }
}
