//! The matchmaking service: challenges, quick pairing and rematches.
//!
//! All three are a [`challenge`] with seats to fill. Every change to one is a compare-and-swap
//! on its version, so any number of replicas may work at once.

mod challenge;
mod challenges;
mod clients;
mod departures;
mod grpc;
mod pairing;
mod pool;
mod rematch;
mod store;

use std::{sync::Arc, time::Duration};

use damka_proto::matchmaking::v1::matchmaking_service_server::MatchmakingServiceServer;
pub use damka_proto::matchmaking::v1::matchmaking_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, Timestamp, feed, outbox::Relay};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{challenges::Challenges, clients::Clients, grpc::Grpc, store::Store};

const ROUND: Duration = Duration::from_secs(1);

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers) -> Routes {
    let challenges =
        Arc::new(Challenges::new(context, Store::new(db.clone()), Clients::new(peers)));

    let eraser = challenges.clone();
    feed::follow_erasures(context, peers.of("account"), db.clone(), move |erased| {
        let eraser = eraser.clone();
        async move { eraser.erase(&erased.user_id).await }
    });

    let starter = challenges.clone();
    Relay::default().start(&context.tasks, db, "pairings", store::GAME, move |pairings| {
        let starter = starter.clone();
        async move { starter.start_games(pairings).await.map(drop) }
    });

    let sweeper = challenges.clone();
    context.tasks.repeat(ROUND, move || {
        let sweeper = sweeper.clone();
        async move { sweeper.round(Timestamp::now()).await }
    });

    Routes::new(MatchmakingServiceServer::new(Grpc(challenges)))
}
