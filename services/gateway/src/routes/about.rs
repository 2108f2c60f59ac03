//! What the site says of itself.

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use crate::{gateway::Shared, network, origin::Address};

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
    /// Where other devices can open the site, the likeliest first. It is for making links on the
    /// server's own machine, and empty for a caller anywhere else.
    #[schema(example = json!(["http://192.168.1.20:8080"]))]
    addresses: Vec<String>,
}

/// This site.
#[utoipa::path(get, path = "/site", tag = "meta", responses((status = OK, description = "Its version and links", body = Site)))]
async fn get_site(State(gateway): Shared, caller: Address) -> Json<Site> {
    let download_url = gateway.settings.download_url.clone();
    let addresses = if caller.is_this_machine() {
        network::origins(gateway.settings.address)
    } else {
        Vec::new()
    };
    Json(Site { version: env!("CARGO_PKG_VERSION"), download_url, addresses })
}
