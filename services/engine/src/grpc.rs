//! The gRPC face of the service.

use damka_proto::engine::v1::{engine_service_server::EngineService, *};
use damka_runtime::server::Reply;
use tonic::{Request, Response};

use crate::{pool::Pool, question::Question};

pub(crate) struct Grpc(pub(crate) Pool);

#[tonic::async_trait]
impl EngineService for Grpc {
    async fn choose_move(&self, request: Request<ChooseMoveRequest>) -> Reply<ChooseMoveResponse> {
        Ok(Response::new(
            self.0
                .run(|share, stop| Question::new(request.into_inner())?.answer(share, stop))
                .await??,
        ))
    }
}
