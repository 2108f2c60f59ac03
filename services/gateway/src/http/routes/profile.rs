//! What a user says of themselves.

use axum::{Json, extract::State};
use damka_api::{API_PREFIX, About, ProfileChanges};
use damka_proto::account::v1 as pb;
use damka_runtime::{Required, call};
use utoipa_axum::routes;

use super::Routes;
use crate::{
    access::identity::Identity,
    gateway::{Answer, Shared},
    http::extract::Body,
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_profile, update_profile))
}

/// What you have told of yourself.
#[utoipa::path(
    get, path = "/me/profile", tag = "users", security(("token" = [])),
    responses((status = OK, description = "Your profile", body = About)),
)]
pub(super) async fn get_profile(gateway: Shared, me: Identity) -> Answer<Json<About>> {
    update_profile(gateway, me, Body(ProfileChanges::default())).await
}

/// Change some of your profile.
#[utoipa::path(
    patch, path = "/me/profile", tag = "users", request_body = ProfileChanges,
    security(("token" = [])), responses((status = OK, description = "Your profile", body = About)),
)]
async fn update_profile(
    State(gateway): Shared,
    me: Identity,
    Body(changes): Body<ProfileChanges>,
) -> Answer<Json<About>> {
    let ProfileChanges { about, country, city, full_name } = changes;
    let request = pb::UpdateProfileRequest {
        caller: me.caller.field(),
        profile: Some(pb::Profile { about, country, city, full_name }),
    };
    let now = call!(gateway.account, update_profile(request)).await?;
    Ok(Json(show(now.profile.required()?, now.photo_id, false)))
}

/// A child is shown no free text and no photo.
pub(super) fn show(profile: pb::Profile, photo_id: Option<String>, for_a_child: bool) -> About {
    let shown = |text: Option<String>| text.filter(|_| !for_a_child);
    About {
        about: shown(profile.about).unwrap_or_default(),
        country: profile.country.unwrap_or_default(),
        city: shown(profile.city).unwrap_or_default(),
        full_name: shown(profile.full_name).unwrap_or_default(),
        photo: shown(photo_id).map(|id| format!("{API_PREFIX}/photos/{id}")),
    }
}
