//! The chat service: table chat, private messages, the guest book, reports and moderation.

mod clients;
mod company;
mod grpc;
mod held;
mod messages;
mod moderation;
mod phrases;
mod reports;
mod room;
mod store;

use std::{sync::Arc, time::Duration};

use damka_proto::chat::v1::chat_service_server::ChatServiceServer;
pub use damka_proto::chat::v1::chat_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Replicas, Timestamp, feed};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{
    clients::Clients, grpc::Grpc, messages::Messages, moderation::Moderation, store::Store,
};

const SWEEP: Duration = Duration::from_secs(600);

/// The services that this one calls.
#[allow(missing_docs, reason = "each is the service of its name")]
pub struct Peers {
    pub account: Replicas,
    pub game: Replicas,
}

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: Peers) -> Routes {
    let (store, clients) = (Store::new(db.clone()), Clients::new(&peers));
    let messages = Arc::new(Messages::new(store.clone(), clients.clone(), context.bus.clone()));
    let moderation = Moderation::new(store.clone(), clients, messages.clone());
    let swept = store.clone();
    context.tasks.repeat(SWEEP, move || {
        let store = swept.clone();
        async move {
            store.forget_long_held(Timestamp::now()).await?;
            store.forget_undecided_reports(Timestamp::now()).await
        }
    });
    feed::follow_erasures(context, &peers.account, db, move |user_id| {
        let store = store.clone();
        async move { store.erase(&user_id).await }
    });
    Routes::new(ChatServiceServer::new(Grpc { messages, moderation }))
}
