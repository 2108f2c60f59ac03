//! What an operator chooses for the gateway.

use std::net::SocketAddr;

use axum::http::HeaderValue;
use ipnet::IpNet;

use crate::branding::{Branding, Site};

/// What an operator chooses for the gateway.
pub struct Settings {
    /// Where it listens.
    pub address: SocketAddr,
    /// The site's address for its users, without a closing slash. Without it, each request says where it was sent.
    pub public_url: Option<String>,
    /// Whether the rate limits apply.
    pub rate_limits: bool,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The other sites whose pages may call the API, or `*` for all. They never get our cookies.
    pub cors_origins: Vec<HeaderValue>,
    /// The web client's files.
    pub site: Site,
    /// The name, the look and the pages that make the site its operator's own.
    pub branding: Branding,
    /// Where the operator offers Damka for playing offline.
    pub download_url: Option<String>,
    /// The variants that the operator has added.
    pub boards: Vec<damka_rules::Variant>,
    /// If the site backs itself up, it tells how that stands. It may read the disk.
    pub backups: Option<Box<dyn Fn() -> damka_api::Backups + Send + Sync>>,
}
