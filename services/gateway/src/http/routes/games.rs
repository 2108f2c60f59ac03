//! Starting games that need no opponent's consent, and finding games.

use std::time::Duration;

use axum::{
    Json,
    extract::{Request, State},
    http::StatusCode,
};
use damka_api::{
    Game, GameId, GameUpload, List, NewGame, Paging, Presence, RANDOM, Refusal, VariantId,
};
use damka_game::TimeControl;
use damka_proto::{game::v1 as pb, types::v1::Terms};
use damka_runtime::{Required, call};
use damka_wire::IntoProto;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::{Answer, Shared},
    http::extract::{self, Body, Path, Query},
    idempotency::Key,
    operations::{
        featured,
        games::{self, Whose},
    },
    views,
};

const MAX_UPLOAD_BYTES: usize = 512 << 10;
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game, list_games))
        .routes(routes!(upload_game))
        .routes(routes!(list_my_unfinished_games))
        .routes(routes!(get_featured_game))
        .routes(routes!(get_game))
        .routes(routes!(get_presence))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfVariant {
    /// Only games of this variant.
    variant: Option<VariantId>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfPlayer {
    /// Only games of the player of this name.
    player: Option<String>,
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

/// Adds a game that you played on a device to your history.
///
/// Every move is checked again, and the game is never rated. To send it twice is harmless.
#[utoipa::path(
    post, path = "/games/uploads", tag = "games", request_body = GameUpload, security(("token" = [])),
    responses((status = OK, description = "The game", body = Game)),
)]
async fn upload_game(State(gateway): Shared, me: Identity, request: Request) -> Answer<Json<Game>> {
    gateway.limits.check(Rate::Creations, &me)?;
    let GameUpload { record } =
        extract::json(&extract::bytes(request, MAX_UPLOAD_BYTES, UPLOAD_TIMEOUT).await?)?;
    let request = pb::UploadGameRequest { caller: me.caller.field(), record };
    let game = call!(gateway.game.patient(), upload_game(request)).await?.game.required()?;
    Ok(Json(views::game(&gateway.names, game).await?))
}

/// Games in play between users, the newest first.
///
/// Correspondence games are listed only for a `player`.
#[utoipa::path(
    get, path = "/games", tag = "games", params(OfVariant, OfPlayer, Paging),
    responses((status = OK, description = "A page of them", body = List<Game>)),
)]
async fn list_games(
    State(gateway): Shared,
    Query(of): Query<OfVariant>,
    Query(OfPlayer { player }): Query<OfPlayer>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Game>>> {
    let player = match player {
        Some(name) => Some(gateway.user_named(name).await?.id.into()),
        None => None,
    };
    let whose = player.as_ref().map_or(Whose::Everybody, Whose::Player);
    Ok(Json(games::live(&gateway, whose, of.variant, page).await?))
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
    Ok(Json(games::live(&gateway, Whose::Own(&me.caller.id), of.variant, page).await?))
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

/// The best game in play.
#[utoipa::path(
    get, path = "/games/featured", tag = "games",
    responses((status = OK, description = "That game, or none", body = List<Game>)),
)]
async fn get_featured_game(State(gateway): Shared) -> Answer<Json<List<Game>>> {
    let best = Vec::from_iter(featured::best(&gateway).await?);
    Ok(Json(List::whole(views::games(&gateway.names, best).await?)))
}
