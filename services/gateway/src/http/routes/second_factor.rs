//! Codes from an authenticator app, as a second factor.

use axum::{Json, extract::State, http::StatusCode, response::Response};
use damka_api::{NewSecondFactor, Password, SecondFactorRemoval, SecondFactorSecret, Session};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use utoipa_axum::routes;

use super::{Routes, sessions};
use crate::{
    access::{identity::Identity, rate_limits::Rates},
    gateway::{Answer, Shared},
    http::{cookies::Browser, extract::Body},
    idempotency::Key,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(begin_second_factor))
        .routes(routes!(create_second_factor, delete_second_factor))
}

/// Get a secret for an authenticator app.
#[utoipa::path(
    post, path = "/me/second-factor/secrets", tag = "accounts", request_body = Option<Password>,
    security(("token" = [])),
    responses((status = CREATED, description = "It counts once a code is sent", body = SecondFactorSecret)),
)]
async fn begin_second_factor(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(Password { password }): Body<Password>,
) -> Answer<(StatusCode, Json<SecondFactorSecret>)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let site_name = gateway.settings.branding.name().to_owned();
    let request = pb::BeginSecondFactorRequest { caller: me.caller.field(), password, site_name };
    let pb::BeginSecondFactorResponse { ticket, secret, uri } =
        call!(gateway.account.patient(), begin_second_factor(request)).await?;
    Ok((StatusCode::CREATED, Json(SecondFactorSecret { ticket, secret, uri })))
}

/// Switch the second factor on, with a code from that secret.
///
/// Every sign-in and personal token ends, this one too. The answer is a new sign-in.
#[utoipa::path(
    put, path = "/me/second-factor", tag = "accounts", request_body = NewSecondFactor,
    security(("token" = [])),
    responses((status = OK, description = "A new session", body = Session)),
)]
async fn create_second_factor(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    key: Key,
    Body(NewSecondFactor { ticket, code }): Body<NewSecondFactor>,
) -> Answer<Response> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let (request_id, client, caller) =
        (key.request_id(&ticket), browser.client(), me.caller.field());
    let request = pb::CreateSecondFactorRequest { request_id, client, caller, ticket, code };
    let session = call!(gateway.account.patient(), create_second_factor(request)).await?.session;
    gateway.access.follow_now().await;
    sessions::answer(&gateway, StatusCode::OK, session, &browser)
}

/// Switch it off.
#[utoipa::path(
    delete, path = "/me/second-factor", tag = "accounts", request_body = SecondFactorRemoval,
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "No code is asked for any more")),
)]
async fn delete_second_factor(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(SecondFactorRemoval { password, code }): Body<SecondFactorRemoval>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request = pb::DeleteSecondFactorRequest { caller: me.caller.field(), password, code };
    call!(gateway.account.patient(), delete_second_factor(request)).await?;
    gateway.access.follow_now().await;
    Ok(StatusCode::NO_CONTENT)
}
