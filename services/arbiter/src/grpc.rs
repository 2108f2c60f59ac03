//! The service's gRPC methods, which convert between its messages and its own types.

use damka_proto::{
    arbiter::v1::{arbiter_service_server::ArbiterService, *},
    game::v1::{ApplyGameEndsRequest, ApplyGameEndsResponse},
};
use damka_runtime::{Caller, Page, Timestamp, server::Reply};
use tonic::{Request, Response};

use crate::{clients::Clients, evidence::Evidence, store::Store};

pub(crate) struct Grpc {
    pub(crate) store: Store,
    pub(crate) clients: Clients,
    pub(crate) examines: bool,
}

#[tonic::async_trait]
impl ArbiterService for Grpc {
    async fn apply_game_ends(
        &self,
        request: Request<ApplyGameEndsRequest>,
    ) -> Reply<ApplyGameEndsResponse> {
        if self.examines {
            self.store.enqueue(&request.get_ref().ends).await?;
        }
        Ok(Response::new(ApplyGameEndsResponse::default()))
    }

    async fn list_cases(&self, request: Request<ListCasesRequest>) -> Reply<ListCasesResponse> {
        let ListCasesRequest { caller, page_size, page_token } = request.into_inner();
        self.clients.check_moderator(caller).await?;
        let page =
            self.store.open_cases(&Page::new(page_size, &page_token)?).await?.map(Into::into);
        Ok(Response::new(ListCasesResponse { cases: page.items, next_page_token: page.next }))
    }

    async fn get_evidence(
        &self,
        request: Request<GetEvidenceRequest>,
    ) -> Reply<GetEvidenceResponse> {
        let GetEvidenceRequest { caller, user_id } = request.into_inner();
        self.clients.check_moderator(caller).await?;
        Ok(Response::new(Evidence::gather(&self.store, &user_id, Timestamp(0)).await?.into()))
    }

    async fn list_examined_games(
        &self,
        request: Request<ListExaminedGamesRequest>,
    ) -> Reply<ListExaminedGamesResponse> {
        let ListExaminedGamesRequest { caller, user_id, page_size, page_token } =
            request.into_inner();
        if *Caller::in_person(caller.clone())?.id != user_id {
            self.clients.check_moderator(caller).await?;
        }
        let page = self.store.games(&user_id, &Page::new(page_size, &page_token)?).await?;
        let page = page.try_map(TryInto::try_into)?;
        Ok(Response::new(ListExaminedGamesResponse {
            games: page.items,
            next_page_token: page.next,
        }))
    }

    async fn close_case(&self, request: Request<CloseCaseRequest>) -> Reply<CloseCaseResponse> {
        let CloseCaseRequest { caller, user_id } = request.into_inner();
        self.clients.check_moderator(caller).await?;
        self.store.close_case(&user_id, Timestamp::now()).await?;
        Ok(Response::new(CloseCaseResponse {}))
    }
}
