//! Leaderboards and rating history.

use axum::{Json, extract::State};
use damka_api::{GameId, GameRating, Leader, List, Paging, RatingChange};
use damka_proto::rating::v1 as pb;
use damka_runtime::{Result, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    gateway::{Answer, Shared},
    http::extract::{Path, Query},
    operations::games,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_leaderboard))
        .routes(routes!(list_rating_history))
        .routes(routes!(list_game_ratings))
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
    Path(id): Path<GameId>,
) -> Answer<Json<List<GameRating>>> {
    Ok(Json(List::whole(games::ratings(&gateway, &id).await?)))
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
        standing: views::standing(standing),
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
    let show = |change: pb::Change| {
        let applied_at = views::time(change.apply_time)?;
        Ok(RatingChange {
            refunded: change.refunded,
            game: change.game_id.into(),
            rating: change.rating,
            points: change.points,
            applied_at,
        })
    };
    Ok(Json(List::new(
        page.changes.into_iter().map(show).collect::<Result<Vec<_>>>()?,
        page.next_page_token,
    )))
}
