//! Whom a user keeps away.

use std::time::Duration;

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{List, Paging, User};
use damka_proto::{account::v1 as pb, matchmaking::v1::SeparateUsersRequest};
use damka_runtime::call;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway, Shared},
    http::extract::{Path, Query},
};

const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_blacklist))
        .routes(routes!(add_to_blacklist, remove_from_blacklist))
}

/// Your blacklist, the latest first.
#[utoipa::path(
    get, path = "/me/blacklist", tag = "users", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of it", body = List<User>)),
)]
pub(super) async fn list_blacklist(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<User>>> {
    let request = pb::ListBlacklistRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.account, list_blacklist(request)).await?;
    let users = gateway.names.of(page.user_ids.iter().map(String::as_str).collect()).await;
    Ok(Json(List::new(page.user_ids.iter().map(|id| users.user(id)), page.next_page_token)))
}

/// Put a player on your blacklist.
///
/// Neither of you can then invite, play or write to the other, or see the other's table chat and
/// lobby challenges. Invitations and any friendship between you end, and
/// their guest book entries are hidden from you.
#[utoipa::path(
    put, path = "/me/blacklist/{name}", tag = "users", params(("name" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "They are on it")),
)]
async fn add_to_blacklist(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update_blacklist(&gateway, me, name, true).await
}

/// Take a player off your blacklist.
#[utoipa::path(
    delete, path = "/me/blacklist/{name}", tag = "users", params(("name" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "They are not on it")),
)]
async fn remove_from_blacklist(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update_blacklist(&gateway, me, name, false).await
}

async fn update_blacklist(
    gateway: &Gateway,
    me: Identity,
    name: String,
    listed: bool,
) -> Answer<StatusCode> {
    let request = pb::UpdateBlacklistRequest { caller: me.caller.field(), name, listed };
    let other_id = call!(gateway.account, update_blacklist(request)).await?.user_id;
    gateway.access.follow_now().await;
    if listed {
        // Blocking must work while matchmaking is away. An invitation that is left open then is
        // listed for its receiver no more, and can't be accepted.
        let request = SeparateUsersRequest { caller: me.caller.field(), other_id };
        tokio::time::timeout(PATIENCE, call!(gateway.matchmaking, separate_users(request)))
            .await
            .ok();
    }
    Ok(StatusCode::NO_CONTENT)
}
