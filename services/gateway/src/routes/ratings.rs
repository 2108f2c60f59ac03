//! Leaderboards and rating history.

use axum::{Json, extract::State};
use chrono::{DateTime, Utc};
use damka_proto::rating::v1 as pb;
use damka_runtime::call;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    extract::{Paging, Path, Query},
    gateway::Shared,
    json::{self, List, Standing, User},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_leaderboard)).routes(routes!(list_rating_history))
}

#[derive(Serialize, ToSchema)]
struct Leader {
    user: User,
    #[serde(flatten)]
    standing: Standing,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RatingChange {
    /// The game's id.
    game: String,
    /// After the game.
    rating: i32,
    /// Won or lost.
    points: i32,
    applied_at: DateTime<Utc>,
}

/// A variant's rated players, the best first.
#[utoipa::path(
    get, path = "/leaderboards/{variant}", tag = "ratings", params(("variant" = String, Path), Paging),
    responses((status = OK, description = "A page of them", body = List<Leader>)),
)]
async fn list_leaderboard(
    State(gateway): Shared,
    Path(variant): Path<String>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Leader>>> {
    gateway.variant(&variant)?;
    let request =
        pb::ListLeaderboardRequest { variant, page_size: page.limit, page_token: page.cursor };
    let page = call!(gateway.rating, list_leaderboard(request)).await?;
    let users = gateway
        .names
        .of(page.standings.iter().map(|standing| standing.user_id.as_str()).collect())
        .await;
    let leader = |standing: &pb::Standing| Leader {
        user: users.user(&standing.user_id),
        standing: standing.into(),
    };
    Ok(Json(List::new(page.standings.iter().map(leader), page.next_page_token)))
}

/// How a player's rating in a variant came about, the latest game first.
#[utoipa::path(
    get, path = "/users/{name}/ratings/{variant}", tag = "ratings",
    params(("name" = String, Path), ("variant" = String, Path), Paging),
    responses((status = OK, description = "A page of changes", body = List<RatingChange>)),
)]
pub(super) async fn list_rating_history(
    State(gateway): Shared,
    Path((name, variant)): Path<(String, String)>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<RatingChange>>> {
    gateway.variant(&variant)?;
    let user_id = gateway.user_named(name).await?.id;
    let request =
        pb::ListChangesRequest { user_id, variant, page_size: page.limit, page_token: page.cursor };
    let page = call!(gateway.rating, list_changes(request)).await?;
    let show = |change: pb::Change| RatingChange {
        game: change.game_id,
        rating: change.rating,
        points: change.points,
        applied_at: json::time(change.apply_time),
    };
    Ok(Json(List::new(page.changes.into_iter().map(show), page.next_page_token)))
}
