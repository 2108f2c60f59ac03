//! Signing in through an OpenID Connect provider, and linking one to an account.

use axum::{Json, extract::State, http::StatusCode, response::Response};
use damka_api::{Password, ProviderAnswer, ProviderVisit, Session};
use damka_proto::account::v1 as pb;
use damka_runtime::{Caller, call};
use utoipa_axum::routes;

use super::{
    Routes,
    handover::{BringGuest, Handover},
    sessions,
};
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rate, Rates},
    },
    gateway::{Answer, Gateway, Shared},
    http::{
        cookies::Browser,
        extract::{Body, Path},
    },
    idempotency::Key,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(begin_provider_session))
        .routes(routes!(create_provider_session))
        .routes(routes!(begin_provider_link))
        .routes(routes!(link_provider))
}

/// Begin to sign in through a provider.
///
/// `GET /site` lists them.
#[utoipa::path(
    post, path = "/sessions/providers/{provider}/visits", tag = "accounts",
    params(("provider" = String, Path)),
    responses((status = CREATED, description = "Where to go", body = ProviderVisit)),
)]
async fn begin_provider_session(
    State(gateway): Shared,
    browser: Browser,
    Path(provider_id): Path<String>,
) -> Answer<(StatusCode, Json<ProviderVisit>)> {
    gateway.limits.check(Rate::SignIns, browser.sender.address)?;
    begin(&gateway, pb::BeginProviderSignInRequest { provider_id, ..Default::default() }).await
}

/// Sign in with what the provider gave back.
///
/// If it asks for a name or a second factor, send the same again with that.
#[utoipa::path(
    post, path = "/sessions/providers/{provider}", tag = "accounts", request_body = ProviderAnswer,
    params(("provider" = String, Path), BringGuest), security((), ("token" = [])),
    responses((status = CREATED, description = "A new session", body = Session)),
)]
async fn create_provider_session(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    handover: Handover,
    Path(provider_id): Path<String>,
    Body(answer): Body<ProviderAnswer>,
) -> Answer<Response> {
    gateway.limits.check(Rate::SignIns, browser.sender.address)?;
    if answer.name.is_some() {
        browser.count_new_user(&gateway)?;
    }
    let session = finish(&gateway, &browser, &key, None, provider_id, answer).await?;
    handover.carry_out(&gateway, session.as_ref()).await?;
    sessions::answer(&gateway, StatusCode::CREATED, session, &browser)
}

/// Begin to link a provider to your account.
#[utoipa::path(
    post, path = "/me/providers/{provider}/visits", tag = "accounts", request_body = Option<Password>,
    params(("provider" = String, Path)), security(("token" = [])),
    responses((status = CREATED, description = "Where to go", body = ProviderVisit)),
)]
async fn begin_provider_link(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Path(provider_id): Path<String>,
    Body(Password { password }): Body<Password>,
) -> Answer<(StatusCode, Json<ProviderVisit>)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    begin(
        &gateway,
        pb::BeginProviderSignInRequest { provider_id, caller: me.caller.field(), password },
    )
    .await
}

/// Link it, with what it gave back.
///
/// A sign-in that belongs to another account stays with that one.
#[utoipa::path(
    put, path = "/me/providers/{provider}", tag = "accounts", request_body = ProviderAnswer,
    params(("provider" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "It now signs you in")),
)]
async fn link_provider(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    key: Key,
    Path(provider_id): Path<String>,
    Body(answer): Body<ProviderAnswer>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    finish(&gateway, &browser, &key, Some(&me.caller), provider_id, answer).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn begin(
    gateway: &Gateway,
    request: pb::BeginProviderSignInRequest,
) -> Answer<(StatusCode, Json<ProviderVisit>)> {
    let pb::BeginProviderSignInResponse { ticket, url } =
        call!(gateway.account.patient(), begin_provider_sign_in(request)).await?;
    Ok((StatusCode::CREATED, Json(ProviderVisit { ticket, url })))
}

async fn finish(
    gateway: &Gateway,
    browser: &Browser,
    key: &Key,
    linker: Option<&Caller>,
    provider_id: String,
    ProviderAnswer { ticket, code, state, name, second_factor_code }: ProviderAnswer,
) -> Answer<Option<pb::Session>> {
    let (request_id, client, caller) =
        (key.request_id(&ticket), browser.client(), linker.and_then(Caller::field));
    let request = pb::FinishProviderSignInRequest {
        request_id,
        client,
        caller,
        provider_id,
        ticket,
        code,
        state,
        name,
        second_factor_code,
    };
    Ok(call!(gateway.account.patient(), finish_provider_sign_in(request)).await?.session)
}
