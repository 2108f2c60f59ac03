//! Finding an opponent: challenges, the lobby, quick pairing and rematches.

use axum::{
    Json,
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use damka_proto::{matchmaking::v1 as pb, types::v1::Terms};
use damka_runtime::{Caller, call};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{Body, Key, Paging, Path, Query},
    gateway::{Gateway, Shared},
    json::{Challenge, Clock, Computer, Game, List, RANDOM},
    limits::Sender,
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_challenge, list_lobby))
        .routes(routes!(list_my_challenges))
        .routes(routes!(get_challenge, cancel_challenge))
        .routes(routes!(accept_challenge))
        .routes(routes!(create_ticket))
        .routes(routes!(offer_rematch))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewChallenge {
    #[schema(examples("russian"))]
    variant: String,
    /// Yours: one of the variant's sides, or `random`, which is the default.
    side: Option<String>,
    /// Unless given, the game is rated if both players are registered and it has the usual start.
    rated: Option<bool>,
    /// The name of a player for whom a seat is kept. They are told at once.
    to: Option<String>,
    /// One for each seat that the computer takes. If none is left, the challenge comes back accepted.
    #[serde(default)]
    #[schema(max_items = 2)]
    computers: Vec<Computer>,
    /// Show it in the lobby, for as long as you stay online.
    #[serde(default)]
    lobby: bool,
    /// A position to start from.
    fen: Option<String>,
    clock: Option<Clock>,
    /// `house` or `federation`.
    draw_rules: Option<String>,
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTicket {
    #[schema(examples("russian"))]
    pub(crate) variant: String,
    pub(crate) clock: Option<Clock>,
    /// Unless given, the game is rated if both players are registered.
    pub(crate) rated: Option<bool>,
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
    let _starting = gateway.admit_game(&me.caller)?;
    let NewChallenge { variant, side, rated, to, computers, lobby, fen, clock, draw_rules } = new;
    let request = pb::CreateChallengeRequest {
        request_id: key.request_id(&me.caller.id),
        caller: me.caller.field(),
        terms: Some(Terms {
            fen,
            clock: clock.map(Into::into),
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
    Ok((StatusCode::CREATED, Json(Challenge::one(&gateway.names, challenge).await)))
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
    Ok(Json(lobby(&gateway, sender.user_id.as_deref(), page).await?))
}

pub(crate) async fn lobby(
    gateway: &Gateway,
    reader_id: Option<&str>,
    page: Paging,
) -> Answer<List<Challenge>> {
    list(gateway, None, reader_id, page).await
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
    Ok(Json(list(&gateway, Some(me.caller.id.clone()), Some(&me.caller.id), page).await?))
}

async fn list(
    gateway: &Gateway,
    user_id: Option<String>,
    reader_id: Option<&str>,
    page: Paging,
) -> Answer<List<Challenge>> {
    let request =
        pb::ListChallengesRequest { user_id, page_size: page.limit, page_token: page.cursor };
    let mut page = call!(gateway.matchmaking, list_challenges(request)).await?;
    if let Some(reader_id) = reader_id.filter(|_| !page.challenges.is_empty())
        && let Some(access) = gateway.accesses.in_time(reader_id).await
    {
        page.challenges.retain(|challenge| !access.keeps_away(&challenge.creator_id));
    }
    Ok(List::new(Challenge::all(&gateway.names, page.challenges).await, page.next_page_token))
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
    Path(challenge_id): Path<String>,
) -> Answer<Json<Challenge>> {
    let found =
        call!(gateway.matchmaking, get_challenge(pb::GetChallengeRequest { challenge_id })).await?;
    Ok(Json(Challenge::one(&gateway.names, found.challenge).await))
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
    Path(id): Path<String>,
) -> Answer<Json<Challenge>> {
    Ok(Json(cancel(&gateway, &me.caller, id).await?))
}

pub(crate) async fn cancel(
    gateway: &Gateway,
    caller: &Caller,
    challenge_id: String,
) -> Answer<Challenge> {
    let request = pb::CancelChallengeRequest { caller: caller.field(), challenge_id };
    let challenge = call!(gateway.matchmaking, cancel_challenge(request)).await?.challenge;
    Ok(Challenge::one(&gateway.names, challenge).await)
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
    Path(id): Path<String>,
) -> Answer<Response> {
    let accepted = accept(&gateway, &me.caller, id).await?;
    Ok(match accepted.game {
        Some(game) => Json(Game::one(&gateway.names, game).await).into_response(),
        None => {
            (StatusCode::ACCEPTED, Json(Challenge::one(&gateway.names, accepted.challenge).await))
                .into_response()
        }
    })
}

pub(crate) async fn accept(
    gateway: &Gateway,
    caller: &Caller,
    challenge_id: String,
) -> Answer<pb::AcceptChallengeResponse> {
    let _starting = gateway.streams.admission.count();
    let request = pb::AcceptChallengeRequest { caller: caller.field(), challenge_id };
    Ok(call!(gateway.matchmaking, accept_challenge(request)).await?)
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
        Json(ticket(&gateway, &me.caller, key.request_id(&me.caller.id), new).await?),
    ))
}

pub(crate) async fn ticket(
    gateway: &Gateway,
    caller: &Caller,
    request_id: String,
    new: NewTicket,
) -> Answer<Challenge> {
    let _starting = gateway.admit_game(caller)?;
    let terms = Some(Terms { clock: new.clock.map(Into::into), ..gateway.terms(&new.variant)? });
    let request =
        pb::CreateTicketRequest { request_id, caller: caller.field(), terms, rated: new.rated };
    let ticket = call!(gateway.matchmaking, create_ticket(request)).await?.challenge;
    Ok(Challenge::one(&gateway.names, ticket).await)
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
    Path(id): Path<String>,
) -> Answer<Json<Challenge>> {
    Ok(Json(rematch(&gateway, &me.caller, key.request_id(&me.caller.id), id).await?))
}

pub(crate) async fn rematch(
    gateway: &Gateway,
    caller: &Caller,
    request_id: String,
    game_id: String,
) -> Answer<Challenge> {
    let _starting = gateway.admit_game(caller)?;
    let request = pb::OfferRematchRequest { caller: caller.field(), game_id, request_id };
    let offer = call!(gateway.matchmaking, offer_rematch(request)).await?.challenge;
    Ok(Challenge::one(&gateway.names, offer).await)
}
