//! What chat asks of other services.

use damka_api::ClubRole;
use damka_proto::{
    account::v1::{
        Access, BatchGetUsersRequest, GetAccessRequest, RestrictUserRequest,
        account_service_client::AccountServiceClient,
    },
    arbiter::v1::{CloseCaseRequest, arbiter_service_client::ArbiterServiceClient},
    club::v1::{
        GetMembershipRequest, ListMemberIdsRequest, club_service_client::ClubServiceClient,
    },
    game::v1::{Game, GetGameRequest, game_service_client::GameServiceClient},
    tournament::v1::{
        GetInvolvementRequest, GetInvolvementResponse,
        tournament_service_client::TournamentServiceClient,
    },
};
use damka_runtime::{Caller, Error, Link, Peer, Peers, Required, Result, call};
use damka_types::{ClubId, GameId, Refusal, TournamentId, UserId};
use damka_wire::IntoTyped;

#[derive(Clone)]
pub(crate) struct Clients {
    game: Peer<GameServiceClient<Link>>,
    account: Peer<AccountServiceClient<Link>>,
    arbiter: Peer<ArbiterServiceClient<Link>>,
    club: Peer<ClubServiceClient<Link>>,
    tournament: Peer<TournamentServiceClient<Link>>,
}

impl Clients {
    pub(crate) fn new(peers: &Peers) -> Self {
        Self {
            game: Peer::new(peers.of("game"), GameServiceClient::new),
            account: Peer::new(peers.of("account"), AccountServiceClient::new),
            arbiter: Peer::new(peers.of("arbiter"), ArbiterServiceClient::new),
            club: Peer::new(peers.of("club"), ClubServiceClient::new),
            tournament: Peer::new(peers.of("tournament"), TournamentServiceClient::new),
        }
    }

    pub(crate) async fn game(&self, game_id: &GameId) -> Result<Game> {
        let request = GetGameRequest { game_id: game_id.into() };
        call!(self.game, get_game(request), game_id).await?.game.required()
    }

    pub(crate) async fn involvement(
        &self,
        id: &TournamentId,
        user_id: &UserId,
    ) -> Result<GetInvolvementResponse> {
        let request = GetInvolvementRequest { tournament_id: id.into(), user_id: user_id.into() };
        call!(self.tournament, get_involvement(request), id).await
    }

    /// Returns the user's role in a club, and whether a parent has approved it.
    pub(crate) async fn membership(
        &self,
        club_id: &str,
        user_id: &UserId,
    ) -> Result<(Option<ClubRole>, bool)> {
        let request = GetMembershipRequest { club_id: club_id.to_owned(), user_id: user_id.into() };
        let membership = call!(self.club, get_membership(request)).await?;
        Ok((membership.role.typed()?, membership.approved))
    }

    pub(crate) async fn members(&self, club_id: &ClubId) -> Result<Vec<UserId>> {
        let request = ListMemberIdsRequest { club_id: club_id.into(), admins_only: false };
        Ok(call!(self.club, list_member_ids(request))
            .await?
            .user_ids
            .into_iter()
            .map(Into::into)
            .collect())
    }

    pub(crate) async fn are_registered(&self, user_ids: Vec<UserId>) -> Result<bool> {
        let user_ids = user_ids.into_iter().map(Into::into).collect();
        let request = BatchGetUsersRequest { user_ids };
        let users = call!(self.account, batch_get_users(request)).await?.users;
        Ok(users.iter().all(|user| user.registered))
    }

    /// Access is never cached, so that a mute or child mode holds from the moment that it is set.
    pub(crate) async fn access(&self, user_id: &UserId) -> Result<Access> {
        let request = GetAccessRequest { user_id: user_id.into() };
        call!(self.account, get_access(request)).await?.access.required()
    }

    /// It is narrower than the user's own at a browser that is in child mode.
    pub(crate) async fn access_of(&self, caller: &Caller) -> Result<Access> {
        Ok(self.access(&caller.id).await?.of_session(&caller.session_id))
    }

    pub(crate) async fn check_moderator(&self, caller: &Caller) -> Result<()> {
        self.access_of(caller)
            .await?
            .moderator
            .then_some(())
            .ok_or_else(|| Error::from(Refusal::ModeratorsOnly))
    }

    pub(crate) async fn close_case(&self, caller: &Caller, user_id: &str) -> Result<()> {
        let request = CloseCaseRequest { caller: caller.field(), user_id: user_id.to_owned() };
        call!(self.arbiter, close_case(request)).await.map(drop)
    }

    pub(crate) async fn restrict(&self, request: RestrictUserRequest) -> Result<()> {
        call!(self.account, restrict_user(request)).await.map(drop)
    }
}
