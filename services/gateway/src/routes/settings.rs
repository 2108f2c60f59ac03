//! A user's settings and blacklist.

use axum::{Json, extract::State, http::StatusCode};
use damka_proto::account::v1 as pb;
use damka_runtime::call;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{
    auth::Identity,
    extract::{Body, Paging, Path, Query},
    gateway::{Gateway, Shared},
    json::{List, User},
    problem::Answer,
};

pub(super) fn routes() -> Routes {
    Routes::new()
        .routes(routes!(get_settings, update_settings))
        .routes(routes!(list_blacklist))
        .routes(routes!(add_to_blacklist, remove_from_blacklist))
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

/// Your blacklist, the latest first.
#[utoipa::path(
    get, path = "/me/blacklist", tag = "users", params(Paging), security(("token" = [])),
    responses((status = OK, description = "A page of it", body = List<User>)),
)]
pub(super) async fn list_blacklist(
    State(gateway): Shared,
    me: Identity,
    Query(page): Query<Paging>,
) -> Answer<Json<List<User>>> {
    let request = pb::ListBlacklistRequest {
        caller: me.caller.field(),
        page_size: page.limit,
        page_token: page.cursor,
    };
    let page = call!(gateway.account, list_blacklist(request)).await?;
    let users = gateway.names.of(page.user_ids.iter().map(String::as_str).collect()).await;
    Ok(Json(List::new(page.user_ids.iter().map(|id| users.user(id)), page.next_page_token)))
}

/// Put a player on your blacklist.
///
/// Neither of you can then invite, play or write to the other, and their table chat is hidden.
#[utoipa::path(
    put, path = "/me/blacklist/{name}", tag = "users", params(("name" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "They are on it")),
)]
async fn add_to_blacklist(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update_blacklist(&gateway, me, name, true).await
}

/// Take a player off your blacklist.
#[utoipa::path(
    delete, path = "/me/blacklist/{name}", tag = "users", params(("name" = String, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "They are not on it")),
)]
async fn remove_from_blacklist(
    State(gateway): Shared,
    me: Identity,
    Path(name): Path<String>,
) -> Answer<StatusCode> {
    update_blacklist(&gateway, me, name, false).await
}

async fn update_blacklist(
    gateway: &Gateway,
    me: Identity,
    name: String,
    listed: bool,
) -> Answer<StatusCode> {
    let request = pb::UpdateBlacklistRequest { caller: me.caller.field(), name, listed };
    call!(gateway.account, update_blacklist(request)).await?;
    gateway.accesses.follow_now().await;
    Ok(StatusCode::NO_CONTENT)
}
