//! OAuth, by which other people's apps get a token without a password. The names are RFC 6749's.

use damka_types::Scope;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// What an app puts in the query of the page `/oauth`. Other parameters are passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct AuthorizationRequest {
    /// It must be `code`.
    pub response_type: String,
    /// Any name. Apps are not registered.
    pub client_id: String,
    /// An https address, an http one on the user's own machine, or an app's own scheme with a dot in it.
    pub redirect_uri: String,
    /// Scopes, with spaces between.
    pub scope: String,
    pub code_challenge: String,
    /// It must be `S256`.
    pub code_challenge_method: String,
    pub state: Option<String>,
}

/// What to ask the user.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Consent {
    /// Where the token will go, which is all that is known of the app for certain.
    pub app: String,
    pub scopes: Vec<Scope>,
    /// Where to send a user who says no.
    pub refusal_url: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Authorization {
    /// Where to send the user, with the code. It lasts two minutes.
    pub url: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct TokenExchange {
    /// It must be `authorization_code`.
    pub grant_type: String,
    pub code: String,
    pub client_id: String,
    pub redirect_uri: String,
    pub code_verifier: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AppToken {
    /// A personal token, limited to the scopes.
    pub access_token: String,
    /// Always `Bearer`.
    pub token_type: String,
    pub scope: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OAuthError {
    /// `invalid_request`, `invalid_grant` or `unsupported_grant_type`.
    pub error: String,
    pub error_description: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Revocation {
    pub token: String,
}
