//! The REST routes, a file for each noun.

mod account;
mod administration;
mod analysis;
mod blacklist;
mod bots;
mod challenges;
mod chapters;
mod chat;
mod classes;
mod classwork;
mod clubs;
mod collections;
mod commands;
mod conversations;
mod correspondence;
mod email;
mod export;
mod fair_play;
mod friends;
mod games;
mod grants;
mod handover;
mod history;
mod leagues;
mod library_games;
mod moderation;
mod notifications;
mod oauth;
mod passkeys;
mod pdn;
mod photos;
mod pictures;
mod positions;
mod profile;
mod progress;
mod providers;
mod pupil_sessions;
mod puzzles;
mod ratings;
mod reviews;
mod rooms;
mod second_factor;
mod sessions;
mod settings;
mod sign_in_methods;
mod site;
mod socket;
mod studies;
mod tournament_direction;
mod tournament_files;
mod tournaments;
mod training;
mod users;

use std::sync::{Arc, LazyLock};

use axum::{
    Json, Router, extract::State, http::header::CONTENT_TYPE, middleware::from_fn,
    response::IntoResponse,
};
use damka_api::{List, Variant};
use tower_http::compression::CompressionLayer;
use utoipa_axum::{router::OpenApiRouter, routes};

pub(super) use self::oauth::metadata as oauth_metadata;
use crate::gateway::{Gateway, Shared};

pub(crate) type Routes = OpenApiRouter<Arc<Gateway>>;

pub(crate) fn router() -> Router<Arc<Gateway>> {
    documented().layer(from_fn(super::openapi::media::negotiate)).into()
}

/// The OpenAPI document as JSON text.
pub fn openapi() -> &'static str {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| super::openapi::document(documented()));
    &DOCUMENT
}

fn documented() -> Routes {
    // Only these are large enough to be worth compressing.
    let large = Routes::new()
        .routes(routes!(get_openapi))
        .routes(routes!(list_variants))
        .merge(pdn::routes())
        .merge(analysis::routes())
        .merge(chapters::routes())
        .merge(collections::routes())
        .merge(tournaments::large_routes())
        .merge(tournament_files::routes())
        .merge(export::routes());
    large
        .layer(CompressionLayer::new())
        .merge(site::routes())
        .merge(sessions::routes())
        .merge(account::routes())
        .merge(grants::routes())
        .merge(sign_in_methods::routes())
        .merge(providers::routes())
        .merge(passkeys::routes())
        .merge(second_factor::routes())
        .merge(email::routes())
        .merge(oauth::routes())
        .merge(profile::routes())
        .merge(photos::routes())
        .merge(users::routes())
        .merge(settings::routes())
        .merge(blacklist::routes())
        .merge(friends::routes())
        .merge(notifications::routes())
        .merge(positions::routes())
        .merge(games::routes())
        .merge(commands::routes())
        .merge(history::routes())
        .merge(challenges::routes())
        .merge(bots::routes())
        .merge(correspondence::routes())
        .merge(tournaments::routes())
        .merge(tournament_direction::routes())
        .merge(leagues::routes())
        .merge(clubs::routes())
        .merge(classes::routes())
        .merge(classwork::routes())
        .merge(pupil_sessions::routes())
        .merge(ratings::routes())
        .merge(chat::routes())
        .merge(rooms::routes())
        .merge(conversations::routes())
        .merge(moderation::routes())
        .merge(fair_play::routes())
        .merge(administration::routes())
        .merge(progress::routes())
        .merge(puzzles::routes())
        .merge(training::routes())
        .merge(reviews::routes())
        .merge(studies::routes())
        .merge(library_games::routes())
        .merge(pictures::routes())
        .routes(routes!(socket::open_socket))
}

/// This document.
#[utoipa::path(get, path = "/openapi.json", tag = "meta", responses((status = OK, description = "OpenAPI 3.1", body = Object)))]
async fn get_openapi() -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/json")], openapi())
}

/// Every variant, with its board.
#[utoipa::path(get, path = "/variants", tag = "meta", responses((status = OK, description = "All of them", body = List<Variant>)))]
async fn list_variants(State(gateway): Shared) -> Json<List<Variant>> {
    Json(List::whole(gateway.variants().map(Variant::from)))
}
