//! Profiles, and who is online.

use std::collections::BTreeMap;

use axum::{Json, extract::State};
use chrono::{DateTime, Utc};
use damka_proto::{account::v1::LookupUserRequest, rating::v1::BatchGetStandingsRequest};
use damka_runtime::{Timestamp, call};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, profile::About};
use crate::{
    auth::Identity,
    browser::Browser,
    extract::{Path, Query},
    gateway::{Gateway, Shared},
    json::{self, List, Standing, User},
    names::Directory,
    problem::Answer,
};

const MAX_ONLINE: usize = 100;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_user)).routes(routes!(list_online))
}

#[derive(Serialize, ToSchema)]
struct Profile {
    #[serde(flatten)]
    user: User,
    #[serde(flatten)]
    about: About,
    moderator: bool,
    created_at: DateTime<Utc>,
    /// By variant, for each that they have played for points.
    ratings: BTreeMap<String, Standing>,
}

#[derive(Serialize, ToSchema)]
struct Online {
    /// How many are online in all.
    count: usize,
    /// The last seen of them. There is no second page.
    #[serde(flatten)]
    users: List<User>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Most {
    /// How many to name: 100 at most.
    limit: Option<usize>,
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
    let user = found.user.unwrap_or_default();
    Ok(Json(Profile {
        about: About::new(
            found.profile,
            found.photo_id,
            browser.is_childs(&gateway, me.as_ref()).await?,
        ),
        moderator: found.moderator,
        created_at: json::time(user.create_time),
        ratings: standings(&gateway, &user.id).await?,
        user: Directory::new(vec![user.clone()]).await.user(&user.id),
    }))
}

pub(super) async fn standings(
    gateway: &Gateway,
    user_id: &str,
) -> Answer<BTreeMap<String, Standing>> {
    let request =
        BatchGetStandingsRequest { user_ids: vec![user_id.to_owned()], variants: Vec::new() };
    let standings = call!(gateway.rating, batch_get_standings(request)).await?.standings;
    Ok(standings.iter().map(|standing| (standing.variant.clone(), standing.into())).collect())
}

/// Who has had a socket or made a call in the last 15 seconds.
#[utoipa::path(get, path = "/online", tag = "users", params(Most), responses((status = OK, description = "Who is online", body = Online)))]
async fn list_online(State(gateway): Shared, Query(most): Query<Most>) -> Answer<Json<Online>> {
    let most = most.limit.unwrap_or(MAX_ONLINE).min(MAX_ONLINE);
    let (count, ids) = gateway.context.presence.online(most, Timestamp::now()).await?;
    let users = gateway.names.of(ids.iter().map(String::as_str).collect()).await;
    Ok(Json(Online { count, users: List::new(ids.iter().map(|id| users.user(id)), String::new()) }))
}
