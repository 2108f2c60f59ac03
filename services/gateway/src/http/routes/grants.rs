//! Sign-ins and personal tokens: listing, making and ending them.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{Grant, List, NewToken, Paging, PersonalToken};
use damka_proto::account::v1 as pb;
use damka_runtime::{Required, Result, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, scopes::Scopes},
    gateway::{Answer, Gateway, Shared},
    http::extract::{Body, Path, Query},
    idempotency::Key,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_sessions))
        .routes(routes!(end_session))
        .routes(routes!(list_tokens, create_token))
        .routes(routes!(revoke_token))
}

/// Where you are signed in.
#[utoipa::path(
    get, path = "/me/sessions", tag = "accounts", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of sign-ins", body = List<Grant>)),
)]
async fn list_sessions(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Grant>>> {
    list(&gateway, &me, false, page).await
}

/// End a sign-in.
#[utoipa::path(
    delete, path = "/me/sessions/{id}", tag = "accounts", params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "Its tokens and sockets have ended")),
)]
async fn end_session(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    revoke(&gateway, &me, id).await
}

/// Your personal tokens.
#[utoipa::path(
    get, path = "/me/tokens", tag = "accounts", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of them", body = List<Grant>)),
)]
async fn list_tokens(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<Grant>>> {
    list(&gateway, &me, true, page).await
}

/// Make a personal token, for an app or a bot.
///
/// It needs no refreshing. It can play and chat as you, but not manage your account or moderate.
#[utoipa::path(
    post, path = "/me/tokens", tag = "accounts", request_body = NewToken, security(("token" = [])),
    responses((status = CREATED, description = "The token", body = PersonalToken)),
)]
async fn create_token(
    State(gateway): Shared,
    me: Identity,
    key: Key,
    Body(new): Body<NewToken>,
) -> Answer<(StatusCode, Json<PersonalToken>)> {
    let request = pb::CreatePersonalTokenRequest {
        request_id: key.request_id(&me.caller.session_id),
        caller: me.caller.field(),
        label: new.name,
        scopes: Scopes::of(new.scopes).names(),
    };
    let made = call!(gateway.account, create_personal_token(request)).await?;
    Ok((
        StatusCode::CREATED,
        Json(PersonalToken { grant: show(made.grant.required()?, &me)?, token: made.token }),
    ))
}

/// Revoke a personal token.
#[utoipa::path(
    delete, path = "/me/tokens/{id}", tag = "accounts", params(("id" = String, Path)),
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "It and its sockets have ended")),
)]
async fn revoke_token(
    State(gateway): Shared,
    me: Identity,
    Path(id): Path<String>,
) -> Answer<StatusCode> {
    revoke(&gateway, &me, id).await
}

pub(super) async fn list(
    gateway: &Gateway,
    me: &Identity,
    personal: bool,
    page: Paging,
) -> Answer<Json<List<Grant>>> {
    let request = pb::ListGrantsRequest {
        caller: me.caller.field(),
        personal,
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.account, list_grants(request)).await?;
    Ok(Json(List::new(
        page.grants.into_iter().map(|grant| show(grant, me)).collect::<Result<Vec<_>>>()?,
        page.next_page_token,
    )))
}

pub(super) async fn revoke(
    gateway: &Gateway,
    me: &Identity,
    grant_id: String,
) -> Answer<StatusCode> {
    let request = pb::DeleteGrantRequest { caller: me.caller.field(), grant_id };
    call!(gateway.account, delete_grant(request)).await?;
    gateway.access.follow_now().await;
    Ok(StatusCode::NO_CONTENT)
}

fn show(grant: pb::Grant, me: &Identity) -> Result<Grant> {
    let (created_at, used_at) = (views::time(grant.create_time)?, views::time(grant.use_time)?);
    Ok(Grant {
        current: grant.id == me.caller.session_id,
        id: grant.id,
        name: grant.label,
        scopes: grant.scopes.iter().filter_map(|scope| scope.parse().ok()).collect(),
        created_at,
        used_at,
    })
}
