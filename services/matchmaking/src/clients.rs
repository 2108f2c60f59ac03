//! What matchmaking asks of other services.

use damka_proto::{
    account::v1::{self as account, account_service_client::AccountServiceClient},
    game::v1::{self as game, game_service_client::GameServiceClient},
    rating::v1::{BatchGetStandingsRequest, rating_service_client::RatingServiceClient},
    types::v1::Terms,
};
use damka_rules::Side;
use damka_runtime::{Link, Peer, Peers, Required, Result, call};
use damka_types::{GameId, UserId, VariantId};
use damka_wire::IntoTyped;
use tokio::time::timeout;

const RATING_TIMEOUT: std::time::Duration = std::time::Duration::from_millis(500);
/// Fair colours look back over this many games.
const RECENT_GAMES: u32 = 10;

pub(crate) struct Clients {
    game: Peer<GameServiceClient<Link>>,
    rating: Peer<RatingServiceClient<Link>>,
    account: Peer<AccountServiceClient<Link>>,
}

impl Clients {
    pub(crate) fn new(peers: &Peers) -> Self {
        Self {
            game: Peer::new(peers.of("game"), GameServiceClient::new),
            rating: Peer::new(peers.of("rating"), RatingServiceClient::new),
            account: Peer::new(peers.of("account"), AccountServiceClient::new),
        }
    }

    pub(crate) async fn check_terms(
        &self,
        user_id: &UserId,
        terms: Option<Terms>,
    ) -> Result<damka_game::Terms> {
        let user_id = user_id.into();
        call!(self.game, check_terms(game::CheckTermsRequest { terms, user_id }))
            .await?
            .terms
            .required()?
            .typed()
    }

    /// A single game goes to the replica that its moves will.
    pub(crate) async fn create_games(&self, games: Vec<game::NewGame>) -> Result<Vec<game::Game>> {
        let first_id = games.first().required()?.game_id.clone();
        let request = game::BatchCreateGamesRequest { games };
        Ok(call!(self.game, batch_create_games(request), &first_id).await?.games)
    }

    pub(crate) async fn game(&self, game_id: &GameId) -> Result<game::Game> {
        let request = game::GetGameRequest { game_id: game_id.into() };
        call!(self.game, get_game(request), game_id).await?.game.required()
    }

    /// How many more of the user's recent games in the variant were on this side than not.
    pub(crate) async fn surplus(
        &self,
        user_id: &UserId,
        variant: &VariantId,
        side: Side,
    ) -> Result<i32> {
        let request = game::ListHistoryRequest {
            user_id: user_id.into(),
            variant: Some(variant.into()),
            page_size: RECENT_GAMES,
            ..Default::default()
        };
        let recent = call!(self.game, list_history(request)).await?.games;
        Ok(recent.iter().map(|game| if game.side == side.as_str() { 1 } else { -1 }).sum())
    }

    /// Returns `None` while the rating service is down, so that people can still play.
    pub(crate) async fn rating(&self, user_id: &UserId, variant: &VariantId) -> Option<i32> {
        let request = BatchGetStandingsRequest {
            user_ids: vec![user_id.into()],
            variants: vec![variant.into()],
        };
        let answer = timeout(RATING_TIMEOUT, call!(self.rating, batch_get_standings(request)))
            .await
            .ok()?
            .ok()?;
        Some(answer.standings.first().map_or(answer.initial_rating, |standing| standing.rating))
    }

    pub(crate) async fn is_registered(&self, user_id: &UserId) -> Result<bool> {
        let request = account::BatchGetUsersRequest { user_ids: vec![user_id.into()] };
        Ok(call!(self.account, batch_get_users(request))
            .await?
            .users
            .iter()
            .any(|user| user.registered))
    }

    pub(crate) async fn user_id(&self, name: String) -> Result<UserId> {
        let found = call!(self.account, lookup_user(account::LookupUserRequest { name })).await?;
        Ok(found.user.required()?.id.into())
    }

    pub(crate) async fn contact(
        &self,
        from: &UserId,
        to: &UserId,
    ) -> Result<account::CheckContactResponse> {
        let request =
            account::CheckContactRequest { from_user_id: from.into(), to_user_id: to.into() };
        call!(self.account, check_contact(request)).await
    }
}
