//! The gRPC face of the service.

mod play;

use std::sync::Arc;

use damka_proto::{
    game::v1::{game_service_server::GameService, *},
    types::v1 as types,
};
use damka_rules::DrawRules;
use damka_runtime::{Caller, Context, Page, Result, Timestamp, check_batch, id, server::Reply};
use futures::stream::BoxStream;
use tonic::{Request, Response, Status, Streaming};

use crate::{
    advice::Advice,
    computer::Computer,
    game::{self, view},
    games::Games,
    handover,
    history::Filter,
    log::{Setup, Terms},
    store::{Role, Store},
};

pub(crate) struct Grpc {
    pub(crate) context: Context,
    pub(crate) games: Arc<Games>,
    pub(crate) advice: Advice,
    pub(crate) computer: Computer,
    pub(crate) store: Store,
    pub(crate) draw_rules: DrawRules,
}

impl Grpc {
    async fn terms(&self, payer: &str, terms: Option<types::Terms>) -> Result<Terms> {
        let check = || Terms::new(terms.clone().unwrap_or_default(), self.draw_rules);
        self.games.meter.run(payer, check).await
    }
}

#[tonic::async_trait]
impl GameService for Grpc {
    type PlayStream = BoxStream<'static, Result<PlayResponse, Status>>;

    async fn check_terms(&self, request: Request<CheckTermsRequest>) -> Reply<CheckTermsResponse> {
        let CheckTermsRequest { terms, user_id } = request.into_inner();
        let terms = self.terms(&user_id, terms).await?;
        let variant = terms.variant()?;
        Ok(Response::new(CheckTermsResponse {
            terms: Some(view::of_terms(&terms)),
            sides: variant.sides().iter().map(ToString::to_string).collect(),
            ratable: damka_wire::is_ratable(&variant),
        }))
    }

    async fn create_game(&self, request: Request<CreateGameRequest>) -> Reply<CreateGameResponse> {
        let CreateGameRequest { game_id, terms, seats, unrated_reason, by_link } =
            request.into_inner();
        let mut users: Vec<_> = seats.iter().filter_map(types::Seat::user_id).collect();
        users.dedup();
        // A game between people was paid for with its challenge, and must not be refused now.
        let payer = if let [alone] = users[..] { alone } else { &game_id };
        let terms = self.terms(payer, terms).await?;
        let setup = Setup { by_link, ..Setup::new(terms, &seats, unrated_reason)? };
        let game = self.games.create(&game_id, setup).await?;
        Ok(Response::new(CreateGameResponse { game: Some(game) }))
    }

    async fn get_game(&self, request: Request<GetGameRequest>) -> Reply<GetGameResponse> {
        let game = self.games.read(&request.get_ref().game_id, game::Game::snapshot).await?;
        Ok(Response::new(GetGameResponse { game: Some(game) }))
    }

    async fn play(&self, request: Request<Streaming<PlayRequest>>) -> Reply<Self::PlayStream> {
        Ok(Response::new(play::serve(&self.context, &self.games, request.into_inner())))
    }

    async fn get_hint(&self, request: Request<GetHintRequest>) -> Reply<GetHintResponse> {
        let GetHintRequest { caller, game_id } = request.into_inner();
        let user_id = Caller::required(caller)?.id;
        Ok(Response::new(self.computer.hint(&game_id, &user_id).await?))
    }

    async fn check_advice(
        &self,
        request: Request<CheckAdviceRequest>,
    ) -> Reply<CheckAdviceResponse> {
        let guarded_hashes = self.advice.check(request.get_ref()).await?;
        Ok(Response::new(CheckAdviceResponse { guarded_hashes }))
    }

    async fn list_updates(
        &self,
        request: Request<ListUpdatesRequest>,
    ) -> Reply<ListUpdatesResponse> {
        let ListUpdatesRequest { game_id, after_seq, after_stamp } = request.into_inner();
        let updates = self.games.updates(&game_id, after_seq, after_stamp.map(Timestamp)).await?;
        Ok(Response::new(ListUpdatesResponse { updates }))
    }

    async fn batch_get_heads(
        &self,
        request: Request<BatchGetHeadsRequest>,
    ) -> Reply<BatchGetHeadsResponse> {
        let game_ids = &request.get_ref().game_ids;
        check_batch(game_ids)?;
        Ok(Response::new(BatchGetHeadsResponse { heads: self.store.heads(game_ids).await? }))
    }

    async fn list_live_games(
        &self,
        request: Request<ListLiveGamesRequest>,
    ) -> Reply<ListLiveGamesResponse> {
        let ListLiveGamesRequest { user_id, variant, page_size, page_token } = request.into_inner();
        let page = Page::new(page_size, &page_token)?;
        let page = self.store.live_games(user_id.as_deref(), variant.as_deref(), &page).await?;
        let games = self.games.read_each(&page.items, game::Game::snapshot).await?;
        Ok(Response::new(ListLiveGamesResponse { games, next_page_token: page.next }))
    }

    async fn list_history(
        &self,
        request: Request<ListHistoryRequest>,
    ) -> Reply<ListHistoryResponse> {
        let request = request.into_inner();
        let filter = Filter::new(request.variant, request.result, request.favourite)?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let page = self.store.history(&request.user_id, filter, &page).await?.map(Into::into);
        Ok(Response::new(ListHistoryResponse { games: page.items, next_page_token: page.next }))
    }

    async fn update_favourite(
        &self,
        request: Request<UpdateFavouriteRequest>,
    ) -> Reply<UpdateFavouriteResponse> {
        let UpdateFavouriteRequest { caller, game_id, favourite } = request.into_inner();
        self.store.set_favourite(&Caller::required(caller)?.id, &game_id, favourite).await?;
        Ok(Response::new(UpdateFavouriteResponse {}))
    }

    async fn hand_over_games(
        &self,
        request: Request<HandOverGamesRequest>,
    ) -> Reply<HandOverGamesResponse> {
        let HandOverGamesRequest { guest_id, account_id } = request.into_inner();
        check_batch(&[guest_id.clone(), account_id.clone()])?;
        handover::hand_over(&self.games, &self.store, &guest_id, &account_id).await?;
        Ok(Response::new(HandOverGamesResponse {}))
    }

    async fn record_pulse(
        &self,
        request: Request<RecordPulseRequest>,
    ) -> Reply<RecordPulseResponse> {
        let gateway_id = id::of_request(&request.get_ref().gateway_id)?;
        self.store.record_pulse(gateway_id, Role::Gateway, self.games.now()).await?;
        Ok(Response::new(RecordPulseResponse { time: self.games.now().field() }))
    }
}
