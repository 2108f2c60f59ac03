//! The REST routes, a file for each noun.

mod about;
mod account;
mod analysis;
mod blacklist;
pub(crate) mod challenges;
pub(crate) mod chat;
pub(crate) mod commands;
mod conversations;
mod export;
mod games;
mod grants;
mod handover;
mod history;
mod moderation;
mod pdn;
mod photos;
mod positions;
mod profile;
mod progress;
mod puzzles;
mod ratings;
mod reviews;
mod sessions;
mod settings;
mod users;

use std::sync::Arc;

use axum::{Json, Router, extract::State, http::header::CONTENT_TYPE, response::IntoResponse};
use tower_http::compression::CompressionLayer;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    gateway::{Gateway, Shared},
    json::{List, Variant},
    openapi, socket,
};

pub(crate) type Routes = OpenApiRouter<Arc<Gateway>>;

pub(crate) fn router() -> Router<Arc<Gateway>> {
    documented().layer(axum::middleware::from_fn(openapi::media::negotiate)).into()
}

pub(crate) fn documented() -> Routes {
    // Only these are large enough to be worth compressing.
    let large = Routes::new()
        .routes(routes!(get_openapi))
        .routes(routes!(list_variants))
        .merge(pdn::routes())
        .merge(analysis::routes())
        .merge(export::routes());
    large
        .layer(CompressionLayer::new())
        .merge(about::routes())
        .merge(sessions::routes())
        .merge(account::routes())
        .merge(grants::routes())
        .merge(profile::routes())
        .merge(photos::routes())
        .merge(users::routes())
        .merge(settings::routes())
        .merge(blacklist::routes())
        .merge(positions::routes())
        .merge(games::routes())
        .merge(commands::routes())
        .merge(history::routes())
        .merge(challenges::routes())
        .merge(ratings::routes())
        .merge(chat::routes())
        .merge(conversations::routes())
        .merge(moderation::routes())
        .merge(progress::routes())
        .merge(puzzles::routes())
        .merge(reviews::routes())
        .routes(routes!(socket::open_socket))
}

/// This document.
#[utoipa::path(get, path = "/openapi.json", tag = "meta", responses((status = OK, description = "OpenAPI 3.1", body = Object)))]
async fn get_openapi() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], openapi::document())
}

/// Every variant, with its board.
#[utoipa::path(get, path = "/variants", tag = "meta", responses((status = OK, description = "All of them", body = List<Variant>)))]
async fn list_variants(State(gateway): Shared) -> Json<List<Variant>> {
    Json(List::new(gateway.variants().map(Variant::from), String::new()))
}
