//! Starting games that need no opponent's consent, and finding games.

use axum::{Json, extract::State, http::StatusCode};
use damka_proto::{
    game::v1 as pb,
    types::v1::{Seat, Terms, seat::Player},
};
use damka_runtime::{Error, Timestamp, call, presence::ONLINE};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{Body, Key, Paging, Path, Query},
    gateway::{Gateway, Shared},
    json::{Clock, Computer, Game, List, RANDOM},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game, list_games))
        .routes(routes!(list_my_unfinished_games))
        .routes(routes!(get_game))
        .routes(routes!(get_presence))
}

/// It has either `computer` or `one_screen`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewGame {
    #[schema(examples("russian"))]
    variant: String,
    /// It takes every other side.
    computer: Option<Computer>,
    /// People at one screen: you move for every side.
    #[serde(default)]
    one_screen: bool,
    /// Yours: one of the variant's sides, or `random`, which is the default.
    side: Option<String>,
    /// A position to start from.
    fen: Option<String>,
    clock: Option<Clock>,
    /// `house` or `federation`.
    draw_rules: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OfVariant {
    /// Only games of this variant.
    variant: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Presence {
    side: String,
    online: bool,
    /// Seconds since their last socket or call, up to 600; 0 while they are online.
    absent_s: u64,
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
    let _starting = gateway.admit_game(&me.caller)?;
    let you = Player::UserId(me.caller.id.clone());
    let opponent = match (new.computer, new.one_screen) {
        (Some(computer), false) => Player::ComputerLevel(computer.level),
        (None, true) => you.clone(),
        _ => {
            let detail =
                "Give either `computer` or `one_screen`. To play a person, make a challenge.";
            return Err(Error::invalid("invalid_opponent", detail).into());
        }
    };
    let sides: Vec<_> =
        gateway.variant(&new.variant)?.sides().iter().map(ToString::to_string).collect();
    let yours = damka_wire::own_side(&sides, new.side.as_deref().filter(|side| *side != RANDOM))?;
    let seat = |side: &String| Seat {
        side: side.clone(),
        player: Some(if side == yours { you.clone() } else { opponent.clone() }),
    };
    let game_id = key.resource_id(&me.caller.id);
    let NewGame { variant, fen, clock, draw_rules, .. } = new;
    let request = pb::CreateGameRequest {
        game_id: game_id.clone(),
        terms: Some(Terms {
            fen,
            clock: clock.map(Into::into),
            draw_rules,
            ..gateway.terms(&variant)?
        }),
        seats: sides.iter().map(seat).collect(),
        unrated_reason: None,
        by_link: false,
    };
    let game = call!(gateway.game, create_game(request), &game_id).await?.game.unwrap_or_default();
    Ok((StatusCode::CREATED, Json(Game::one(&gateway.names, game).await)))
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
    live_games(&gateway, None, of.variant, page).await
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
    live_games(&gateway, Some(me.caller.id), of.variant, page).await
}

pub(super) async fn live_games(
    gateway: &Gateway,
    user_id: Option<String>,
    variant: Option<String>,
    page: Paging,
) -> Answer<Json<List<Game>>> {
    variant.as_deref().map(|id| gateway.variant(id)).transpose()?;
    let request = pb::ListLiveGamesRequest {
        user_id,
        variant,
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.game, list_live_games(request)).await?;
    Ok(Json(List::new(Game::all(&gateway.names, page.games).await, page.next_page_token)))
}

/// A game as it stands.
///
/// Anybody who has its id may look.
#[utoipa::path(
    get, path = "/games/{id}", tag = "games", params(("id" = String, Path)),
    responses((status = OK, description = "The game", body = Game)),
)]
async fn get_game(State(gateway): Shared, Path(id): Path<String>) -> Answer<Json<Game>> {
    Ok(Json(Game::one(&gateway.names, gateway.get_game(&id).await?).await))
}

/// Whether a game's players are there.
#[utoipa::path(
    get, path = "/games/{id}/presence", tag = "games", params(("id" = String, Path)),
    responses((status = OK, description = "An item for each seat with a person in it", body = List<Presence>)),
)]
async fn get_presence(
    State(gateway): Shared,
    Path(id): Path<String>,
) -> Answer<Json<List<Presence>>> {
    let game = gateway.get_game(&id).await?;
    let people =
        game.seats.iter().filter_map(|seat| Some((seat.side.clone(), seat.user_id()?.to_owned())));
    let (sides, user_ids): (Vec<_>, Vec<_>) = people.unzip();
    let absences = gateway.context.presence.absences(&user_ids, Timestamp::now()).await?;
    let items = sides.into_iter().zip(absences).map(|(side, absence)| {
        let online = absence <= ONLINE;
        Presence { side, online, absent_s: if online { 0 } else { absence.as_secs() } }
    });
    Ok(Json(List::new(items, String::new())))
}
