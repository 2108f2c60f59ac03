//! A user's settings.

use axum::{Json, extract::State};
use damka_api::Settings;
use damka_proto::account::v1 as pb;
use damka_runtime::{Required, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Shared},
    http::extract::Body,
    operations::users,
    views,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_settings, update_settings))
}

/// Your settings.
#[utoipa::path(
    get, path = "/me/settings", tag = "users", security(("token" = [])),
    responses((status = OK, description = "Your settings", body = Settings)),
)]
pub(super) async fn get_settings(State(gateway): Shared, me: Identity) -> Answer<Json<Settings>> {
    Ok(Json(users::settings(&gateway, &me.caller.id).await?))
}

/// Change some settings.
#[utoipa::path(
    patch, path = "/me/settings", tag = "users", request_body = Settings, security(("token" = [])),
    responses((status = OK, description = "Your settings", body = Settings)),
)]
async fn update_settings(
    State(gateway): Shared,
    me: Identity,
    Body(changes): Body<Settings>,
) -> Answer<Json<Settings>> {
    let settings = Some(views::settings_changes(changes));
    let request = pb::UpdateSettingsRequest { caller: me.caller.field(), settings };
    let settings = call!(gateway.account, update_settings(request)).await?.settings.required()?;
    Ok(Json(views::settings(settings)))
}
