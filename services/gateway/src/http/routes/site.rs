//! What the site says of itself.

use axum::{Json, extract::State};
use damka_api::{Provider, Site};
use utoipa_axum::routes;

use super::Routes;
use crate::{access::address::Address, branding::languages_of, gateway::Shared, network};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(get_site))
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
    let languages = languages_of(&gateway.settings.site);
    let state = gateway.access.site();
    let providers =
        state.providers.iter().map(|it| Provider { id: it.id.clone(), name: it.name.clone() });
    Json(Site {
        announcement: Some(state.announcement.clone()).filter(|text| !text.is_empty()),
        maintenance: state.maintenance,
        revision: state.revision,
        providers: providers.collect(),
        email: state.sends_mail,
        name: gateway.settings.branding.name().to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        languages,
        download_url,
        addresses,
    })
}
