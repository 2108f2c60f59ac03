//! The ways into your account: listing them, and removing one.

use axum::{Json, extract::State, http::StatusCode};
use damka_api::{Credential, Password, SignInMethods};
use damka_proto::account::v1 as pb;
use damka_runtime::{Result, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::{identity::Identity, rate_limits::Rates},
    gateway::{Answer, Shared},
    http::{
        cookies::Browser,
        extract::{Body, Path},
    },
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_sign_in_methods)).routes(routes!(delete_credential))
}

/// The ways into your account.
#[utoipa::path(
    get, path = "/me/sign-in-methods", tag = "accounts",
    security(("token" = [])),
    responses((status = OK, description = "All of them", body = SignInMethods)),
)]
pub(super) async fn get_sign_in_methods(
    State(gateway): Shared,
    me: Identity,
) -> Answer<Json<SignInMethods>> {
    let request = pb::GetSignInMethodsRequest { caller: me.caller.field() };
    let pb::GetSignInMethodsResponse { password, second_factor, email, credentials } =
        call!(gateway.account, get_sign_in_methods(request)).await?;
    let credentials = credentials.into_iter().map(show).collect::<Result<_>>()?;
    Ok(Json(SignInMethods { password, second_factor, email, credentials }))
}

/// Remove a passkey, or the link to a provider.
#[utoipa::path(
    delete, path = "/me/credentials/{id}", tag = "accounts", request_body = Option<Password>,
    params(("id" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "It lets nobody in any more")),
)]
async fn delete_credential(
    State(gateway): Shared,
    me: Identity,
    browser: Browser,
    Path(credential_id): Path<String>,
    Body(Password { password }): Body<Password>,
) -> Answer<StatusCode> {
    gateway.limits.check_sender(Rates::PASSWORDS, &browser.sender)?;
    let request =
        pb::DeleteCredentialRequest { caller: me.caller.field(), credential_id, password };
    call!(gateway.account.patient(), delete_credential(request)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) fn show(credential: pb::Credential) -> Result<Credential> {
    let pb::Credential { id, provider_id, label, create_time } = credential;
    Ok(Credential { id, provider: provider_id, name: label, created_at: views::time(create_time)? })
}
