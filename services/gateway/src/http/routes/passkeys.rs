//! Adding a passkey, and signing in by one.

use axum::{Json, extract::State, http::StatusCode, response::Response};
use damka_api::{Credential, NewPasskey, PasskeyAnswer, PasskeyChallenge, Password, Session};
use damka_proto::account::v1 as pb;
use damka_runtime::{Required, call};
use utoipa_axum::routes;

use super::{
    Routes,
    handover::{BringGuest, Handover},
    sessions, sign_in_methods,
};
use crate::{
    access::{
        identity::Identity,
        rate_limits::{Rate, Rates},
    },
    gateway::{Answer, Shared},
    http::{cookies::Browser, extract::Body, origin::Origin},
    idempotency::Key,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(begin_passkey))
        .routes(routes!(create_passkey))
        .routes(routes!(begin_passkey_session))
        .routes(routes!(create_passkey_session))
}

/// Begin to add a passkey.
#[utoipa::path(
    post, path = "/me/passkeys/challenges", tag = "accounts", request_body = Option<Password>,
    security(("token" = [])),
    responses((status = CREATED, description = "What to ask the browser", body = PasskeyChallenge)),
)]
async fn begin_passkey(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Origin(origin): Origin,
    Body(Password { password }): Body<Password>,
) -> Answer<(StatusCode, Json<PasskeyChallenge>)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let site_name = gateway.settings.branding.name().to_owned();
    let request =
        pb::BeginPasskeyRequest { caller: me.caller.field(), password, origin, site_name };
    let begun = call!(gateway.account.patient(), begin_passkey(request)).await?;
    challenge(begun.ticket, &begun.options)
}

/// Add the passkey that the browser has made.
#[utoipa::path(
    post, path = "/me/passkeys", tag = "accounts", request_body = NewPasskey,
    security(("token" = [])),
    responses((status = CREATED, description = "The passkey", body = Credential)),
)]
async fn create_passkey(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(NewPasskey { ticket, answer, name }): Body<NewPasskey>,
) -> Answer<(StatusCode, Json<Credential>)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request = pb::CreatePasskeyRequest {
        caller: me.caller.field(),
        ticket,
        answer: answer.to_string(),
        label: name,
    };
    let made = call!(gateway.account, create_passkey(request)).await?.credential.required()?;
    Ok((StatusCode::CREATED, Json(sign_in_methods::show(made)?)))
}

/// Begin to sign in by a passkey.
#[utoipa::path(
    post, path = "/sessions/passkey/challenges", tag = "accounts",
    responses((status = CREATED, description = "What to ask the browser", body = PasskeyChallenge)),
)]
async fn begin_passkey_session(
    State(gateway): Shared,
    browser: Browser,
    Origin(origin): Origin,
) -> Answer<(StatusCode, Json<PasskeyChallenge>)> {
    gateway.limits.check(Rate::SignIns, browser.sender.address)?;
    let begun =
        call!(gateway.account, begin_passkey_session(pb::BeginPasskeySessionRequest { origin }))
            .await?;
    challenge(begun.ticket, &begun.options)
}

/// Sign in with the browser's answer.
///
/// It needs no second factor.
#[utoipa::path(
    post, path = "/sessions/passkey", tag = "accounts", request_body = PasskeyAnswer,
    params(BringGuest), security((), ("token" = [])),
    responses((status = CREATED, description = "A new session", body = Session)),
)]
async fn create_passkey_session(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    handover: Handover,
    Body(PasskeyAnswer { ticket, answer }): Body<PasskeyAnswer>,
) -> Answer<Response> {
    gateway.limits.check(Rate::SignIns, browser.sender.address)?;
    let request = pb::CreatePasskeySessionRequest {
        request_id: key.request_id(&ticket),
        client: browser.client(),
        ticket,
        answer: answer.to_string(),
    };
    let session = call!(gateway.account.patient(), create_passkey_session(request)).await?.session;
    handover.carry_out(&gateway, session.as_ref()).await?;
    sessions::answer(&gateway, StatusCode::CREATED, session, &browser)
}

fn challenge(ticket: String, options: &str) -> Answer<(StatusCode, Json<PasskeyChallenge>)> {
    Ok((
        StatusCode::CREATED,
        Json(PasskeyChallenge { ticket, options: views::passed_on(options)? }),
    ))
}
