//! Friends, and the score against another player.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{
    Friend, FriendRequest, Friendship, FriendshipStatus, List, NewFriend, Paging, Score,
};
use damka_proto::{
    account::v1::UpdateFriendshipRequest,
    game::v1::{GetScoreRequest, GetScoreResponse},
};
use damka_runtime::call;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rate, Rates, Sender},
    },
    gateway::{Answer, Shared},
    http::extract::{Body, Path, Query},
    operations::friends,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_friends))
        .routes(routes!(list_friend_requests))
        .routes(routes!(add_friend, remove_friend))
        .routes(routes!(get_score))
}

/// Your friends, the latest first.
#[utoipa::path(
    get, path = "/me/friends", tag = "users", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Friend>)),
)]
pub(super) async fn list_friends(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Friend>>> {
    Ok(Json(friends::friends(&gateway, &me.caller, page).await?))
}

/// The open requests for friendship from you and to you, the latest first.
#[utoipa::path(
    get, path = "/me/friend-requests", tag = "users", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<FriendRequest>)),
)]
pub(super) async fn list_friend_requests(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<FriendRequest>>> {
    Ok(Json(friends::requests(&gateway, &me.caller, page).await?))
}

/// Ask a player to be your friend, or accept their request.
///
/// Both need an account. In child mode it takes the parent's PIN.
#[utoipa::path(
    put, path = "/me/friends/{name}", tag = "users", params(("name" = String, Path)), request_body = Option<NewFriend>, security(("token" = [])),
    responses((status = OK, description = "How it stands", body = Friendship)),
)]
async fn add_friend(
    State(gateway): Shared,
    me: Identity,
    sender: Sender,
    Path(name): Path<String>,
    Body(NewFriend { pin }): Body<NewFriend>,
) -> Answer<Json<Friendship>> {
    gateway.limits.check(Rate::Friendships, &me)?;
    if pin.is_some() {
        gateway.limits.check_sender(Rates::PASSWORDS, &sender)?;
    }
    let request = UpdateFriendshipRequest { caller: me.caller.field(), name, wanted: true, pin };
    let status = match call!(gateway.account.patient(), update_friendship(request)).await?.friends {
        true => FriendshipStatus::Friends,
        false => FriendshipStatus::Asked,
    };
    Ok(Json(Friendship { status }))
}

/// Remove a friend, withdraw your request, or decline theirs.
#[utoipa::path(
    delete, path = "/me/friends/{name}", tag = "users", params(("name" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "You are not friends")),
)]
async fn remove_friend(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    let request =
        UpdateFriendshipRequest { caller: me.caller.field(), name, wanted: false, pin: None };
    call!(gateway.account, update_friendship(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Your wins, losses and draws against a player, in games for two.
#[utoipa::path(
    get, path = "/me/scores/{name}", tag = "history", params(("name" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "The score", body = Score)),
)]
async fn get_score(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<Json<Score>> {
    gateway.limits.check(Rate::Searches, &me)?;
    let request = GetScoreRequest {
        user_id: me.caller.id.into(),
        other_id: gateway.user_named(name).await?.id,
    };
    let GetScoreResponse { wins, losses, draws } = call!(gateway.game, get_score(request)).await?;
    Ok(Json(Score { wins, losses, draws }))
}
