//! The web client's files, and the headers that every answer carries.

use std::{borrow::Cow, sync::Arc};

use axum::{
    Router,
    http::{HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::problem::Problem;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'self'; frame-ancestors 'none'; object-src 'none'";

/// The web client's file at a path, which has no leading slash.
pub type Site = Arc<dyn Fn(&str) -> Option<Cow<'static, [u8]>> + Send + Sync>;

pub(crate) fn router(site: Site) -> Router {
    Router::new().fallback(get(async move |uri: Uri| {
        page(&site, uri.path().trim_start_matches('/')).ok_or_else(Problem::no_such_route)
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

pub(crate) async fn secure(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
