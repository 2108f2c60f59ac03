//! The chat service: table chat, private messages, the guest book, reports and moderation.

mod audience;
mod clients;
mod grpc;
mod held_messages;
mod messages;
mod moderation;
mod phrases;
mod reports;
mod room;
mod store;

use std::{sync::Arc, time::Duration};

use damka_proto::chat::v1::chat_service_server::ChatServiceServer;
pub use damka_proto::chat::v1::chat_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, Timestamp, feed, notices, outbox::Relay};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{
    clients::Clients, grpc::Grpc, messages::Messages, moderation::Moderation, store::Store,
};

const SWEEP: Duration = Duration::from_secs(600);

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers) -> Routes {
    let (store, clients) = (Store::new(db.clone()), Clients::new(peers));
    let messages = Arc::new(Messages::new(store.clone(), clients.clone(), context.bus.clone()));
    let moderation = Moderation::new(store.clone(), clients, messages.clone());

    context.tasks.repeat(SWEEP, move || {
        let store = store.clone();
        async move {
            store.forget_long_held(Timestamp::now()).await?;
            store.forget_undecided_reports(Timestamp::now()).await
        }
    });
    notices::deliver(context, &Relay::default(), db.clone(), peers, "messages");
    let eraser = messages.clone();
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let eraser = eraser.clone();
        // What a lapsed guest wrote is part of others' games.
        async move { if erased.lapsed { Ok(()) } else { eraser.erase(&erased.user_id.into()).await } }
    });
    Routes::new(ChatServiceServer::new(Grpc { messages, moderation }))
}
