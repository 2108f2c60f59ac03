//! What matchmaking asks of other services.

use std::time::Duration;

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
use moka::sync::Cache;
use tokio::time::timeout;

const RATING_TIMEOUT: Duration = Duration::from_millis(500);
const MAX_TERMS: u64 = 1000;
/// The default draw rules are a setting of the game service, which may be restarted with another.
const TERMS_KEPT: Duration = Duration::from_secs(2);
/// Fair colours look back over this many games.
const RECENT_GAMES: u32 = 10;

pub(crate) struct Clients {
    game: Peer<GameServiceClient<Link>>,
    rating: Peer<RatingServiceClient<Link>>,
    account: Peer<AccountServiceClient<Link>>,
    /// What game has lately made of terms that begin from the usual position.
    checked_terms: Cache<Terms, damka_game::Terms>,
}

impl Clients {
    pub(crate) fn new(peers: &Peers) -> Self {
        Self {
            game: Peer::new(peers.of("game"), GameServiceClient::new),
            rating: Peer::new(peers.of("rating"), RatingServiceClient::new),
            account: Peer::new(peers.of("account"), AccountServiceClient::new),
            checked_terms: Cache::builder()
                .max_capacity(MAX_TERMS)
                .time_to_live(TERMS_KEPT)
                .build(),
        }
    }

    pub(crate) async fn check_terms(
        &self,
        user_id: &UserId,
        terms: Option<Terms>,
    ) -> Result<damka_game::Terms> {
        let usual = terms.clone().filter(|terms| terms.fen.is_none() && terms.board.is_none());
        if let Some(checked) = usual.as_ref().and_then(|terms| self.checked_terms.get(terms)) {
            return Ok(checked);
        }
        let request = game::CheckTermsRequest { terms, user_id: user_id.into() };
        let checked: damka_game::Terms =
            call!(self.game, check_terms(request)).await?.terms.required()?.typed()?;
        if let Some(terms) = usual {
            self.checked_terms.insert(terms, checked.clone());
        }
        Ok(checked)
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

    /// The rating to play on these terms by, and whether it is provisional. It is the speed's once
    /// that is not. Returns `None` while the rating service is down, so that people can still play.
    pub(crate) async fn rating(
        &self,
        user_id: &UserId,
        terms: &damka_game::Terms,
    ) -> Option<(i32, bool)> {
        let request = BatchGetStandingsRequest {
            user_ids: vec![user_id.into()],
            variants: vec![terms.variant.to_string()],
        };
        let answer = timeout(RATING_TIMEOUT, call!(self.rating, batch_get_standings(request)))
            .await
            .ok()?
            .ok()?;
        let Some(overall) = answer.standings.first() else {
            return Some((answer.initial_rating, true));
        };
        let own =
            terms.time_control.speed().and_then(|speed| overall.speeds.get(&speed.to_string()));
        Some(
            own.filter(|own| !own.provisional)
                .map_or((overall.rating, overall.provisional), |own| (own.rating, false)),
        )
    }

    pub(crate) async fn correspondence_games(&self, user_id: &UserId) -> Result<u64> {
        let request = game::CountCorrespondenceGamesRequest { user_id: user_id.into() };
        Ok(call!(self.game, count_correspondence_games(request)).await?.count)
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
