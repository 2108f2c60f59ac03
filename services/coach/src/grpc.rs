//! The gRPC face of the service.

use damka_proto::coach::v1::{coach_service_server::CoachService, *};
use damka_runtime::{Caller, Timestamp, server::Reply};
use tonic::{Request, Response};

use crate::progress::{Course, Lesson};

pub(crate) struct Grpc {
    pub(crate) course: Course,
}

#[tonic::async_trait]
impl CoachService for Grpc {
    async fn list_progress(
        &self,
        request: Request<ListProgressRequest>,
    ) -> Reply<ListProgressResponse> {
        let caller = Caller::required(request.into_inner().caller)?;
        Ok(Response::new(ListProgressResponse { lessons: self.course.progress(&caller.id).await? }))
    }

    async fn record_progress(
        &self,
        request: Request<RecordProgressRequest>,
    ) -> Reply<RecordProgressResponse> {
        let RecordProgressRequest { caller, rules, lesson, stars } = request.into_inner();
        let (caller, lesson) = (Caller::required(caller)?, Lesson::new(&rules, &lesson)?);
        let progress = self.course.complete(&caller.id, lesson, stars, Timestamp::now()).await?;
        Ok(Response::new(RecordProgressResponse { progress: Some(progress) }))
    }
}
