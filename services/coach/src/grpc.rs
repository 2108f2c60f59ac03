//! The gRPC face of the service.

use damka_proto::coach::v1::{
    advance_review_request::Subject, coach_service_server::CoachService, *,
};
use damka_runtime::{Caller, Page, Timestamp, server::Reply};
use tonic::{Request, Response};

use crate::{
    analyst::Analyst,
    notation,
    progress::{Course, Lesson},
    reviews::Reviews,
    sequence::Sequence,
    upload::Uploads,
};

pub(crate) struct Grpc {
    pub(crate) analyst: Analyst,
    pub(crate) course: Course,
    pub(crate) reviews: Reviews,
    pub(crate) uploads: Uploads,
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

    async fn analyse(&self, request: Request<AnalyseRequest>) -> Reply<AnalyseResponse> {
        let AnalyseRequest { caller, sequence, lines } = request.into_inner();
        let caller = Caller::required(caller)?;
        let sequence = Sequence::new(sequence.unwrap_or_default())?;
        let (lines, depth) = self.analyst.lines(&caller.id, &sequence, lines).await?;
        Ok(Response::new(AnalyseResponse { lines, depth }))
    }

    async fn advance_review(
        &self,
        request: Request<AdvanceReviewRequest>,
    ) -> Reply<AdvanceReviewResponse> {
        let AdvanceReviewRequest { caller, subject, known_plies } = request.into_inner();
        let caller = Caller::required(caller)?;
        let sequence = Sequence::new(match subject {
            Some(Subject::GameId(id)) => self.analyst.finished_game(&id).await?,
            Some(Subject::Sequence(sequence)) => sequence,
            None => Default::default(),
        })?;
        let plies = self.reviews.advance(&caller.id, &sequence, known_plies as usize).await?;
        Ok(Response::new(AdvanceReviewResponse {
            plies,
            total_plies: sequence.moves().len() as u32,
        }))
    }

    async fn list_reviews(
        &self,
        request: Request<ListReviewsRequest>,
    ) -> Reply<ListReviewsResponse> {
        let ListReviewsRequest { caller, page_size, page_token } = request.into_inner();
        let (caller, page) = (Caller::required(caller)?, Page::new(page_size, &page_token)?);
        let page = self.reviews.list(&caller.id, &page).await?;
        Ok(Response::new(ListReviewsResponse { reviews: page.items, next_page_token: page.next }))
    }

    async fn read_upload(&self, request: Request<ReadUploadRequest>) -> Reply<ReadUploadResponse> {
        let ReadUploadRequest { file, variant } = request.into_inner();
        let variant = variant.as_deref().map(notation::variant).transpose()?;
        Ok(Response::new(ReadUploadResponse { games: self.uploads.read(file, variant).await? }))
    }
}
