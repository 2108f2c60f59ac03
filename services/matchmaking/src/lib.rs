//! The matchmaking service: challenges, quick pairing and rematches.
//!
//! All three are a [`challenge`] with seats to fill. Every change to one is a compare-and-swap
//! on its version, so any number of replicas may work at once.

mod challenge;
mod clients;
mod departures;
mod grpc;
mod leavers;
mod limits;
mod matchmaker;
mod opponents;
mod quick_pairing;
mod rematch;
mod rounds;
mod store;

use std::{sync::Arc, time::Duration};

use damka_proto::matchmaking::v1::matchmaking_service_server::MatchmakingServiceServer;
pub use damka_proto::matchmaking::v1::matchmaking_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, Timestamp, feed, notices, outbox::Relay, telemetry};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{clients::Clients, grpc::Grpc, matchmaker::Matchmaker, store::Store};

const SWEEP: Duration = Duration::from_secs(600);

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers) -> Routes {
    let matchmaker =
        Arc::new(Matchmaker::new(context, Store::new(db.clone()), Clients::new(peers)));

    let eraser = matchmaker.clone();
    feed::follow_erasures(context, peers.of("account"), db.clone(), move |erased| {
        let eraser = eraser.clone();
        async move { eraser.erase(&erased.user_id.into()).await }
    });

    notices::deliver(context, &Relay::default(), db.clone(), peers, "invitations");
    let starter = matchmaker.clone();
    Relay::default().start(&context.tasks, db, "pairings", store::GAME, move |pairings| {
        let starter = starter.clone();
        async move { starter.start_games(pairings).await.map(drop) }
    });

    let sweeper = matchmaker.clone();
    context.tasks.repeat(rounds::INTERVAL, move || {
        let sweeper = sweeper.clone();
        async move { sweeper.round(Timestamp::now()).await }
    });

    let sweeper = matchmaker.clone();
    context.tasks.repeat(SWEEP, move || {
        let sweeper = sweeper.clone();
        async move { sweeper.store.forget_old_leaves(Timestamp::now()).await }
    });

    let waiting =
        telemetry::gauge("damka.pairing.waiting", "Tickets and lobby challenges on the whole site");
    let counter = matchmaker.clone();
    telemetry::count_rows(&context.tasks, waiting, move || {
        let counter = counter.clone();
        async move { counter.store.count_waiting().await }
    });

    Routes::new(MatchmakingServiceServer::new(Grpc(matchmaker)))
}
