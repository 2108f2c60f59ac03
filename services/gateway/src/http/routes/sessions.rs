//! Whatever ends in new tokens: guests, registering, signing in, a new password. And signing out.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header::SET_COOKIE},
    response::{IntoResponse, Response},
};
use damka_api::{
    Credentials, NewPassword, Problem, Recovery, Refresh, Refusal, Session, SignIn, User,
};
use damka_proto::account::v1 as pb;
use damka_runtime::{Error, Required, call};
use utoipa_axum::routes;

use super::{
    Routes, grants,
    handover::{BringGuest, Handover},
};
use crate::{
    access::{identity::Identity, rate_limits::Rates},
    gateway::{Answer, Gateway, Shared},
    http::{cookies::Browser, extract::Body},
    idempotency::Key,
};

/// Whoever repeats a guest's key gets that guest, so it must not be one that others would choose.
const MIN_GUEST_KEY: usize = 16;

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_guest))
        .routes(routes!(create_account))
        .routes(routes!(create_session))
        .routes(routes!(refresh_session))
        .routes(routes!(recover_account))
        .routes(routes!(change_password))
        .routes(routes!(delete_session))
}

/// Become a guest.
#[utoipa::path(
    post, path = "/guests", tag = "accounts",
    responses((status = CREATED, description = "A new guest", body = Session)),
)]
async fn create_guest(State(gateway): Shared, browser: Browser, key: Key) -> Answer<Response> {
    browser.count_new_user(&gateway)?;
    if key.is_shorter_than(MIN_GUEST_KEY) {
        return Err(Refusal::GuestKeyTooShort { min: MIN_GUEST_KEY }.into());
    }
    let request = pb::CreateGuestRequest {
        request_id: key.request_id(&browser.sender.address.0.to_string()),
        client: browser.client(),
    };
    let session = call!(gateway.account, create_guest(request)).await?.session;
    answer(&gateway, StatusCode::CREATED, session, &browser)
}

/// Register.
///
/// With a guest's token, that guest becomes the account and keeps their games and settings.
#[utoipa::path(
    post, path = "/accounts", tag = "accounts", request_body = Credentials,
    security((), ("token" = [])),
    responses((status = CREATED, description = "The account, signed in", body = Session)),
)]
async fn create_account(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    guest: Option<Identity>,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Answer<Response> {
    if !browser.is_load_test {
        gateway.limits.check_sender_about(Rates::PASSWORDS, &browser.sender, &name)?;
    }
    if guest.as_ref().is_none_or(|guest| guest.caller.registered) {
        browser.count_new_user(&gateway)?;
    }
    let session_id =
        guest.as_ref().map(|guest| guest.caller.session_id.clone()).unwrap_or_default();
    let (request_id, caller) =
        (key.request_id(&name), guest.and_then(|guest| guest.caller.field()));
    let request = pb::CreateAccountRequest {
        request_id,
        caller,
        session_id,
        name,
        password,
        client: browser.client(),
    };
    let session = call!(gateway.account.patient(), create_account(request)).await?.session;
    answer(&gateway, StatusCode::CREATED, session, &browser)
}

/// Sign in.
///
/// A guest may send their token, to have their wrong guesses counted apart from others' at their
/// address, and to bring along what they have played.
#[utoipa::path(
    post, path = "/sessions", tag = "accounts", request_body = SignIn, params(BringGuest),
    security((), ("token" = [])),
    responses((status = CREATED, description = "A new session", body = Session)),
)]
async fn create_session(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    handover: Handover,
    Body(SignIn { name, password, second_factor_code }): Body<SignIn>,
) -> Answer<Response> {
    gateway.limits.check_sender_about(Rates::PASSWORDS, &browser.sender, &name)?;
    let request = pb::CreateSessionRequest {
        request_id: key.request_id(&name),
        second_factor_code,
        name,
        password,
        client: browser.client(),
    };
    let session = call!(gateway.account.patient(), create_session(request)).await?.session;
    handover.carry_out(&gateway, session.as_ref()).await?;
    answer(&gateway, StatusCode::CREATED, session, &browser)
}

/// Trade a refresh token for new tokens.
#[utoipa::path(
    post, path = "/sessions/refresh", tag = "accounts", request_body = Option<Refresh>,
    responses((status = OK, description = "The session, with new tokens", body = Session)),
)]
async fn refresh_session(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    Body(body): Body<Refresh>,
) -> Answer<Response> {
    let missing = || Error::from(Refusal::RefreshTokenRequired);
    let (refresh_token, key) = match body.refresh_token {
        Some(token) => (token, key),
        // Two tabs may send one cookie at once, and each should get the same new one.
        None => (browser.refresh_token().ok_or_else(missing)?, key.or("cookie")),
    };
    let session_id = refresh_token.split('.').next().unwrap_or_default().to_owned();
    let request = pb::RefreshSessionRequest {
        request_id: key.request_id(""),
        refresh_token,
        client: browser.client(),
    };
    match call!(gateway.account, refresh_session(request)).await {
        Ok(refreshed) => answer(&gateway, StatusCode::OK, refreshed.session, &browser),
        // The browser goes on as a new guest, who must not be out of child mode for that.
        Err(ended) if ended.code == "invalid_refresh_token" => {
            let cookies = browser.keep_lock_of(&gateway, &session_id).await?;
            Ok((cookies, Problem::from(ended)).into_response())
        }
        Err(error) => Err(error.into()),
    }
}

/// Set a new password by the recovery code.
///
/// Every other sign-in and personal token ends, and the answer has a new code. The passkeys, the links
/// to providers, the second factor and the email address are removed.
#[utoipa::path(
    post, path = "/sessions/recover", tag = "accounts", request_body = Recovery,
    params(BringGuest), security((), ("token" = [])),
    responses((status = CREATED, description = "A new session", body = Session)),
)]
async fn recover_account(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    handover: Handover,
    Body(body): Body<Recovery>,
) -> Answer<Response> {
    gateway.limits.check_sender_about(Rates::PASSWORDS, &browser.sender, &body.name)?;
    let Recovery { name, recovery_code, new_password } = body;
    let request = pb::RecoverAccountRequest {
        request_id: key.request_id(&recovery_code),
        client: browser.client(),
        name,
        recovery_code,
        new_password,
    };
    let session = call!(gateway.account.patient(), recover_account(request)).await?.session;
    gateway.access.follow_now().await;
    handover.carry_out(&gateway, session.as_ref()).await?;
    answer(&gateway, StatusCode::CREATED, session, &browser)
}

/// Change your password.
///
/// Every sign-in and personal token ends, this one too. The answer is a new sign-in.
#[utoipa::path(
    put, path = "/me/password", tag = "accounts", request_body = NewPassword,
    security(("token" = [])),
    responses((status = OK, description = "A new session", body = Session)),
)]
async fn change_password(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    key: Key,
    Body(body): Body<NewPassword>,
) -> Answer<Response> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let NewPassword { password, new_password } = body;
    let (request_id, caller) = (key.request_id(&me.caller.session_id), me.caller.field());
    let request = pb::ChangePasswordRequest {
        request_id,
        caller,
        client: browser.client(),
        password,
        new_password,
    };
    let session = call!(gateway.account.patient(), change_password(request)).await?.session;
    gateway.access.follow_now().await;
    answer(&gateway, StatusCode::OK, session, &browser)
}

/// Sign out.
#[utoipa::path(
    delete, path = "/sessions/current", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT, description = "Its tokens and sockets have ended")),
)]
async fn delete_session(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
) -> Answer<(StatusCode, HeaderMap)> {
    let mut cookies = browser.forget_session();
    for lock in browser.keep_lock_of(&gateway, &me.caller.session_id).await?.values() {
        cookies.append(SET_COOKIE, lock.clone());
    }
    Ok((grants::revoke(&gateway, &me, me.caller.session_id.clone()).await?, cookies))
}

pub(super) fn answer(
    gateway: &Gateway,
    status: StatusCode,
    session: Option<pb::Session>,
    browser: &Browser,
) -> Answer<Response> {
    let session = session.required()?;
    let cookies = browser.keep_session(&session);
    let is_locked = session.child_lock.is_some();
    let pb::Session { user, token, expires_in_s, refresh_token, recovery_code, .. } = session;
    let user = user.required()?;
    gateway.names.remember(&user);
    // The token may be used before the feed has told us that child mode holds it, or no longer does.
    if is_locked || user.child {
        gateway.access.forget(&user.id);
    }
    let user = User {
        id: user.id.into(),
        name: user.name,
        registered: user.registered,
        bot: user.bot,
        title: user.title,
    };
    Ok((status, cookies, Json(Session { token, expires_in_s, refresh_token, user, recovery_code }))
        .into_response())
}
