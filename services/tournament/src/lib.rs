//! The tournament service: arenas, Swiss events, round robins, knockouts, team matches, simuls and leagues.
//!
//! A [`tournament`] is a pure function of its log. Every change is one entry, committed with the games
//! that it begins while the tournament's row is held, so any number of replicas may work at once.

mod clients;
mod commands;
mod daily_arenas;
mod deck;
mod erasure;
mod files;
mod games;
mod grpc;
mod leagues;
mod metrics;
mod repeats;
mod rounds;
mod settings;
mod store;
mod sweeper;
mod tournament;
mod tournaments;
mod view;

use std::sync::Arc;

pub use damka_proto::tournament::v1::tournament_service_server::SERVICE_NAME;
use damka_proto::tournament::v1::tournament_service_server::TournamentServiceServer;
use damka_runtime::{Context, Database, Peers, chat_facts, feed, notices};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{clients::Clients, grpc::Grpc, store::Store, tournaments::Tournaments};

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers, has_daily_arenas: bool) -> Routes {
    let store = Store::new(db.clone(), context.bus.clone());
    let tournaments = Arc::new(Tournaments::new(store, Clients::new(context, peers)));

    games::start(&context.tasks, db.clone(), &tournaments);
    notices::deliver(context, &tournaments.store.relay, db.clone(), peers, "tournaments");
    chat_facts::deliver(context, &tournaments.store.relay, db.clone(), peers, "tournaments");
    sweeper::start(&context.tasks, &tournaments);
    metrics::watch(&context.tasks, &tournaments);
    if has_daily_arenas {
        daily_arenas::start(&context.tasks, &tournaments);
    }
    let eraser = tournaments.clone();
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let eraser = eraser.clone();
        async move {
            // Others may still read a lapsed guest's tournaments, those at a real board above all.
            if erased.lapsed {
                return Ok(());
            }
            eraser.erase(&erased.user_id.into(), erased.leave_no_trace).await
        }
    });
    Routes::new(TournamentServiceServer::new(Grpc(tournaments)))
}
