//! The service's gRPC methods, which convert between its messages and its own types.

use std::sync::Arc;

use damka_proto::{
    game::v1::{ApplyGameEndsRequest, ApplyGameEndsResponse},
    matchmaking::v1::{matchmaking_service_server::MatchmakingService, *},
};
use damka_runtime::{Caller, Page, Required, Timestamp, check_batch, server::Reply};
use damka_types::UserId;
use tonic::{Request, Response};

use crate::matchmaker::Matchmaker;

pub(crate) struct Grpc(pub(crate) Arc<Matchmaker>);

#[tonic::async_trait]
impl MatchmakingService for Grpc {
    async fn create_challenge(
        &self,
        request: Request<CreateChallengeRequest>,
    ) -> Reply<CreateChallengeResponse> {
        let challenge = self.0.create(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(CreateChallengeResponse { challenge: Some(challenge.into()) }))
    }

    async fn create_ticket(
        &self,
        request: Request<CreateTicketRequest>,
    ) -> Reply<CreateTicketResponse> {
        let ticket = self.0.create_ticket(request.into_inner(), Timestamp::now()).await?;
        Ok(Response::new(CreateTicketResponse { challenge: Some(ticket.into()) }))
    }

    async fn apply_game_ends(
        &self,
        request: Request<ApplyGameEndsRequest>,
    ) -> Reply<ApplyGameEndsResponse> {
        self.0.store.note_leaves(request.into_inner().ends).await?;
        Ok(Response::new(ApplyGameEndsResponse::default()))
    }

    async fn offer_rematch(
        &self,
        request: Request<OfferRematchRequest>,
    ) -> Reply<OfferRematchResponse> {
        let OfferRematchRequest { caller, game_id, request_id } = request.into_inner();
        let rematch = self
            .0
            .rematch(&Caller::required(caller)?, &request_id, &game_id.into(), Timestamp::now())
            .await?;
        Ok(Response::new(OfferRematchResponse { challenge: Some(rematch.into()) }))
    }

    async fn get_challenge(
        &self,
        request: Request<GetChallengeRequest>,
    ) -> Reply<GetChallengeResponse> {
        let challenge = self.0.get(&request.into_inner().challenge_id.into()).await?;
        Ok(Response::new(GetChallengeResponse { challenge: Some(challenge.into()) }))
    }

    async fn get_rematch(&self, request: Request<GetRematchRequest>) -> Reply<GetRematchResponse> {
        let challenge = self.0.last_rematch(&request.into_inner().game_id.into()).await?;
        Ok(Response::new(GetRematchResponse { challenge: challenge.map(Into::into) }))
    }

    async fn list_challenges(
        &self,
        request: Request<ListChallengesRequest>,
    ) -> Reply<ListChallengesResponse> {
        let ListChallengesRequest { user_id, page_size, page_token, closed_after_time } =
            request.into_inner();
        let page = Page::new(page_size, &page_token)?;
        let page = self
            .0
            .list(user_id.map(UserId::from).as_ref(), closed_after_time.map(Into::into), &page)
            .await?
            .map(Into::into);
        Ok(Response::new(ListChallengesResponse {
            challenges: page.items,
            next_page_token: page.next,
        }))
    }

    async fn accept_challenge(
        &self,
        request: Request<AcceptChallengeRequest>,
    ) -> Reply<AcceptChallengeResponse> {
        let AcceptChallengeRequest { caller, challenge_id } = request.into_inner();
        let caller = Caller::required(caller)?;
        let (challenge, game) =
            self.0.accept(&caller, &challenge_id.into(), Timestamp::now()).await?;
        Ok(Response::new(AcceptChallengeResponse { challenge: Some(challenge.into()), game }))
    }

    async fn separate_users(
        &self,
        request: Request<SeparateUsersRequest>,
    ) -> Reply<SeparateUsersResponse> {
        let SeparateUsersRequest { caller, other_id } = request.into_inner();
        self.0.separate(&Caller::required(caller)?.id, &other_id.into()).await?;
        Ok(Response::new(SeparateUsersResponse {}))
    }

    async fn note_departures(
        &self,
        request: Request<NoteDeparturesRequest>,
    ) -> Reply<NoteDeparturesResponse> {
        let NoteDeparturesRequest { user_ids, see_time } = request.into_inner();
        check_batch(&user_ids)?;
        let user_ids = Vec::from_iter(user_ids.into_iter().map(UserId::from));
        self.0.note_departures(&user_ids, see_time.required()?.into()).await?;
        Ok(Response::new(NoteDeparturesResponse {}))
    }

    async fn cancel_challenge(
        &self,
        request: Request<CancelChallengeRequest>,
    ) -> Reply<CancelChallengeResponse> {
        let CancelChallengeRequest { caller, challenge_id } = request.into_inner();
        let caller = Caller::required(caller)?;
        let challenge = self.0.cancel(&caller, &challenge_id.into(), Timestamp::now()).await?;
        Ok(Response::new(CancelChallengeResponse { challenge: Some(challenge.into()) }))
    }

    async fn list_pools(&self, _: Request<ListPoolsRequest>) -> Reply<ListPoolsResponse> {
        Ok(Response::new(ListPoolsResponse { pools: self.0.pools(Timestamp::now()).await? }))
    }
}
