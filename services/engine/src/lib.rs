//! The engine service: the computer's moves. It has no database, and is scaled on its own.

mod grpc;
mod pool;
mod question;

use std::num::NonZeroUsize;

use damka_proto::engine::v1::engine_service_server::EngineServiceServer;
use tonic::service::Routes;

use crate::{grpc::Grpc, pool::Pool};

/// Starts the service, with this many searches at a time.
pub fn start(threads: NonZeroUsize) -> Routes {
    Routes::new(EngineServiceServer::new(Grpc(Pool::new(threads))))
}
