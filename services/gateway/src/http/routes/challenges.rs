//! Finding an opponent: challenges, the lobby, quick pairing and rematches.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use damka_api::{
    Challenge, ChallengeId, Game, GameId, List, NewChallenge, NewTicket, Paging, Pool, RANDOM,
};
use damka_game::TimeControl;
use damka_proto::{matchmaking::v1 as pb, types::v1::Terms};
use damka_runtime::{Error, Required, call};
use damka_wire::IntoProto;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Sender},
    gateway::{Answer, Shared},
    http::extract::{Body, Path, Query},
    idempotency::Key,
    operations::challenges,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_challenge, list_lobby))
        .routes(routes!(list_my_challenges))
        .routes(routes!(get_challenge, cancel_challenge))
        .routes(routes!(accept_challenge))
        .routes(routes!(create_ticket))
        .routes(routes!(list_pools))
        .routes(routes!(offer_rematch))
}

/// Make a challenge.
///
/// Anybody who has its id may take a seat that is not kept for `to`.
#[utoipa::path(
    post, path = "/challenges", tag = "matchmaking", request_body = NewChallenge, security(("token" = [])),
    responses((status = CREATED, description = "The challenge", body = Challenge)),
)]
async fn create_challenge(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Body(new): Body<NewChallenge>,
) -> Answer<(StatusCode, Json<Challenge>)> {
    let _starting = gateway.admit_game(&me)?;
    let NewChallenge {
        variant,
        side,
        rated,
        to,
        computers,
        lobby,
        fen,
        clock,
        days_per_move,
        odds,
        draw_rules,
    } = new;
    let request = pb::CreateChallengeRequest {
        request_id: key.request_id(&me.caller.id),
        caller: me.caller.field(),
        terms: Some(Terms {
            fen,
            time_control: TimeControl::of(clock, days_per_move).map_err(Error::from)?.into_proto(),
            odds: odds.into_proto(),
            draw_rules,
            ..gateway.terms(&variant)?
        }),
        side: side.filter(|side| side != RANDOM),
        rated,
        invited_name: to,
        lobby,
        computer_levels: computers.iter().map(|computer| computer.level).collect(),
    };
    let challenge = call!(gateway.matchmaking, create_challenge(request)).await?.challenge;
    Ok((StatusCode::CREATED, Json(views::challenge(&gateway.names, challenge.required()?).await?)))
}

/// The lobby's open challenges, the newest first.
///
/// With a token, it leaves out those of players from whom a blacklist keeps you.
#[utoipa::path(
    get, path = "/challenges", tag = "matchmaking", params(Paging), security((), ("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Challenge>)),
)]
async fn list_lobby(
    State(gateway): Shared,
    sender: Sender,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Challenge>>> {
    Ok(Json(challenges::lobby(&gateway, sender.user_id.as_ref(), page).await?))
}

/// Your open challenges and ticket, and the invitations to you.
#[utoipa::path(
    get, path = "/me/challenges", tag = "matchmaking", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Challenge>)),
)]
pub(super) async fn list_my_challenges(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Challenge>>> {
    Ok(Json(challenges::own(&gateway, &me.caller.id, None, page).await?))
}

/// A challenge or a ticket as it stands.
///
/// With a token, the call also counts as being present, which keeps a ticket alive.
#[utoipa::path(
    get, path = "/challenges/{id}", tag = "matchmaking", params(("id" = String, Path)),
    responses((status = OK, description = "The challenge", body = Challenge)),
)]
async fn get_challenge(
    State(gateway): Shared,
    Path(id): Path<ChallengeId>,
) -> Answer<Json<Challenge>> {
    Ok(Json(challenges::get(&gateway, &id).await?))
}

/// Withdraw your challenge or ticket, or decline an invitation or a rematch.
///
/// Anybody else who holds one of three seats gives it up, and the challenge stays open.
#[utoipa::path(
    delete, path = "/challenges/{id}", tag = "matchmaking", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "The cancelled challenge", body = Challenge)),
)]
async fn cancel_challenge(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<ChallengeId>,
) -> Answer<Json<Challenge>> {
    Ok(Json(challenges::cancel(&gateway, &me.caller, id).await?))
}

/// Accept a challenge.
///
/// Accepting again gives the same game.
#[utoipa::path(
    post, path = "/challenges/{id}/accept", tag = "matchmaking", params(("id" = String, Path)), security(("token" = [])),
    responses(
        (status = OK, description = "The game", body = Game),
        (status = ACCEPTED, description = "You have a seat, and another is still empty", body = Challenge),
    ),
)]
async fn accept_challenge(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<ChallengeId>,
) -> Answer<Response> {
    let accepted = challenges::accept(&gateway, &me.caller, id).await?;
    Ok(match accepted.game {
        Some(game) => Json(views::game(&gateway.names, game).await?).into_response(),
        None => (
            StatusCode::ACCEPTED,
            Json(views::challenge(&gateway.names, accepted.challenge.required()?).await?),
        )
            .into_response(),
    })
}

/// Enter quick pairing.
///
/// The ticket is a challenge, and takes the place of any ticket or lobby challenge that you have.
/// If a fair opponent waits, it comes back accepted. It is paired with nobody from the moment that
/// your last socket closes until you are back, and lapses 15 seconds after you leave.
#[utoipa::path(
    post, path = "/tickets", tag = "matchmaking", request_body = NewTicket, security(("token" = [])),
    responses((status = CREATED, description = "The ticket", body = Challenge)),
)]
async fn create_ticket(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Body(new): Body<NewTicket>,
) -> Answer<(StatusCode, Json<Challenge>)> {
    Ok((
        StatusCode::CREATED,
        Json(challenges::ticket(&gateway, &me, key.request_id(&me.caller.id), new).await?),
    ))
}

/// Offer a rematch with the sides swapped, or accept the standing offer.
///
/// Against the computer and at one screen it comes back accepted. While a rematch is in play the
/// answer is that one, and once it is over, a new offer.
#[utoipa::path(
    post, path = "/games/{id}/rematch", tag = "matchmaking", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "The offer", body = Challenge)),
)]
async fn offer_rematch(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Path(id): Path<GameId>,
) -> Answer<Json<Challenge>> {
    Ok(Json(challenges::rematch(&gateway, &me, key.request_id(&me.caller.id), id).await?))
}

/// Where somebody waits in quick pairing, the fullest pool first.
#[utoipa::path(
    get, path = "/pools", tag = "matchmaking",
    responses((status = OK, description = "Up to 200 pools", body = List<Pool>)),
)]
async fn list_pools(State(gateway): Shared) -> Answer<Json<List<Pool>>> {
    Ok(Json(List::whole(challenges::pools(&gateway).await?)))
}
