//! An account's email address, and getting back in by it.

use axum::{extract::State, http::StatusCode, response::Response};
use damka_api::{
    EmailConfirmation, ForgottenPassword, NewEmail, Password, RecoveryByEmail, Session,
};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use utoipa_axum::routes;

use super::{
    Routes,
    handover::{BringGuest, Handover},
    sessions,
};
use crate::{
    access::{identity::Identity, rate_limits::Rates},
    gateway::{Answer, Shared},
    http::{cookies::Browser, extract::Body},
    idempotency::Key,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(set_email, delete_email))
        .routes(routes!(confirm_email))
        .routes(routes!(send_recovery_email))
        .routes(routes!(recover_by_email))
}

/// Give an email address.
///
/// It is sent a link, and counts once that has been followed.
#[utoipa::path(
    put, path = "/me/email", tag = "accounts", request_body = NewEmail,
    security(("token" = [])),
    responses((status = ACCEPTED, description = "The link is on its way")),
)]
async fn set_email(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(NewEmail { address, password, language }): Body<NewEmail>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::NOTES, &browser.sender)?;
    let request = pb::UpdateEmailRequest {
        caller: me.caller.field(),
        password,
        address: Some(address),
        language,
    };
    call!(gateway.account.patient(), update_email(request)).await?;
    Ok(StatusCode::ACCEPTED)
}

/// Remove your email address.
#[utoipa::path(
    delete, path = "/me/email", tag = "accounts", request_body = Option<Password>,
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is gone")),
)]
async fn delete_email(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Body(Password { password }): Body<Password>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request =
        pb::UpdateEmailRequest { caller: me.caller.field(), password, ..Default::default() };
    call!(gateway.account.patient(), update_email(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Confirm an address, by the link that was sent to it.
#[utoipa::path(
    post, path = "/email-confirmations", tag = "accounts", request_body = EmailConfirmation,
    responses((status = NO_CONTENT, description = "It is now the account's")),
)]
async fn confirm_email(
    State(gateway): Shared,
    browser: Browser,
    Body(EmailConfirmation { ticket }): Body<EmailConfirmation>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    call!(gateway.account.patient(), confirm_email(pb::ConfirmEmailRequest { ticket })).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Ask for a link by which to set a new password.
///
/// The answer is the same whether or not the account has an address.
#[utoipa::path(
    post, path = "/sessions/email/links", tag = "accounts", request_body = ForgottenPassword,
    responses((status = ACCEPTED, description = "It is on its way, if there is an address")),
)]
async fn send_recovery_email(
    State(gateway): Shared,
    browser: Browser,
    Body(ForgottenPassword { name }): Body<ForgottenPassword>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::NOTES, &browser.sender)?;
    call!(gateway.account.patient(), send_recovery_mail(pb::SendRecoveryMailRequest { name }))
        .await?;
    Ok(StatusCode::ACCEPTED)
}

/// Set a new password by that link.
///
/// Every other sign-in and personal token ends, and the passkeys and the links to providers are removed.
#[utoipa::path(
    post, path = "/sessions/email", tag = "accounts", request_body = RecoveryByEmail,
    params(BringGuest), security((), ("token" = [])),
    responses((status = CREATED, description = "A new session", body = Session)),
)]
async fn recover_by_email(
    State(gateway): Shared,
    browser: Browser,
    key: Key,
    handover: Handover,
    Body(RecoveryByEmail { ticket, new_password, second_factor_code }): Body<RecoveryByEmail>,
) -> Answer<Response> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let (request_id, client) = (key.request_id(&ticket), browser.client());
    let request = pb::RecoverAccountByMailRequest {
        request_id,
        client,
        ticket,
        new_password,
        second_factor_code,
    };
    let session = call!(gateway.account.patient(), recover_account_by_mail(request)).await?.session;
    gateway.access.follow_now().await;
    handover.carry_out(&gateway, session.as_ref()).await?;
    sessions::answer(&gateway, StatusCode::CREATED, session, &browser)
}
