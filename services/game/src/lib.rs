//! The game service: live games, clocks and finished games.
//!
//! A game is an append-only log, and `damka_game` makes its state from that. [`live_games`] judges
//! commands against the state and commits them in batches; the database's unique key settles
//! races between replicas.

mod activity;
mod advice;
mod computer;
mod correspondence;
mod engine_job;
mod erasure;
mod game_ends;
mod game_notices;
mod grpc;
mod handover;
mod history;
mod holidays;
mod live_games;
mod metrics;
mod move_times;
mod notes;
mod pulse;
mod role;
pub mod shards;
mod store;
mod sweeper;
#[cfg(test)]
mod tests;
mod timeline;
mod uploads;
mod view;

use std::sync::Arc;

pub use damka_proto::game::v1::game_service_server::SERVICE_NAME;
use damka_proto::{
    engine::v1::engine_service_client::EngineServiceClient,
    game::v1::game_service_server::GameServiceServer,
};
use damka_rules::DrawRules;
use damka_runtime::{Context, Database, Peer, Peers, Result, feed, notices};
use sea_orm::{ConnectionTrait, DbBackend};
use tonic::service::Routes;

use crate::{
    computer::Computer, game_ends::GameEnds, grpc::Grpc, live_games::Games, pulse::Pulse,
    store::Store,
};
pub use crate::{
    game_ends::{Consumer, Ends},
    store::Migrator,
};

/// Starts the service. On PostgreSQL it may have `further` databases for the logs.
/// `consumers` are told of the ends of games, and `draw_rules` apply where a game
/// does not choose.
pub async fn start(
    context: &Context,
    db: Database,
    further: Option<shards::Databases>,
    peers: &Peers,
    consumers: &[Consumer],
    draw_rules: DrawRules,
) -> Result<Routes> {
    let others = further.map(shards::Databases::into_others).unwrap_or_default();
    let store = Store::new(db.clone(), others.clone());
    let pulse = Pulse::start(context, store.clone()).await?;
    metrics::start();
    for mut watched in others.into_iter().map(|(_, db)| db).chain([db.clone()]) {
        let bus = context.bus.clone();
        context.tasks.spawn(async move {
            loop {
                watched.reconnected().await;
                bus.publish_doubt();
            }
        });
    }
    store.measure_live_games(&context.tasks);

    let ends = GameEnds::start(context, &db, peers, consumers);
    notices::deliver(context, &ends.relay, db.clone(), peers, "turns");
    let (mut games, questions) = Games::new(context, store.clone(), pulse.clone(), ends);
    *games.is_only_writer.get_mut() =
        context.redis.is_none() && db.get_database_backend() == DbBackend::Sqlite;
    games.activity.keep_saving(&context.tasks);
    let games = Arc::new(games);
    let engine = Peer::new(peers.of("engine"), EngineServiceClient::new).patient();
    let advice = advice::Advice { games: games.clone(), store: store.clone() };
    let computer = Computer::start(&context.tasks, advice.clone(), engine, questions);
    sweeper::start(&context.tasks, games.clone(), store.clone(), pulse);
    let shared = (games.clone(), store.clone());
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let (games, store) = shared.clone();
        async move { erasure::erase(&games, &store, erased).await }
    });

    let grpc = Grpc { context: context.clone(), games, advice, computer, store, draw_rules };
    Ok(Routes::new(GameServiceServer::new(grpc)))
}
