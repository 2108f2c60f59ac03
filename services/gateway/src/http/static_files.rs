//! The web client's files.

use axum::{
    Router,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use damka_api::{Problem, Refusal};

use crate::settings::Site;

pub(crate) fn router(site: Site) -> Router {
    Router::new().fallback(get(async move |uri: Uri| {
        page(&site, uri.path().trim_start_matches('/'))
            .ok_or_else(|| Problem::from(Refusal::RouteNotFound))
    }))
}

/// Every screen has its own address, and all of them are `index.html`.
fn page(site: &Site, path: &str) -> Option<Response> {
    let is_asset = path.starts_with("assets/");
    let is_screen = !is_asset && !path.starts_with("api/");
    let file = |path| Some((site(path)?, mime_guess::from_path(path).first_or_octet_stream()));
    let (bytes, media_type) = file(path).or_else(|| file("index.html").filter(|_| is_screen))?;
    // An asset's name holds the hash of its content.
    let caching = if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(header::CONTENT_TYPE, media_type.as_ref()), (header::CACHE_CONTROL, caching)];
    Some((StatusCode::OK, headers, bytes).into_response())
}
