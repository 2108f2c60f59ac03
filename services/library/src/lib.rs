//! The library service: studies, collections of games, and the opening explorer.

mod access;
mod collections;
mod games;
mod grpc;
mod index;
mod items;
mod library;
mod store;
mod studies;

use std::sync::Arc;

pub use damka_proto::library::v1::library_service_server::SERVICE_NAME;
use damka_proto::{MAX_TREES_BYTES, library::v1::library_service_server::LibraryServiceServer};
use damka_runtime::{Context, Database, Peers, chat_facts, feed, telemetry};
use tonic::service::Routes;

pub use crate::{collections::operator::OperatorCollection, store::Migrator};
use crate::{
    grpc::Grpc,
    library::Library,
    store::{Kind, Store},
};

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers) -> Routes {
    let store = Store::new(db.clone(), context.bus.clone());
    let library = Arc::new(Library::new(store.clone(), peers));

    chat_facts::deliver(context, &store.relay, db.clone(), peers, "library");
    let eraser = library.clone();
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let library = eraser.clone();
        async move { library.erase(&erased.user_id, erased.lapsed).await }
    });
    collections::start(context, &library);
    for (kind, name, description) in [
        (Kind::Study, "damka.study.chapters", "Chapters in all studies"),
        (Kind::Collection, "damka.collection.games", "Games in all collections"),
    ] {
        let store = store.clone();
        telemetry::count_rows(&context.tasks, telemetry::gauge(name, description), move || {
            let store = store.clone();
            async move { store.total_size(kind).await }
        });
    }
    Routes::new(LibraryServiceServer::new(Grpc(library)).max_decoding_message_size(MAX_TREES_BYTES))
}
