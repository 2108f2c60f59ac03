//! The coach service: progress in the course, puzzles, analysis and reviews.

mod analysis;
mod explanation;
mod grpc;
mod handover;
mod hidden_positions;
mod judgement;
mod mistakes;
mod progress;
mod puzzle_collection;
mod puzzles;
mod reviews;
mod store;
mod training;

use damka_proto::coach::v1::coach_service_server::CoachServiceServer;
pub use damka_proto::coach::v1::coach_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, feed};
use damka_wire::Meter;
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{
    analysis::Analyst, grpc::Grpc, mistakes::Mistakes, progress::Course, puzzles::Puzzles,
    reviews::Reviews, store::Store,
};

/// Starts the service.
pub fn start(context: &Context, db: Database, peers: &Peers) -> Routes {
    let (store, analyst) =
        (Store::new(db.clone()), Analyst::new(peers.of("engine"), peers.of("game")));
    let grpc = Grpc {
        course: Course::new(store.clone()),
        reviews: Reviews { store: store.clone(), analyst: analyst.clone() },
        puzzles: Puzzles {
            store: store.clone(),
            mistakes: Mistakes { store: store.clone(), analyst: analyst.clone() },
        },
        meter: Meter::default(),
        store: store.clone(),
        analyst,
    };
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let store = store.clone();
        async move {
            let user_id = erased.user_id.into();
            store.erase(&user_id).await?;
            if erased.lapsed { store.forget(&user_id).await } else { Ok(()) }
        }
    });
    Routes::new(CoachServiceServer::new(grpc))
}
