//! The service's gRPC methods, which convert between its messages and its own types.

use damka_proto::{
    game::v1::{ApplyGameEndsRequest, ApplyGameEndsResponse},
    rating::v1::{rating_service_server::RatingService, *},
    types::v1::Subject,
};
use damka_runtime::{Page, Required, check_batch, server::Reply};
use damka_types::{GameId, UserId, VariantId};
use tonic::{Request, Response};

use crate::ratings::Ratings;

pub(crate) struct Grpc(pub(crate) Ratings);

#[tonic::async_trait]
impl RatingService for Grpc {
    async fn apply_game_ends(
        &self,
        request: Request<ApplyGameEndsRequest>,
    ) -> Reply<ApplyGameEndsResponse> {
        let rated = self.0.apply_all(request.into_inner().ends).await?;
        let changed = rated.into_iter().map(|id| (id, Subject::Ratings.into())).collect();
        Ok(Response::new(ApplyGameEndsResponse { changed }))
    }

    async fn batch_get_standings(
        &self,
        request: Request<BatchGetStandingsRequest>,
    ) -> Reply<BatchGetStandingsResponse> {
        let BatchGetStandingsRequest { user_ids, variants } = request.into_inner();
        check_batch(&user_ids)?;
        let user_ids = Vec::from_iter(user_ids.into_iter().map(UserId::from));
        let variants = Vec::from_iter(variants.into_iter().map(VariantId::from));
        Ok(Response::new(self.0.standings(&user_ids, &variants).await?))
    }

    async fn batch_get_changes(
        &self,
        request: Request<BatchGetChangesRequest>,
    ) -> Reply<BatchGetChangesResponse> {
        let game_ids = request.into_inner().game_ids;
        check_batch(&game_ids)?;
        let changes =
            self.0.changes(&Vec::from_iter(game_ids.into_iter().map(GameId::from))).await?;
        Ok(Response::new(BatchGetChangesResponse { changes }))
    }

    async fn list_leaderboard(
        &self,
        request: Request<ListLeaderboardRequest>,
    ) -> Reply<ListLeaderboardResponse> {
        let ListLeaderboardRequest { variant, page_size, page_token } = request.into_inner();
        let page = self.0.leaderboard(&variant.into(), &Page::new(page_size, &page_token)?).await?;
        Ok(Response::new(ListLeaderboardResponse {
            standings: page.items,
            next_page_token: page.next,
        }))
    }

    async fn get_past_rating(
        &self,
        request: Request<GetPastRatingRequest>,
    ) -> Reply<GetPastRatingResponse> {
        let GetPastRatingRequest { user_id, variant, time, practice } = request.into_inner();
        let (user_id, variant, time) = (user_id.into(), variant.into(), time.required()?.into());
        let last_change = self.0.last_change_by(&user_id, &variant, practice, time).await?;
        Ok(Response::new(GetPastRatingResponse { last_change }))
    }

    async fn list_changes(
        &self,
        request: Request<ListChangesRequest>,
    ) -> Reply<ListChangesResponse> {
        let ListChangesRequest { user_id, variant, page_size, page_token } = request.into_inner();
        let page = self
            .0
            .history(&user_id.into(), &variant.into(), &Page::new(page_size, &page_token)?)
            .await?;
        Ok(Response::new(ListChangesResponse { changes: page.items, next_page_token: page.next }))
    }
}
