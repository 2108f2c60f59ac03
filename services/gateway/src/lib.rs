//! The gateway, the only public door: REST, the WebSocket, OpenAPI and the web client's files.
//!
//! It verifies tokens, joins names to ids, notes who is present and filters what each recipient
//! sees. Everything else it passes to the service that owns it.

mod access;
mod admission;
mod attendance;
mod auth;
mod browser;
mod catalogue;
mod connections;
mod extract;
mod gateway;
mod headers;
mod health;
mod hub;
mod json;
mod keys;
mod limits;
mod meters;
mod names;
mod network;
mod openapi;
mod origin;
mod play;
mod problem;
mod routes;
mod server;
mod site;
mod socket;
mod tally;
mod viewer;

use std::net::SocketAddr;

use axum::{Router, http::HeaderValue, middleware, routing::get};
use damka_runtime::Context;
use ipnet::IpNet;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::{gateway::Gateway, problem::Problem};
pub use crate::{gateway::Peers, network::origins, openapi::document as openapi, site::Site};

/// What an operator chooses for the gateway.
pub struct Settings {
    /// Where it listens.
    pub address: SocketAddr,
    /// Whether the rate limits apply.
    pub rate_limits: bool,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The other sites whose pages may call the API, or `*` for all. They never get our cookies.
    pub cors_origins: Vec<HeaderValue>,
    /// The web client's files.
    pub site: Site,
    /// Where the operator offers Damka for playing offline.
    pub download_url: Option<String>,
    /// The variants that the operator has added.
    pub boards: Vec<damka_rules::Variant>,
}

/// Serves until the process stops.
pub async fn start(context: &Context, listener: TcpListener, peers: Peers, settings: Settings) {
    meters::start();
    let gateway = Gateway::start(context, peers, settings).await;
    let settings = &gateway.settings;
    let api = routes::router()
        .fallback(async || Problem::no_such_route())
        .method_not_allowed_fallback(async || Problem::method_not_allowed())
        .layer(middleware::from_fn_with_state(gateway.clone(), viewer::for_request))
        .layer(middleware::from_fn_with_state(gateway.clone(), auth::identify))
        .layer(middleware::from_fn_with_state(gateway.clone(), limits::by_address));
    let api = if settings.cors_origins.is_empty() {
        api
    } else {
        api.layer(headers::cors(&settings.cors_origins))
    };
    let app = Router::new()
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(health::readyz))
        .nest(openapi::PREFIX, api)
        .fallback_service(site::router(settings.site.clone()).layer(CompressionLayer::new()))
        .layer(middleware::map_response(headers::secure))
        .layer(middleware::from_fn(meters::request))
        .with_state(gateway.clone());
    context.tasks.spawn(server::serve(gateway, listener, app));
}
