//! What the account service, which makes tokens, and the gateway, which reads them, agree on.

use serde::{Deserialize, Serialize};

/// What tells a personal token from an access token.
pub const PERSONAL_PREFIX: &str = "damka_";

/// What an access token says. The account service signs it and the gateway verifies it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claims {
    /// The user's id.
    pub sub: String,
    /// The session's id.
    pub sid: String,
    /// Makes every token unlike any other.
    pub jti: String,
    /// False for a guest.
    pub registered: bool,
    /// See [`Caller::unlisted`](crate::Caller::unlisted).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlisted: bool,
    /// No rate limit applies to the user.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unlimited: bool,
    /// When the token lapses, in seconds since 1970.
    pub exp: i64,
}
