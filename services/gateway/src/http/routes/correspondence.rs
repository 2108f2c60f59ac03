//! What a correspondence player keeps beside their games: notes, conditional moves and holidays.

use axum::{Json, extract::State};
use chrono::{DateTime, Utc};
use damka_api::{ConditionalMoves, GameId, Holiday, List, NewHoliday, Notes, Paging};
use damka_proto::game::v1 as pb;
use damka_runtime::{Required, Result, call};
use damka_wire::{IntoProto, IntoTyped};
use serde_json::{Value, json};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rate},
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Path},
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_notes, set_notes))
        .routes(routes!(get_conditional_moves, set_conditional_moves))
        .routes(routes!(get_holiday, begin_holiday, end_holiday))
}

/// Your private notes on a game of yours.
#[utoipa::path(
    get, path = "/games/{id}/notes", tag = "play", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "Your notes", body = Notes)),
)]
async fn get_notes(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<GameId>,
) -> Answer<Json<Notes>> {
    Ok(Json(Notes { text: read(&gateway, &me, id).await?.text }))
}

/// Replace your private notes on a game of yours.
#[utoipa::path(
    put, path = "/games/{id}/notes", tag = "play", params(("id" = String, Path)), request_body = Notes, security(("token" = [])),
    responses((status = OK, description = "Your notes", body = Notes)),
)]
async fn set_notes(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<GameId>,
    Body(Notes { text }): Body<Notes>,
) -> Answer<Json<Notes>> {
    let changes = pb::UpdateNotesRequest { text: Some(text), ..Default::default() };
    Ok(Json(Notes { text: write(&gateway, &me, id, changes).await?.text }))
}

/// What is left of your conditional moves, from the present position.
#[utoipa::path(
    get, path = "/games/{id}/conditional-moves", tag = "play", params(("id" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "Your lines", body = ConditionalMoves)),
)]
async fn get_conditional_moves(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<GameId>,
) -> Answer<Json<ConditionalMoves>> {
    Ok(Json(read(&gateway, &me, id).await?.conditional_moves.required()?.typed()?))
}

/// Replace your conditional moves in a correspondence game, while it is the opponent's turn.
///
/// For as long as the opponent follows one of your lines, its replies are played for you.
#[utoipa::path(
    put, path = "/games/{id}/conditional-moves", tag = "play", params(("id" = String, Path)), request_body = ConditionalMoves, security(("token" = [])),
    responses((status = OK, description = "Your lines", body = ConditionalMoves)),
)]
async fn set_conditional_moves(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<GameId>,
    Body(moves): Body<ConditionalMoves>,
) -> Answer<Json<ConditionalMoves>> {
    let changes = pb::UpdateNotesRequest {
        conditional_moves: Some(moves.into_proto()),
        ..Default::default()
    };
    Ok(Json(write(&gateway, &me, id, changes).await?.conditional_moves.required()?.typed()?))
}

/// Whether you are on holiday, and how many days you have left.
#[utoipa::path(
    get, path = "/me/holiday", tag = "play", security(("token" = [])),
    responses((status = OK, description = "Your holiday", body = Holiday)),
)]
pub(super) async fn get_holiday(State(gateway): Shared, me: Identity) -> Answer<Json<Holiday>> {
    let request = pb::GetHolidayRequest { caller: me.caller.field() };
    Ok(Json(holiday(call!(gateway.game, get_holiday(request)).await?.holiday)?))
}

/// Begin a holiday now.
///
/// Your time stands still in every correspondence game, and then goes on from where it stood.
#[utoipa::path(
    put, path = "/me/holiday", tag = "play", request_body = NewHoliday, security(("token" = [])),
    responses((status = OK, description = "Your holiday", body = Holiday)),
)]
async fn begin_holiday(
    State(gateway): Shared,
    me: Identity,
    Body(new): Body<NewHoliday>,
) -> Answer<Json<Holiday>> {
    update_holiday(&gateway, &me, Some(new.days)).await
}

/// End your holiday. The days that you have not begun are yours again.
#[utoipa::path(
    delete, path = "/me/holiday", tag = "play", security(("token" = [])),
    responses((status = OK, description = "Your holiday", body = Holiday)),
)]
async fn end_holiday(State(gateway): Shared, me: Identity) -> Answer<Json<Holiday>> {
    update_holiday(&gateway, &me, None).await
}

/// All of a user's holidays, for their export.
pub(super) async fn holidays_taken(gateway: &Gateway, me: &Identity) -> Result<Vec<Value>> {
    let request = pb::GetHolidayRequest { caller: me.caller.field() };
    let show = |taken: pb::get_holiday_response::Taken| {
        let (from, until): (Option<DateTime<Utc>>, Option<DateTime<Utc>>) =
            (taken.start_time.typed()?, taken.end_time.typed()?);
        Ok(json!({"from": from, "until": until}))
    };
    call!(gateway.game, get_holiday(request)).await?.taken.into_iter().map(show).collect()
}

/// A page of all that a user has stored, for their export.
pub(super) async fn stored_notes(
    gateway: &Gateway,
    me: &Identity,
    page: Paging,
) -> Answer<Json<List<Value>>> {
    let request = pb::ListNotesRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.game, list_notes(request)).await?;
    let show = |notes: pb::Notes| {
        let moves: Option<ConditionalMoves> = notes.conditional_moves.typed()?;
        Ok(json!({"game": notes.game_id, "text": notes.text, "conditional_moves": moves}))
    };
    let items: Vec<_> = page.notes.into_iter().map(show).collect::<Result<_>>()?;
    Ok(Json(List::new(items, page.next_page_token)))
}

async fn read(gateway: &Gateway, me: &Identity, id: GameId) -> Result<pb::Notes> {
    let request = pb::GetNotesRequest { caller: me.caller.field(), game_id: id.to_string() };
    call!(gateway.game, get_notes(request), &id).await?.notes.required()
}

async fn write(
    gateway: &Gateway,
    me: &Identity,
    id: GameId,
    changes: pb::UpdateNotesRequest,
) -> Result<pb::Notes> {
    gateway.limits.check(Rate::Annotations, me)?;
    let request =
        pb::UpdateNotesRequest { caller: me.caller.field(), game_id: id.to_string(), ..changes };
    call!(gateway.game, update_notes(request), &id).await?.notes.required()
}

async fn update_holiday(
    gateway: &Gateway,
    me: &Identity,
    days: Option<u32>,
) -> Answer<Json<Holiday>> {
    gateway.limits.check(Rate::Arrangements, me)?;
    let request = pb::UpdateHolidayRequest { caller: me.caller.field(), days };
    Ok(Json(holiday(call!(gateway.game, update_holiday(request)).await?.holiday)?))
}

fn holiday(holiday: Option<pb::Holiday>) -> Result<Holiday> {
    let pb::Holiday { end_time, days_left, days_per_year } = holiday.required()?;
    Ok(Holiday { until: end_time.typed()?, days_left, days_per_year })
}
