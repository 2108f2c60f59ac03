//! Profiles, and who is online.

use axum::{Json, extract::State};
use damka_api::{List, Online, Profile, User};
use damka_proto::account::v1::{LookupUserRequest, SearchUsersRequest};
use damka_runtime::{Required, Timestamp, call};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{Routes, profile};
use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::{Answer, Shared},
    http::{
        cookies::Browser,
        extract::{Path, Query},
    },
    names::Directory,
    operations::{users, users::MAX_ONLINE},
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(search_users))
        .routes(routes!(get_user))
        .routes(routes!(list_online))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Most {
    /// How many to name: 100 at most.
    limit: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// The beginning of a name.
    #[param(min_length = 2, max_length = 40)]
    search: String,
}

/// Find a player by name.
///
/// A child is found, and finds others, only by a whole name or alias.
#[utoipa::path(
    get, path = "/users", tag = "users", params(Search), security(("token" = [])),
    responses((status = OK, description = "Up to 20 accounts", body = List<User>)),
)]
async fn search_users(
    State(gateway): Shared,
    me: Identity,
    Query(Search { search }): Query<Search>,
) -> Answer<Json<List<User>>> {
    gateway.limits.check(Rate::Searches, &me)?;
    let request = SearchUsersRequest {
        text: search,
        whole_name: gateway.viewer(&me.caller).is_child().await,
    };
    let found = call!(gateway.account, search_users(request)).await?.users;
    let users = Directory::new(found.clone()).await;
    Ok(Json(List::whole(found.iter().map(|user| users.user(&user.id)))))
}

/// A player's profile and ratings.
#[utoipa::path(
    get, path = "/users/{name}", tag = "users", params(("name" = String, Path)),
    security((), ("token" = [])),
    responses((status = OK, description = "The profile", body = Profile)),
)]
async fn get_user(
    State(gateway): Shared,
    me: Option<Identity>,
    browser: Browser,
    Path(name): Path<String>,
) -> Answer<Json<Profile>> {
    let found = call!(gateway.account, lookup_user(LookupUserRequest { name })).await?;
    let user = found.user.required()?;
    let (ratings, practice_ratings) = users::ratings(&gateway, &user.id).await?;
    Ok(Json(Profile {
        about: profile::show(
            found.profile.required()?,
            found.photo_id,
            browser.is_childs(&gateway, me.as_ref()).await?,
        ),
        moderator: found.moderator,
        created_at: views::time(user.create_time)?,
        ratings,
        practice_ratings,
        user: Directory::new(vec![user.clone()]).await.user(&user.id),
    }))
}

/// Who has had a socket or made a call in the last 15 seconds.
#[utoipa::path(get, path = "/online", tag = "users", params(Most), responses((status = OK, description = "Who is online", body = Online)))]
async fn list_online(State(gateway): Shared, Query(most): Query<Most>) -> Answer<Json<Online>> {
    let most = most.limit.unwrap_or(MAX_ONLINE).min(MAX_ONLINE);
    let online = gateway.context.listed_presence.online(most, Timestamp::now()).await?;
    Ok(Json(users::online(&gateway, online).await))
}
