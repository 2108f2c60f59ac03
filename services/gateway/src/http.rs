//! The HTTP side: the API's routes with what surrounds them, the probes, and the client's files.

mod auth;
mod cookies;
mod download;
mod extract;
mod headers;
mod middleware;
mod openapi;
mod origin;
mod pages;
pub(crate) mod routes;
mod scopes;
mod server;
mod upload;

use std::sync::Arc;

use axum::{
    Router,
    extract::State,
    middleware::{from_fn, from_fn_with_state, map_response},
    routing::get,
};
use damka_api::{API_PREFIX, Problem, Refusal};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::{
    gateway::{Answer, Gateway, Shared},
    metrics,
};

pub(crate) async fn serve(gateway: Arc<Gateway>, listener: TcpListener) {
    let settings = &gateway.settings;
    let api = routes::router()
        .route_layer(from_fn(scopes::check))
        .fallback(async || Problem::from(Refusal::RouteNotFound))
        .method_not_allowed_fallback(async || Problem::from(Refusal::MethodNotAllowed))
        .layer(from_fn_with_state(gateway.clone(), middleware::set_viewer))
        .layer(from_fn_with_state(gateway.clone(), auth::identify))
        .layer(from_fn_with_state(gateway.clone(), middleware::limit_by_address));
    let api = if settings.cors_origins.is_empty() {
        api
    } else {
        api.layer(headers::cors(&settings.cors_origins))
    };
    let app = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readyz))
        .route("/.well-known/oauth-authorization-server", get(routes::oauth_metadata))
        .nest(API_PREFIX, api)
        .fallback_service(pages::router(gateway.clone()).layer(CompressionLayer::new()))
        .layer(map_response(headers::secure))
        .layer(from_fn(metrics::request))
        .with_state(gateway.clone());
    server::serve(gateway, listener, app).await;
}

async fn readyz(State(gateway): Shared) -> Answer<&'static str> {
    match gateway.context.readiness.obstacle() {
        Some(obstacle) => Err(Refusal::NotReady { cause: obstacle }.into()),
        None => Ok("ready\n"),
    }
}
