//! What a site says of itself.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Site {
    /// What its operator calls it.
    #[schema(example = "Damka")]
    pub name: String,
    /// The release of Damka that it runs.
    #[schema(example = "0.1.0")]
    pub version: String,
    /// The languages that its web client speaks, as BCP 47 tags.
    #[schema(example = json!(["en", "nl", "pt-BR"]))]
    pub languages: Vec<String>,
    /// Where the operator offers Damka for playing offline.
    #[schema(required)]
    pub download_url: Option<String>,
    /// Where other devices can open the site, the likeliest first. It is for making links on the
    /// server's own machine, and empty for a caller anywhere else.
    #[schema(example = json!(["http://192.168.1.20:8080"]))]
    pub addresses: Vec<String>,
    /// What its administrators have to say to everybody.
    #[schema(required)]
    pub announcement: Option<String>,
    /// While it is true, no game begins.
    #[serde(default)]
    pub maintenance: bool,
    /// It changes when either of those two does. The socket's heartbeats have it too.
    #[serde(default)]
    pub revision: u32,
    /// Those through which users may sign in.
    #[serde(default)]
    pub providers: Vec<Provider>,
    /// Whether it can send email.
    #[serde(default)]
    pub email: bool,
}

/// An OpenID Connect provider.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Provider {
    pub id: String,
    pub name: String,
}

/// Every route is under this path.
pub const API_PREFIX: &str = "/api/v1";
