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
use damka_runtime::{Context, Database, Replicas, Timestamp, feed, outbox::Courier};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{challenges::Challenges, clients::Clients, grpc::Grpc, store::Store};

const ROUND: Duration = Duration::from_secs(1);

/// The services that this one calls.
#[allow(missing_docs, reason = "each is the service of its name")]
pub struct Peers {
    pub account: Replicas,
    pub game: Replicas,
    pub rating: Replicas,
}

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: Peers) -> Routes {
    let challenges =
        Arc::new(Challenges::new(context, Store::new(db.clone()), Clients::new(&peers)));

    let eraser = challenges.clone();
    feed::follow_erasures(context, &peers.account, db.clone(), move |user_id| {
        let eraser = eraser.clone();
        async move { eraser.erase(&user_id).await }
    });

    let starter = challenges.clone();
    Courier::default().start(&context.tasks, "pairings", db, move |pairing| {
        let starter = starter.clone();
        async move { starter.start_game(pairing).await.map(drop) }
    });

    let sweeper = challenges.clone();
    context.tasks.repeat(ROUND, move || {
        let sweeper = sweeper.clone();
        async move { sweeper.round(Timestamp::now()).await }
    });

    Routes::new(MatchmakingServiceServer::new(Grpc(challenges)))
}
