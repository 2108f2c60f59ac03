//! What a user says of themselves.

use axum::{Json, extract::State};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{auth::Identity, extract::Body, gateway::Shared, openapi::PREFIX, problem::Answer};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_profile, update_profile))
}

/// An empty text clears a field.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProfileChanges {
    #[schema(max_length = 2000)]
    about: Option<String>,
    /// Two letters, as in ISO 3166-1.
    country: Option<String>,
    #[schema(max_length = 100)]
    city: Option<String>,
    #[schema(max_length = 100)]
    full_name: Option<String>,
}

/// What is not told is empty.
#[derive(Serialize, ToSchema)]
pub(super) struct About {
    about: String,
    country: String,
    city: String,
    full_name: String,
    /// The path of a 256 by 256 JPEG.
    #[schema(required)]
    photo: Option<String>,
}

impl About {
    /// A child is shown no free text and no photo.
    pub(super) fn new(
        profile: Option<pb::Profile>,
        photo_id: Option<String>,
        for_a_child: bool,
    ) -> Self {
        let profile = profile.unwrap_or_default();
        let shown = |text: Option<String>| text.filter(|_| !for_a_child);
        Self {
            about: shown(profile.about).unwrap_or_default(),
            country: profile.country.unwrap_or_default(),
            city: shown(profile.city).unwrap_or_default(),
            full_name: shown(profile.full_name).unwrap_or_default(),
            photo: shown(photo_id).map(|id| format!("{PREFIX}/photos/{id}")),
        }
    }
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
    Ok(Json(About::new(now.profile, now.photo_id, false)))
}
