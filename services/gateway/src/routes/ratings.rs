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
    Routes::new()
        .routes(routes!(list_leaderboard))
        .routes(routes!(list_rating_history))
        .routes(routes!(list_game_ratings))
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

#[derive(Serialize, ToSchema)]
struct GameRating {
    side: String,
    /// After the game if it moved points, and else when it began.
    rating: i32,
    /// Won or lost. Null unless the game has moved points.
    #[schema(required)]
    points: Option<i32>,
}

/// The ratings that a game's players had then, and what its result did to them.
///
/// Whoever had no rating in the variant is left out.
#[utoipa::path(
    get, path = "/games/{id}/ratings", tag = "ratings", params(("id" = String, Path)),
    responses((status = OK, description = "One for each rated player", body = List<GameRating>)),
)]
async fn list_game_ratings(
    State(gateway): Shared,
    Path(id): Path<String>,
) -> Answer<Json<List<GameRating>>> {
    let game = gateway.get_game(&id).await?;
    let request = pb::BatchGetChangesRequest { game_ids: vec![id] };
    let changes = call!(gateway.rating, batch_get_changes(request)).await?.changes;
    let (variant, mut ratings) = (game.terms.unwrap_or_default().variant, Vec::new());
    for seat in &game.seats {
        let (Some(user_id), side) = (seat.user_id(), seat.side.clone()) else { continue };
        if let Some(change) = changes.iter().find(|change| change.user_id == user_id) {
            ratings.push(GameRating { side, rating: change.rating, points: Some(change.points) });
            continue;
        }
        let request = pb::GetPastRatingRequest {
            user_id: user_id.to_owned(),
            variant: variant.clone(),
            time: game.create_time,
        };
        let then = call!(gateway.rating, get_past_rating(request)).await?.rating;
        ratings.extend(then.map(|rating| GameRating { side, rating, points: None }));
    }
    Ok(Json(List::new(ratings, String::new())))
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
