//! The game service: live games, clocks and finished games.
//!
//! A game is an append-only [log](log) and its [state](game) is a pure function of that log.
//! [`games`] judges commands against the state and has the [`writer`] commit them; the database's
//! unique key settles races between replicas.

mod advice;
mod clock;
mod computer;
mod erasure;
mod game;
mod games;
mod grpc;
mod handover;
mod history;
mod log;
mod meters;
mod outages;
mod pulse;
mod store;
mod sweeper;
mod terms;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::Arc;

pub use damka_proto::game::v1::game_service_server::SERVICE_NAME;
use damka_proto::{
    engine::v1::engine_service_client::EngineServiceClient,
    game::v1::game_service_server::GameServiceServer,
    rating::v1::{ApplyResultRequest, rating_service_client::RatingServiceClient},
};
use damka_rules::DrawRules;
use damka_runtime::{Context, Database, Peer, Replicas, Result, call, feed, outbox::Courier};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{
    computer::Computer, games::Games, grpc::Grpc, log::RatedResult, pulse::Pulse, store::Store,
};

/// The services that this one calls.
#[allow(missing_docs, reason = "each is the service of its name")]
#[derive(Clone)]
pub struct Peers {
    pub account: Replicas,
    pub engine: Replicas,
    pub rating: Replicas,
}

/// Starts the service. `draw_rules` apply where a game does not choose.
pub async fn start(
    context: &Context,
    db: Database,
    peers: Peers,
    draw_rules: DrawRules,
) -> Result<Routes> {
    let store = Store::new(db.clone());
    let pulse = Pulse::start(context, store.clone()).await?;
    meters::start(&context.tasks, store.clone());

    let courier = Courier::default();
    let rating = Peer::new(&peers.rating, RatingServiceClient::new);
    courier.start(&context.tasks, "results", db.clone(), move |result: RatedResult| {
        let rating = rating.clone();
        let RatedResult { game_id, variant, user_ids, winner_id } = result;
        let request = ApplyResultRequest { game_id, variant, user_ids, winner_id };
        async move { call!(rating, apply_result(request)).await.map(drop) }
    });

    let (games, chores) = Games::new(context, store.clone(), pulse.clone(), courier);
    let games = Arc::new(games);
    let engine = Peer::new(&peers.engine, EngineServiceClient::new).patient();
    let advice = advice::Advice { games: games.clone(), store: store.clone() };
    let computer = Computer::start(&context.tasks, advice.clone(), engine, chores);
    sweeper::start(&context.tasks, games.clone(), store.clone(), pulse);

    let shared = (games.clone(), store.clone());
    feed::follow_erasures(context, &peers.account, db, move |user_id| {
        let (games, store) = shared.clone();
        async move { erasure::erase(&games, &store, &user_id).await }
    });

    let grpc = Grpc { context: context.clone(), games, advice, computer, store, draw_rules };
    Ok(Routes::new(GameServiceServer::new(grpc)))
}
