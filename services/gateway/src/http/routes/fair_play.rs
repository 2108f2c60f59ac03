//! The arbiter's cases and evidence, and a marked player's appeal.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{
    Beneficiary, Case, Comparison, Evidence, ExaminedGame, List, NewAppeal, Paging, Peers,
    PlayFigures, Report,
};
use damka_proto::{arbiter::v1 as pb, chat::v1::CreateReportRequest};
use damka_runtime::{Required, Result, Timestamp, call};
use damka_wire::IntoTyped;
use utoipa_axum::routes;

use super::{Routes, moderation};
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rates, Sender},
    },
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Path, Query},
    idempotency::Key,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_cases))
        .routes(routes!(get_evidence))
        .routes(routes!(list_examined_games))
        .routes(routes!(create_appeal))
}

/// The players whose games give grounds for a look, the newest first.
///
/// Answer each with the action `mark_cheat` or `dismiss_case`.
#[utoipa::path(
    get, path = "/moderation/cases", tag = "moderation",
    params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Case>)),
)]
async fn list_cases(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Case>>> {
    let request = pb::ListCasesRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.arbiter, list_cases(request)).await?;
    let users = gateway.names.of(page.cases.iter().map(|case| &*case.user_id).collect()).await;
    let show = |case: pb::Case| {
        Ok(Case {
            user: users.user(&case.user_id),
            grounds: case.grounds,
            created_at: views::time(case.open_time)?,
        })
    };
    Ok(Json(List::new(
        page.cases.into_iter().map(show).collect::<Result<Vec<_>>>()?,
        page.next_page_token,
    )))
}

/// What a player's games show, beside those of players of the same rating.
#[utoipa::path(
    get, path = "/moderation/players/{name}/evidence", tag = "moderation",
    params(("name" = String, Path)), security(("token" = [])),
    responses((status = OK, description = "The evidence", body = Evidence)),
)]
async fn get_evidence(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<Json<Evidence>> {
    let user_id = gateway.user_named(name).await?.id;
    let request = pb::GetEvidenceRequest { caller: me.caller.field(), user_id: user_id.clone() };
    let found = call!(gateway.arbiter, get_evidence(request)).await?;
    let opponents = found.beneficiaries.iter().map(|it| &*it.user_id);
    let users = gateway.names.of(opponents.chain([&*user_id]).collect()).await;
    let beneficiary = |it: pb::Beneficiary| Beneficiary {
        user: users.user(&it.user_id),
        games: it.games,
        thrown: it.thrown,
    };
    Ok(Json(Evidence {
        user: users.user(&user_id),
        marked_at: gateway
            .access
            .of(&user_id)
            .await?
            .mark_time
            .map(|time| Timestamp::from(time).utc()),
        grounds: found.grounds,
        comparisons: found.comparisons.into_iter().map(comparison).collect::<Result<_>>()?,
        beneficiaries: found.beneficiaries.into_iter().map(beneficiary).collect(),
    }))
}

/// A player's examined games, the latest first.
#[utoipa::path(
    get, path = "/moderation/players/{name}/games", tag = "moderation",
    params(("name" = String, Path), Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<ExaminedGame>)),
)]
async fn list_examined_games(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
    Query(page): Query<Paging>,
) -> Answer<Json<List<ExaminedGame>>> {
    // The service also gives users their own, which is for their export.
    if !me.caller.moderates(&*gateway.access.of(&me.caller.id).await?) {
        return Err(damka_api::Refusal::ModeratorsOnly.into());
    }
    examined_games(&gateway, &me, gateway.user_named(name).await?.id, page).await
}

/// Appeal against your mark as a cheat.
///
/// It joins the reports. You are notified of the answer.
#[utoipa::path(
    post, path = "/me/appeals", tag = "moderation", request_body = NewAppeal,
    security(("token" = [])),
    responses((status = CREATED, description = "The appeal", body = Report)),
)]
async fn create_appeal(
    State(gateway): Shared,
    me: Identity,
    sender: Sender,
    key: Key,
    Body(NewAppeal { reason }): Body<NewAppeal>,
) -> Answer<(StatusCode, Json<Report>)> {
    gateway.limits.check_sender(Rates::NOTES, &sender)?;
    let (request_id, caller) = (key.request_id(&me.caller.id), me.caller.field());
    let request =
        CreateReportRequest { request_id, caller, reason, appeal: true, ..Default::default() };
    let appeal = call!(gateway.chat, create_report(request)).await?.report.required()?;
    Ok((
        StatusCode::CREATED,
        Json(moderation::show_reports(&gateway, vec![appeal]).await?.remove(0)),
    ))
}

pub(super) async fn examined_games(
    gateway: &Gateway,
    me: &Identity,
    user_id: String,
    page: Paging,
) -> Answer<Json<List<ExaminedGame>>> {
    let request = pb::ListExaminedGamesRequest {
        caller: me.caller.field(),
        user_id,
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.arbiter, list_examined_games(request)).await?;
    let users = gateway.names.of(page.games.iter().map(|game| &*game.opponent_id).collect()).await;
    let show = |game: pb::ExaminedGame| {
        Ok(ExaminedGame {
            game: game.game_id.into(),
            opponent: users.user(&game.opponent_id),
            variant: game.variant.into(),
            result: game.result.typed()?,
            figures: figures(game.figures)?,
            thrown: game.thrown,
            left: game.left,
            ended_at: views::time(game.end_time)?,
        })
    };
    Ok(Json(List::new(
        page.games.into_iter().map(show).collect::<Result<Vec<_>>>()?,
        page.next_page_token,
    )))
}

fn comparison(comparison: pb::Comparison) -> Result<Comparison> {
    let pb::Comparison { variant, speed, rating, games, own, losses, left, peers } = comparison;
    let (variant, speed) = (variant.into(), speed.and_then(|speed| speed.parse().ok()));
    let (own, peers) = (figures(own)?, peers.map(self::peers).transpose()?);
    Ok(Comparison { variant, speed, rating, games, own, losses, left, peers })
}

fn peers(peers: pb::Peers) -> Result<Peers> {
    let pb::Peers { count, lowest_rating, highest_rating, median, left_share, deviation } = peers;
    Ok(Peers {
        count,
        lowest_rating,
        highest_rating,
        median: figures(median)?,
        left_share,
        deviation,
    })
}

fn figures(figures: Option<pb::Figures>) -> Result<PlayFigures> {
    let pb::Figures { choices, agreement, loss, usual_time_s, time_spread } = figures.required()?;
    Ok(PlayFigures { choices, agreement, loss, usual_time_s, time_spread })
}
