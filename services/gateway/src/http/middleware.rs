//! What happens to every request of the API before its route, apart from checking its token.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{HeaderValue, header::AUTHORIZATION},
    middleware::Next,
    response::Response,
};
use damka_runtime::{Result, Timestamp, load_key};

use super::cookies;
use crate::{
    access::{
        address::Address,
        connections::Connection,
        identity::Identity,
        rate_limits::{LoadTest, Rate},
    },
    gateway::{Answer, Shared},
    viewer::Viewer,
};

const LOAD_KEY: &str = "damka-load-key";

/// A request with a token is counted where that is verified.
pub(crate) async fn limit_by_address(
    State(gateway): Shared,
    address: Address,
    mut request: Request,
    next: Next,
) -> Answer<Response> {
    let key = request.headers().get(LOAD_KEY).map(HeaderValue::as_bytes);
    let key = key.map(|key| load_key::check(&gateway.context.service_key, key, Timestamp::now()));
    if let Some(Ok(())) = key {
        let extensions = request.extensions_mut();
        extensions.get::<Arc<Connection>>().inspect(|connection| connection.stop_counting());
        extensions.insert(LoadTest);
    } else if key.is_some() || !request.headers().contains_key(AUTHORIZATION) {
        gateway.limits.check(Rate::Requests, address)?;
        key.transpose()?;
    }
    Ok(next.run(request).await)
}

/// By the token if there is a good one. A plain link sends none, so then the cookie tells.
pub(crate) async fn set_viewer(State(gateway): Shared, request: Request, next: Next) -> Response {
    let viewer = match request.extensions().get::<Result<Identity>>() {
        Some(Ok(identity)) => gateway.viewer(&identity.caller),
        _ if cookies::has_child_lock(request.headers()) => Viewer::Child,
        _ => Viewer::Public,
    };
    viewer.scope(next.run(request)).await
}
