//! What the arbiter asks of other services.

use damka_fair_play::{LINES, NODES};
use damka_proto::{
    account::v1::{Access, GetAccessRequest, account_service_client::AccountServiceClient},
    engine::v1::{AnalyseRequest, Line, engine_service_client::EngineServiceClient},
    game::v1::{self as game, game_service_client::GameServiceClient},
    rating::v1::{BatchGetStandingsRequest, rating_service_client::RatingServiceClient},
    types::v1 as types,
};
use damka_rules::Game;
use damka_runtime::{Caller, Link, Peer, Peers, Required, Result, call};
use damka_types::Refusal;

#[derive(Clone)]
pub(crate) struct Clients {
    account: Peer<AccountServiceClient<Link>>,
    engine: Peer<EngineServiceClient<Link>>,
    game: Peer<GameServiceClient<Link>>,
    rating: Peer<RatingServiceClient<Link>>,
}

impl Clients {
    pub(crate) fn new(peers: &Peers) -> Self {
        Self {
            account: Peer::new(peers.of("account"), AccountServiceClient::new),
            engine: Peer::new(peers.of("engine"), EngineServiceClient::new).patient(),
            game: Peer::new(peers.of("game"), GameServiceClient::new),
            rating: Peer::new(peers.of("rating"), RatingServiceClient::new),
        }
    }

    pub(crate) async fn access(&self, user_id: &str) -> Result<Access> {
        let request = GetAccessRequest { user_id: user_id.to_owned() };
        call!(self.account, get_access(request)).await?.access.required()
    }

    pub(crate) async fn check_moderator(&self, caller: Option<types::Caller>) -> Result<()> {
        let caller = Caller::in_person(caller)?;
        let moderates = caller.moderates(&self.access(&caller.id).await?);
        if moderates { Ok(()) } else { Err(Refusal::ModeratorsOnly.into()) }
    }

    pub(crate) async fn game(&self, id: &str) -> Result<(game::Game, game::GetMoveTimesResponse)> {
        let request = game::GetGameRequest { game_id: id.to_owned() };
        let game = call!(self.game, get_game(request), id).await?.game.required()?;
        let request = game::GetMoveTimesRequest { game_id: id.to_owned() };
        Ok((game, call!(self.game, get_move_times(request), id).await?))
    }

    /// The best moves at the end of a game so far, the best first.
    pub(crate) async fn lines(&self, game: &Game) -> Result<Vec<Line>> {
        let (terms, moves) = damka_wire::question(game);
        let request = AnalyseRequest {
            terms: Some(terms),
            moves,
            lines: LINES,
            nodes: NODES,
            idle: true,
            ..Default::default()
        };
        Ok(call!(self.engine, analyse(request)).await?.lines)
    }

    pub(crate) async fn rating(&self, user_id: &str, variant: &str) -> Result<i32> {
        let request = BatchGetStandingsRequest {
            user_ids: vec![user_id.to_owned()],
            variants: vec![variant.to_owned()],
        };
        let found = call!(self.rating, batch_get_standings(request)).await?;
        Ok(found.standings.first().map_or(found.initial_rating, |standing| standing.rating))
    }
}
