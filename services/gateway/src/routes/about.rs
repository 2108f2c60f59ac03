//! What the site says of itself.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::gateway::Shared;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_site))
}

#[derive(Serialize, ToSchema)]
struct Site {
    /// The release of Damka that it runs.
    #[schema(example = "0.1.0")]
    version: &'static str,
    /// Where the operator offers Damka for playing offline.
    #[schema(required)]
    download_url: Option<String>,
}

/// This site.
#[utoipa::path(get, path = "/site", tag = "meta", responses((status = OK, description = "Its version and links", body = Site)))]
async fn get_site(State(gateway): Shared) -> Json<Site> {
    let download_url = gateway.settings.download_url.clone();
    Json(Site { version: env!("CARGO_PKG_VERSION"), download_url })
}
