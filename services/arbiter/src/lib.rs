//! The arbiter service. It examines rated games in the engine's idle time, and opens a case for the
//! moderators where it finds grounds. It punishes nobody.

mod cases;
mod clients;
mod evidence;
mod examiner;
mod grpc;
mod store;

use std::time::Duration;

use damka_proto::arbiter::v1::arbiter_service_server::ArbiterServiceServer;
pub use damka_proto::arbiter::v1::arbiter_service_server::SERVICE_NAME;
use damka_runtime::{Context, Database, Peers, Timestamp, feed, telemetry};
use tonic::service::Routes;

pub use crate::store::Migrator;
use crate::{clients::Clients, examiner::Examiner, grpc::Grpc, store::Store};

const POLL: Duration = Duration::from_secs(2);
const SWEEP: Duration = Duration::from_secs(600);

/// Starts the service. Unless `examines` is set, it passes over every game that ends.
pub fn start(context: &Context, db: Database, peers: &Peers, examines: bool) -> Routes {
    let (store, clients) = (Store::new(db.clone()), Clients::new(peers));
    if examines {
        examiner::EXAMINED.add(0, &[]);
        let examiner = Examiner { store: store.clone(), clients: clients.clone() };
        context.tasks.repeat(POLL, move || examiner.clone().examine_all());
    }
    let swept = store.clone();
    context.tasks.repeat(SWEEP, move || {
        let store = swept.clone();
        async move { store.forget_old(Timestamp::now()).await }
    });
    let erased_from = store.clone();
    feed::follow_erasures(context, peers.of("account"), db, move |erased| {
        let store = erased_from.clone();
        // Guests and simulated players have no examined games.
        let has_none = erased.lapsed || erased.leave_no_trace;
        async move { if has_none { Ok(()) } else { store.erase(&erased.user_id).await } }
    });

    let (queued, open) = (store.clone(), store.clone());
    let waiting =
        telemetry::gauge("damka.fair_play.waiting", "Rated games that are yet to be examined");
    telemetry::count_rows(&context.tasks, waiting, move || {
        let store = queued.clone();
        async move { store.count_queued().await }
    });
    let cases = telemetry::gauge("damka.fair_play.cases", "Cases that wait for a moderator");
    telemetry::count_rows(&context.tasks, cases, move || {
        let store = open.clone();
        async move { store.count_open_cases().await }
    });
    Routes::new(ArbiterServiceServer::new(Grpc { store, clients, examines }))
}
