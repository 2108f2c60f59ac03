//! The engine service: the computer's moves, and analysis. It has no database, and is scaled on
//! its own.

mod endgames;
mod grpc;
mod metrics;
mod pool;
mod queue;
mod searcher;

use std::{num::NonZeroUsize, path::PathBuf};

use damka_proto::engine::v1::engine_service_server::EngineServiceServer;
pub use damka_proto::engine::v1::engine_service_server::SERVICE_NAME;
use tonic::service::Routes;

use crate::{endgames::EndgameTables, grpc::Grpc, pool::Pool};

/// Starts the service, with this many searches at a time and a folder for its endgame tables.
pub fn start(threads: NonZeroUsize, cache: PathBuf) -> Routes {
    Routes::new(EngineServiceServer::new(Grpc {
        pool: Pool::new(threads),
        tables: EndgameTables::new(cache),
    }))
}
