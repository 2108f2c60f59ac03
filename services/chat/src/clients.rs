//! What chat asks of other services.

use damka_proto::{
    account::v1::{
        Access, GetAccessRequest, RestrictUserRequest, account_service_client::AccountServiceClient,
    },
    game::v1::{GetGameRequest, game_service_client::GameServiceClient},
};
use damka_runtime::{Caller, Error, Link, Peer, Result, call};

use crate::Peers;

#[derive(Clone)]
pub(crate) struct Clients {
    game: Peer<GameServiceClient<Link>>,
    account: Peer<AccountServiceClient<Link>>,
}

impl Clients {
    pub(crate) fn new(Peers { account, game }: &Peers) -> Self {
        Self {
            game: Peer::new(game, GameServiceClient::new),
            account: Peer::new(account, AccountServiceClient::new),
        }
    }

    pub(crate) async fn is_player(&self, user_id: &str, game_id: &str) -> Result<bool> {
        let request = GetGameRequest { game_id: game_id.to_owned() };
        let game = call!(self.game, get_game(request), game_id).await?.game;
        Ok(game.is_some_and(|game| game.seats_user(user_id)))
    }

    /// Asked afresh each time, so that a mute or child mode holds from the moment that it is set.
    pub(crate) async fn access(&self, user_id: &str) -> Result<Access> {
        let request = GetAccessRequest { user_id: user_id.to_owned() };
        Ok(call!(self.account, get_access(request)).await?.access.unwrap_or_default())
    }

    pub(crate) async fn check_moderator(&self, caller: &Caller) -> Result<()> {
        self.access(&caller.id).await?.moderator.then_some(()).ok_or_else(Error::moderators_only)
    }

    pub(crate) async fn restrict(&self, request: RestrictUserRequest) -> Result<()> {
        call!(self.account, restrict_user(request)).await.map(drop)
    }
}
