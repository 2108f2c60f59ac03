//! A player's finished games.

use std::time::Duration;

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{List, Paging, PastGame};
use damka_proto::{
    game::v1 as pb,
    rating::v1::{BatchGetChangesRequest, BatchGetStandingsRequest},
    types::v1::Seat,
};
use damka_runtime::{Result, call};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Gateway, Shared},
    http::extract::{Path, Query},
    views,
};

/// History is shown without points and ranks sooner than not at all.
const RATING_PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(list_my_games)).routes(routes!(mark_favourite, unmark_favourite))
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Filter {
    variant: Option<String>,
    /// `win`, `loss` or `draw`.
    result: Option<String>,
    favourite: Option<bool>,
}

/// Your finished games of three plies or more, the newest first.
#[utoipa::path(
    get, path = "/me/games", tag = "history", params(Filter, Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<PastGame>)),
)]
pub(super) async fn list_my_games(
    State(gateway): Shared,
    me: Identity,
    Query(Filter { variant, result, favourite }): Query<Filter>,
    Query(Paging { limit: page_size, cursor: page_token }): Query<Paging>,
) -> Answer<Json<List<PastGame>>> {
    variant.as_deref().map(|id| gateway.variant(id)).transpose()?;
    let user_id = me.caller.id;
    let request = pb::ListHistoryRequest {
        user_id: user_id.to_string(),
        variant,
        result,
        favourite,
        page_size,
        page_token,
    };
    let page = call!(gateway.game, list_history(request)).await?;

    let people: Vec<_> =
        page.games.iter().flat_map(|game| &game.seats).filter_map(Seat::user_id).collect();
    let opponents = BatchGetStandingsRequest {
        user_ids: people.iter().filter(|id| **id != &*user_id).map(|id| (*id).to_owned()).collect(),
        variants: page.games.iter().map(|game| game.variant.clone()).collect(),
    };
    let games = BatchGetChangesRequest {
        game_ids: page.games.iter().map(|game| game.id.clone()).collect(),
    };
    let (users, standings, changes) = tokio::join!(
        gateway.names.of(people),
        timeout(RATING_PATIENCE, call!(gateway.rating, batch_get_standings(opponents))),
        timeout(RATING_PATIENCE, call!(gateway.rating, batch_get_changes(games))),
    );
    let standings = standings.ok().and_then(Result::ok).map_or(Vec::new(), |found| found.standings);
    let changes = changes.ok().and_then(Result::ok).map_or(Vec::new(), |found| found.changes);

    let show = |game| views::past_game(game, &user_id, &users, &standings, &changes);
    Ok(Json(List::new(
        page.games.into_iter().map(show).collect::<Result<Vec<_>>>()?,
        page.next_page_token,
    )))
}

/// Mark a game in your history as a favourite.
#[utoipa::path(
    put, path = "/me/games/{id}/favourite", tag = "history", params(("id" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is a favourite")),
)]
async fn mark_favourite(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    update_favourite(&gateway, me, id, true).await
}

/// Unmark a favourite.
#[utoipa::path(
    delete, path = "/me/games/{id}/favourite", tag = "history", params(("id" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is not a favourite")),
)]
async fn unmark_favourite(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    update_favourite(&gateway, me, id, false).await
}

async fn update_favourite(
    gateway: &Gateway,
    me: Identity,
    game_id: String,
    favourite: bool,
) -> Answer<StatusCode> {
    let request = pb::UpdateFavouriteRequest { caller: me.caller.field(), game_id, favourite };
    call!(gateway.game, update_favourite(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}
