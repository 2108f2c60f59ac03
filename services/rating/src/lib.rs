//! The rating service: Elo for each variant, ranks and leaderboards.

mod bans;
mod elo;
mod grpc;
mod ranking;
mod ratings;
mod store;
#[cfg(test)]
mod tests;

use damka_proto::rating::v1::rating_service_server::RatingServiceServer;
pub use damka_proto::rating::v1::rating_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, feed};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{grpc::Grpc, ratings::Ratings, store::Store};

/// Starts the service. Unless `rate_draws` is set, a draw changes nothing for either player.
pub fn start(context: &Context, db: Database, peers: &Peers, rate_draws: bool) -> Routes {
    let store = Store::new(db.clone());
    let ratings = Ratings::new(store.clone(), rate_draws);
    bans::follow(context, peers.of("account"), store.clone());
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let store = store.clone();
        async move {
            let user_id = erased.user_id.into();
            store.erase(&user_id).await?;
            if erased.lapsed { store.forget(&user_id).await } else { Ok(()) }
        }
    });
    Routes::new(RatingServiceServer::new(Grpc(ratings)))
}
