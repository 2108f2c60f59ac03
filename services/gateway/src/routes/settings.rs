//! A user's settings .

use axum::{Json, extract::State};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{auth::Identity, extract::Body, gateway::Shared, problem::Answer};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_settings, update_settings))
}

/// The public form has the message's own fields, so one list declares it and both conversions.
macro_rules! settings {
    ($($(#[$meta:meta])* $name:ident: $type:ident,)*) => {
        /// An answer has every setting. A request names only those to change.
        #[derive(Default, Serialize, Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        pub(super) struct Settings {
            $($(#[$meta])* #[schema(nullable = false)] $name: Option<$type>,)*
        }

        impl From<Settings> for pb::Settings {
            fn from(Settings { $($name),* }: Settings) -> Self {
                Self { $($name),* }
            }
        }

        impl From<pb::Settings> for Settings {
            fn from(pb::Settings { $($name),* }: pb::Settings) -> Self {
                Self { $($name),* }
            }
        }
    };
}

settings! {
    /// The side that you like to play: `white`, `red`, `black` or `random`.
    side: String,
    piece_set: String,
    board_theme: String,
    /// 1 to 10.
    computer_level: u32,
    /// Move by itself when only one move is legal.
    auto_move: bool,
    show_captured: bool,
    show_history: bool,
    sound: bool,
    /// Nobody can invite you by name. Links, the lobby and quick pairing still work.
    refuse_invitations: bool,
    /// A language tag, or `auto` for the browser's.
    language: String,
}

/// Your settings.
#[utoipa::path(
    get, path = "/me/settings", tag = "users", security(("token" = [])),
    responses((status = OK, description = "Your settings", body = Settings)),
)]
pub(super) async fn get_settings(gateway: Shared, me: Identity) -> Answer<Json<Settings>> {
    update_settings(gateway, me, Body(Settings::default())).await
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
    let settings = Some(changes.into());
    let request = pb::UpdateSettingsRequest { caller: me.caller.field(), settings };
    let settings =
        call!(gateway.account, update_settings(request)).await?.settings.unwrap_or_default();
    Ok(Json(settings.into()))
}
