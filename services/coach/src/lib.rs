//! The coach service: progress in the course.

mod grpc;
mod progress;
mod store;

use damka_proto::coach::v1::coach_service_server::CoachServiceServer;
use damka_runtime::{Context, Replicas, feed};
use sea_orm::DatabaseConnection;
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{grpc::Grpc, progress::Course, store::Store};

/// Starts the service.
pub fn start(context: &Context, db: DatabaseConnection, account: &Replicas) -> Routes {
    let store = Store::new(db.clone());
    let course = Course::new(store.clone());
    feed::follow_erasures(context, account, db, move |user_id| {
        let store = store.clone();
        async move { store.erase(&user_id).await }
    });
    Routes::new(CoachServiceServer::new(Grpc { course }))
}
