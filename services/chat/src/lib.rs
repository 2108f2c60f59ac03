//! The chat service: table chat, private messages, the guest book, reports and moderation.

mod grpc;
mod messages;
mod moderation;
mod peers;
mod phrases;
mod room;
mod store;

use std::sync::Arc;

use damka_proto::chat::v1::chat_service_server::ChatServiceServer;
use damka_runtime::{Context, Replicas, feed};
use sea_orm::DatabaseConnection;
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{grpc::Grpc, messages::Messages, moderation::Moderation, peers::Peers, store::Store};

/// Starts the service.
pub fn start(
    context: &Context,
    db: DatabaseConnection,
    game: &Replicas,
    account: &Replicas,
) -> Routes {
    let (store, peers) = (Store::new(db.clone()), Peers::new(game, account));
    let messages = Arc::new(Messages::new(store.clone(), peers.clone(), context.bus.clone()));
    let moderation = Moderation::new(store.clone(), peers, messages.clone());
    feed::follow_erasures(context, account, db, move |user_id| {
        let store = store.clone();
        async move { store.erase(&user_id).await }
    });
    Routes::new(ChatServiceServer::new(Grpc { messages, moderation }))
}
