//! The personal account: how it stands, its recovery code, child mode, and its deletion.

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use damka_api::{Access, ChildMode, Password, RecoveryCode, User};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rates},
    gateway::{Answer, Shared},
    http::{cookies::Browser, extract::Body},
    idempotency::Key,
    operations::users,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_me, delete_me))
        .routes(routes!(get_access))
        .routes(routes!(create_recovery_code))
        .routes(routes!(set_child_mode))
}

/// Whose token this is.
#[utoipa::path(
    get, path = "/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "You", body = User)),
)]
pub(super) async fn get_me(State(gateway): Shared, me: Identity) -> Json<User> {
    Json(users::me(&gateway, &me.caller).await)
}

/// What you may do.
#[utoipa::path(
    get, path = "/me/access", tag = "accounts", security(("token" = [])),
    responses((status = OK, description = "Your role and restrictions", body = Access)),
)]
pub(super) async fn get_access(State(gateway): Shared, me: Identity) -> Answer<Json<Access>> {
    Ok(Json(users::access(&gateway, &me.caller).await?))
}

/// Delete your account and all that is yours.
///
/// You leave your unfinished games. Your opponents keep their games, against "[deleted]".
#[utoipa::path(
    delete, path = "/me", tag = "accounts", request_body = Option<Password>,
    security(("token" = [])), responses((status = NO_CONTENT, description = "It is gone")),
)]
async fn delete_me(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(body): Body<Password>,
) -> Answer<(StatusCode, HeaderMap)> {
    let request = pb::DeleteAccountRequest { caller: me.caller.field(), password: body.password };
    call!(gateway.account.patient(), delete_account(request)).await?;
    gateway.names.forget(&me.caller.id);
    gateway.access.follow_now().await;
    Ok((StatusCode::NO_CONTENT, browser.forget_session()))
}

/// Get a new recovery code, in place of the old.
#[utoipa::path(
    post, path = "/me/recovery-code", tag = "accounts", request_body = Password,
    security(("token" = [])),
    responses((status = CREATED, description = "The code", body = RecoveryCode)),
)]
async fn create_recovery_code(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    key: Key,
    Body(body): Body<Password>,
) -> Answer<(StatusCode, Json<RecoveryCode>)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request = pb::CreateRecoveryCodeRequest {
        request_id: key.request_id(&me.caller.session_id),
        caller: me.caller.field(),
        password: body.password,
    };
    let recovery_code =
        call!(gateway.account.patient(), create_recovery_code(request)).await?.recovery_code;
    Ok((StatusCode::CREATED, Json(RecoveryCode { recovery_code })))
}

/// Switch child mode on or off.
///
/// It allows no free text, chosen names or photos in either direction and no guest book, only set
/// phrases. It locks your account, and each browser in which you are signed in. Switching it off
/// opens your account's lock and this browser's, each if the PIN is its own.
#[utoipa::path(
    put, path = "/me/child-mode", tag = "accounts", request_body = ChildMode,
    security(("token" = [])), responses((status = NO_CONTENT, description = "It is switched")),
)]
async fn set_child_mode(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(ChildMode { on, pin }): Body<ChildMode>,
) -> Answer<(StatusCode, HeaderMap)> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request =
        pb::UpdateChildModeRequest { caller: me.caller.field(), on, pin, client: browser.client() };
    let lock = call!(gateway.account.patient(), update_child_mode(request)).await?.child_lock;
    gateway.access.follow_now().await;
    Ok((StatusCode::NO_CONTENT, browser.keep_child_lock(lock.as_deref())))
}
