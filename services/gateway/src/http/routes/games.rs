//! Starting games that need no opponent's consent, and finding games.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{Game, GameId, List, NewGame, Paging, Presence, RANDOM, Refusal, VariantId};
use damka_game::TimeControl;
use damka_proto::{game::v1 as pb, types::v1::Terms};
use damka_runtime::{Required, call};
use damka_wire::IntoProto;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Shared},
    http::extract::{Body, Path, Query},
    idempotency::Key,
    operations::games,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game, list_games))
        .routes(routes!(list_my_unfinished_games))
        .routes(routes!(get_game))
        .routes(routes!(get_presence))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfVariant {
    /// Only games of this variant.
    variant: Option<VariantId>,
}

/// Play the computer, or two at one screen.
#[utoipa::path(
    post, path = "/games", tag = "games", request_body = NewGame, security(("token" = [])),
    responses((status = CREATED, description = "The game", body = Game)),
)]
async fn create_game(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Body(new): Body<NewGame>,
) -> Answer<(StatusCode, Json<Game>)> {
    let _starting = gateway.admit_game(&me)?;
    let NewGame { variant, computer, one_screen, side, fen, clock, draw_rules } = new;
    if computer.is_some() == one_screen {
        return Err(Refusal::InvalidOpponent.into());
    }
    let (game_id, time_control) =
        (key.resource_id(&me.caller.id), TimeControl::from(clock).into_proto());
    let request = pb::CreateSoloGameRequest {
        game_id: game_id.clone(),
        caller: me.caller.field(),
        terms: Some(Terms { fen, time_control, draw_rules, ..gateway.terms(&variant)? }),
        side: side.filter(|side| side != RANDOM),
        computer_level: computer.map(|computer| computer.level),
    };
    let game = call!(gateway.game, create_solo_game(request), &game_id).await?.game.required()?;
    Ok((StatusCode::CREATED, Json(views::game(&gateway.names, game).await?)))
}

/// Games in play between people, the newest first.
#[utoipa::path(
    get, path = "/games", tag = "games", params(OfVariant, Paging),
    responses((status = OK, description = "A page of them", body = List<Game>)),
)]
async fn list_games(
    State(gateway): Shared,
    Query(of): Query<OfVariant>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Game>>> {
    Ok(Json(games::live(&gateway, None, of.variant, page).await?))
}

/// Your unfinished games, the newest first.
#[utoipa::path(
    get, path = "/me/unfinished-games", tag = "games", params(OfVariant, Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Game>)),
)]
async fn list_my_unfinished_games(
    State(gateway): Shared,
    me: Identity,
    Query(of): Query<OfVariant>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Game>>> {
    Ok(Json(games::live(&gateway, Some(&me.caller.id), of.variant, page).await?))
}

/// A game as it stands.
///
/// Anybody who has its id may look.
#[utoipa::path(
    get, path = "/games/{id}", tag = "games", params(("id" = String, Path)),
    responses((status = OK, description = "The game", body = Game)),
)]
async fn get_game(State(gateway): Shared, Path(id): Path<GameId>) -> Answer<Json<Game>> {
    Ok(Json(views::game(&gateway.names, gateway.get_game(&id).await?).await?))
}

/// Whether a game's players are there.
#[utoipa::path(
    get, path = "/games/{id}/presence", tag = "games", params(("id" = String, Path)),
    responses((status = OK, description = "An item for each seat with a person in it", body = List<Presence>)),
)]
async fn get_presence(
    State(gateway): Shared,
    Path(id): Path<GameId>,
) -> Answer<Json<List<Presence>>> {
    Ok(Json(List::whole(games::presence(&gateway, &id).await?)))
}
