//! The service's gRPC methods, which convert between its messages and its own types.

mod play;

use std::{collections::HashSet, sync::Arc};

use damka_game::{GameResult, Setup, Terms};
use damka_proto::{
    game::v1::{game_service_server::GameService, *},
    types::v1 as types,
};
use damka_rules::DrawRules;
use damka_runtime::{
    Caller, Context, Error, Page, Required, Result, Timestamp, blocking, check_batch, id,
    server::Reply,
};
use damka_types::{GameId, Refusal, UserId, VariantId};
use damka_wire::{IntoProto, IntoTyped};
use futures::{
    future::{join_all, try_join_all},
    stream::BoxStream,
};
use tonic::{Request, Response, Status, Streaming};

use crate::{
    advice::Advice, computer::Computer, handover, history::Filter, holidays::Holidays,
    live_games::Games, move_times, notes, role::Role, store::Store, uploads, view,
};

pub(crate) struct Grpc {
    pub(crate) context: Context,
    pub(crate) games: Arc<Games>,
    pub(crate) advice: Advice,
    pub(crate) computer: Computer,
    pub(crate) store: Store,
    pub(crate) draw_rules: DrawRules,
}

const MAX_NEW_GAMES: usize = 500;

impl Grpc {
    async fn terms(&self, payer: &str, terms: Option<types::Terms>) -> Result<Terms> {
        let terms = terms.required()?;
        self.games.meter.run(payer, || damka_wire::check_terms(&terms, self.draw_rules)).await
    }

    async fn setup(&self, game: NewGame) -> Result<(GameId, Setup)> {
        let NewGame {
            game_id,
            terms,
            seats,
            unrated_reason,
            by_link,
            origin,
            unlisted,
            first_move_s,
        } = game;
        // The terms were paid for with their challenge or the like, and must not be refused now.
        let terms = self.terms(&game_id, terms).await?;
        let seats: Vec<_> = seats.typed()?;
        let setup =
            Setup::new(terms, &seats, origin.required()?.typed()?, unrated_reason.typed()?)?;
        Ok((game_id.into(), Setup { by_link, unlisted, first_move_s, ..setup }))
    }
}

#[tonic::async_trait]
impl GameService for Grpc {
    type PlayStream = BoxStream<'static, Result<PlayResponse, Status>>;

    async fn check_terms(&self, request: Request<CheckTermsRequest>) -> Reply<CheckTermsResponse> {
        let CheckTermsRequest { terms, user_id } = request.into_inner();
        let terms = self.terms(&user_id, terms).await?;
        Ok(Response::new(CheckTermsResponse { terms: Some(terms.into_proto()) }))
    }

    async fn batch_create_games(
        &self,
        request: Request<BatchCreateGamesRequest>,
    ) -> Reply<BatchCreateGamesResponse> {
        let BatchCreateGamesRequest { games } = request.into_inner();
        if games.len() > MAX_NEW_GAMES || !games.iter().all(|game| id::is_valid(&game.game_id)) {
            return Err(Error::from(Refusal::InvalidBatch { max: MAX_NEW_GAMES }).into());
        }
        let setups = try_join_all(games.into_iter().map(|game| self.setup(game))).await?;
        // None is cancelled for another's failure, or a game could be stored and not announced.
        let create = |(id, setup)| async move { self.games.create(&id, setup).await };
        let games =
            join_all(setups.into_iter().map(create)).await.into_iter().collect::<Result<_>>()?;
        Ok(Response::new(BatchCreateGamesResponse { games }))
    }

    async fn create_solo_game(
        &self,
        request: Request<CreateSoloGameRequest>,
    ) -> Reply<CreateSoloGameResponse> {
        let CreateSoloGameRequest { game_id, caller, terms, side, computer_level } =
            request.into_inner();
        let caller = Caller::required(caller)?;
        let terms = self.terms(&caller.id, terms).await?;
        let own =
            damka_wire::own_side(terms.rules().map_err(Error::from)?.sides(), side.as_deref())?;
        let setup =
            Setup::solo(terms, &caller.id, own, computer_level.typed()?).map_err(Error::from)?;
        let game = self
            .games
            .create(&game_id.into(), Setup { unlisted: caller.unlisted, ..setup })
            .await?;
        Ok(Response::new(CreateSoloGameResponse { game: Some(game) }))
    }

    async fn upload_game(&self, request: Request<UploadGameRequest>) -> Reply<UploadGameResponse> {
        let UploadGameRequest { caller, record } = request.into_inner();
        let game = uploads::store(&self.games, &Caller::required(caller)?, &record).await?;
        Ok(Response::new(UploadGameResponse { game: Some(game) }))
    }

    async fn export_pdn(&self, request: Request<ExportPdnRequest>) -> Reply<ExportPdnResponse> {
        let ExportPdnRequest { game_id, names, bot_ids, event, round } = request.into_inner();
        let game = self.games.read(&game_id.into(), |game, _| game.clone()).await?;
        // A seat may have been handed over since the names were looked up. PDN has a mark for that.
        let name_of = |id: &UserId| names.get(id.as_str()).map_or("?", String::as_str).to_owned();
        let is_bot = |id: &UserId| bot_ids.contains(&id.into());
        // A game may have thousands of plies.
        let pdn = blocking(|| {
            let mut record = game.to_record(name_of, is_bot);
            for (tag, value) in [("Event", event), ("Round", round)] {
                value.iter().for_each(|value| record.set_tag(tag, value));
            }
            record.to_string()
        });
        Ok(Response::new(ExportPdnResponse { pdn }))
    }

    async fn list_finished_game_ids(
        &self,
        request: Request<ListFinishedGameIdsRequest>,
    ) -> Reply<ListFinishedGameIdsResponse> {
        let game_ids = self.store.finished_ids(&request.into_inner().after_game_id).await?;
        Ok(Response::new(ListFinishedGameIdsResponse { game_ids }))
    }

    async fn get_move_times(
        &self,
        request: Request<GetMoveTimesRequest>,
    ) -> Reply<GetMoveTimesResponse> {
        let game_id = request.into_inner().game_id;
        check_batch(std::slice::from_ref(&game_id))?;
        Ok(Response::new(move_times::of(&self.store.logs.entries(&game_id.into(), 0).await?)))
    }

    async fn get_activity(&self, _: Request<GetActivityRequest>) -> Reply<GetActivityResponse> {
        Ok(Response::new(self.games.activity.read().await?))
    }

    async fn get_game(&self, request: Request<GetGameRequest>) -> Reply<GetGameResponse> {
        let game = self.games.read(&request.into_inner().game_id.into(), view::snapshot).await?;
        Ok(Response::new(GetGameResponse { game: Some(game) }))
    }

    async fn play(&self, request: Request<Streaming<PlayRequest>>) -> Reply<Self::PlayStream> {
        Ok(Response::new(play::serve(&self.context, &self.games, request.into_inner())))
    }

    async fn get_hint(&self, request: Request<GetHintRequest>) -> Reply<GetHintResponse> {
        let GetHintRequest { caller, game_id } = request.into_inner();
        let user_id = Caller::required(caller)?.id;
        Ok(Response::new(self.computer.hint(&game_id.into(), &user_id).await?))
    }

    async fn check_advice(
        &self,
        request: Request<CheckAdviceRequest>,
    ) -> Reply<CheckAdviceResponse> {
        let CheckAdviceRequest { user_id, variant, position_hashes } = request.into_inner();
        let guarded_hashes =
            self.advice.check(&user_id.into(), &variant.into(), &position_hashes).await?;
        Ok(Response::new(CheckAdviceResponse { guarded_hashes }))
    }

    async fn list_updates(
        &self,
        request: Request<ListUpdatesRequest>,
    ) -> Reply<ListUpdatesResponse> {
        let ListUpdatesRequest { game_id, after_seq, after_stamp } = request.into_inner();
        let updates =
            self.games.updates(&game_id.into(), after_seq, after_stamp.map(Timestamp)).await?;
        Ok(Response::new(ListUpdatesResponse { updates }))
    }

    async fn batch_get_heads(
        &self,
        request: Request<BatchGetHeadsRequest>,
    ) -> Reply<BatchGetHeadsResponse> {
        let game_ids = request.into_inner().game_ids;
        check_batch(&game_ids)?;
        let game_ids = Vec::from_iter(game_ids.into_iter().map(GameId::from));
        Ok(Response::new(BatchGetHeadsResponse { heads: self.store.logs.heads(&game_ids).await? }))
    }

    async fn list_live_games(
        &self,
        request: Request<ListLiveGamesRequest>,
    ) -> Reply<ListLiveGamesResponse> {
        let ListLiveGamesRequest { user_id, variant, page_size, page_token, with_unlisted } =
            request.into_inner();
        let page = Page::new(page_size, &page_token)?;
        let (user_id, variant) = (user_id.map(UserId::from), variant.map(VariantId::from));
        let page =
            self.store.live_games(user_id.as_ref(), with_unlisted, variant.as_ref(), &page).await?;
        let games = self.games.read_each(&page.items, view::snapshot).await?;
        Ok(Response::new(ListLiveGamesResponse { games, next_page_token: page.next }))
    }

    async fn list_history(
        &self,
        request: Request<ListHistoryRequest>,
    ) -> Reply<ListHistoryResponse> {
        let request = request.into_inner();
        let filter =
            Filter::new(request.variant.map(Into::into), request.result, request.favourite)?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let page =
            self.store.history(&request.user_id.into(), filter, &page).await?.map(Into::into);
        Ok(Response::new(ListHistoryResponse { games: page.items, next_page_token: page.next }))
    }

    async fn update_favourite(
        &self,
        request: Request<UpdateFavouriteRequest>,
    ) -> Reply<UpdateFavouriteResponse> {
        let UpdateFavouriteRequest { caller, game_id, favourite } = request.into_inner();
        self.store.set_favourite(&Caller::required(caller)?.id, &game_id.into(), favourite).await?;
        Ok(Response::new(UpdateFavouriteResponse {}))
    }

    async fn hand_over_games(
        &self,
        request: Request<HandOverGamesRequest>,
    ) -> Reply<HandOverGamesResponse> {
        let HandOverGamesRequest { guest_id, account_id } = request.into_inner();
        check_batch(&[guest_id.clone(), account_id.clone()])?;
        handover::hand_over(&self.games, &self.store, &guest_id.into(), &account_id.into()).await?;
        Ok(Response::new(HandOverGamesResponse {}))
    }

    async fn record_pulse(
        &self,
        request: Request<RecordPulseRequest>,
    ) -> Reply<RecordPulseResponse> {
        let RecordPulseRequest { gateway_id, changes } = request.into_inner();
        let (gateway_id, now) = (id::of_request(&gateway_id)?, self.games.now());
        self.store.record_pulse(gateway_id, Role::Gateway, now).await?;
        for changes in changes {
            check_batch(&changes.arrived_ids).and(check_batch(&changes.left_ids))?;
            self.store.change_connections(gateway_id, changes, now).await?;
        }
        Ok(Response::new(RecordPulseResponse { time: self.games.now().field() }))
    }

    async fn batch_get_playing(
        &self,
        request: Request<BatchGetPlayingRequest>,
    ) -> Reply<BatchGetPlayingResponse> {
        let user_ids = request.into_inner().user_ids;
        check_batch(&user_ids)?;
        Ok(Response::new(BatchGetPlayingResponse {
            game_ids: self.store.playing(&user_ids).await?,
        }))
    }

    async fn count_correspondence_games(
        &self,
        request: Request<CountCorrespondenceGamesRequest>,
    ) -> Reply<CountCorrespondenceGamesResponse> {
        let user_id = request.into_inner().user_id.into();
        let seats = self.store.correspondents(&user_id).await?;
        let count = seats.iter().filter(|id| **id == user_id).count() as u64;
        Ok(Response::new(CountCorrespondenceGamesResponse { count }))
    }

    async fn get_score(&self, request: Request<GetScoreRequest>) -> Reply<GetScoreResponse> {
        let GetScoreRequest { user_id, other_id } = request.into_inner();
        check_batch(std::slice::from_ref(&other_id))?;
        if user_id == other_id {
            return Ok(Response::new(GetScoreResponse::default()));
        }
        let counts = self.store.score(&user_id.into(), &other_id.into()).await?;
        let count =
            |result: GameResult| counts.get(&result.to_string()).map_or(0, |games| *games as u32);
        let [wins, losses, draws] =
            [GameResult::Win, GameResult::Loss, GameResult::Draw].map(count);
        Ok(Response::new(GetScoreResponse { wins, losses, draws }))
    }

    async fn get_notes(&self, request: Request<GetNotesRequest>) -> Reply<GetNotesResponse> {
        let GetNotesRequest { caller, game_id } = request.into_inner();
        let (user_id, game_id) = (Caller::required(caller)?.id, game_id.into());
        let notes = notes::read(&self.games, &self.store, &game_id, &user_id).await?;
        Ok(Response::new(GetNotesResponse { notes: Some(notes.show(&game_id)) }))
    }

    async fn update_notes(
        &self,
        request: Request<UpdateNotesRequest>,
    ) -> Reply<UpdateNotesResponse> {
        let UpdateNotesRequest { caller, game_id, text, conditional_moves } = request.into_inner();
        let (user_id, game_id) = (Caller::required(caller)?.id, game_id.into());
        let Self { games, store, .. } = self;
        if let Some(text) = text {
            notes::write_text(games, store, &game_id, &user_id, &text).await?;
        }
        if let Some(moves) = conditional_moves.typed()? {
            notes::write_conditional_moves(games, store, &game_id, &user_id, &moves).await?;
        }
        let notes = notes::read(games, store, &game_id, &user_id).await?;
        Ok(Response::new(UpdateNotesResponse { notes: Some(notes.show(&game_id)) }))
    }

    async fn list_notes(&self, request: Request<ListNotesRequest>) -> Reply<ListNotesResponse> {
        let ListNotesRequest { caller, page_size, page_token } = request.into_inner();
        let (user_id, page) = (Caller::required(caller)?.id, Page::new(page_size, &page_token)?);
        let page = self.store.all_notes(&user_id, &page).await?.map(|(id, notes)| notes.show(&id));
        Ok(Response::new(ListNotesResponse { notes: page.items, next_page_token: page.next }))
    }

    async fn get_holiday(&self, request: Request<GetHolidayRequest>) -> Reply<GetHolidayResponse> {
        let user_id = Caller::required(request.into_inner().caller)?.id;
        let holidays = Holidays::of(&self.store, &user_id).await?;
        let holiday = Some(holidays.show(self.games.now()));
        Ok(Response::new(GetHolidayResponse { holiday, taken: holidays.taken() }))
    }

    async fn update_holiday(
        &self,
        request: Request<UpdateHolidayRequest>,
    ) -> Reply<UpdateHolidayResponse> {
        let UpdateHolidayRequest { caller, days } = request.into_inner();
        let (caller, store, now) = (Caller::required(caller)?, &self.store, self.games.now());
        // A guest's games may pass to an account, which would be charged for the guest's holiday.
        if !caller.registered {
            return Err(Error::from(Refusal::RegistrationRequired).into());
        }
        match days {
            Some(days) => {
                Holidays::of(store, &caller.id).await?.begin(store, &caller.id, days, now).await?
            }
            None => store.end_holiday(&caller.id, now).await?,
        }
        let players: HashSet<_> = store.correspondents(&caller.id).await?.into_iter().collect();
        players.iter().for_each(|user_id| self.games.announce_to(user_id));
        let holiday = Holidays::of(store, &caller.id).await?.show(now);
        Ok(Response::new(UpdateHolidayResponse { holiday: Some(holiday) }))
    }
}
