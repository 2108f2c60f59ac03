//! The ways into an account beside its password.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignIn {
    #[schema(min_length = 3, max_length = 40)]
    pub name: String,
    #[schema(min_length = 5, max_length = 256)]
    pub password: String,
    /// For an account that has a second factor. Without it, the answer is 401 `code_required`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_factor_code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SignInMethods {
    /// False for a guest, and for an account that came by a provider and has not set one.
    pub password: bool,
    pub second_factor: bool,
    /// It has been confirmed.
    #[schema(required)]
    pub email: Option<String>,
    pub credentials: Vec<Credential>,
}

/// A passkey, or the link to a provider.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Credential {
    pub id: String,
    /// The provider's id. It is null for a passkey.
    #[schema(required)]
    pub provider: Option<String>,
    pub name: String,
    pub created_at: DateTime<Utc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ProviderVisit {
    /// Keep it in this browser, and send it with what the provider gives back. It lasts ten minutes.
    pub ticket: String,
    /// Where to send the user. They come back to `/sign-in/PROVIDER` with `code` and `state` in the query.
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ProviderAnswer {
    pub ticket: String,
    pub code: String,
    pub state: String,
    /// For a new account. Without it, the answer is 422 `name_required`.
    pub name: Option<String>,
    /// For an account that has a second factor. Without it, the answer is 401 `code_required`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_factor_code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PasskeyChallenge {
    /// Send it back with the browser's answer, within ten minutes.
    pub ticket: String,
    /// The `publicKey` options of WebAuthn, with bytes in base64url.
    #[schema(value_type = Object)]
    pub options: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPasskey {
    pub ticket: String,
    /// The browser's `PublicKeyCredential`, with bytes in base64url.
    #[schema(value_type = Object)]
    pub answer: Value,
    #[schema(min_length = 1, max_length = 100)]
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasskeyAnswer {
    pub ticket: String,
    /// The browser's `PublicKeyCredential`, with bytes in base64url.
    #[schema(value_type = Object)]
    pub answer: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SecondFactorSecret {
    /// Send it back with a code, within ten minutes.
    pub ticket: String,
    /// In base 32, for typing into an authenticator app.
    pub secret: String,
    /// The same as an `otpauth://` address, for a QR code.
    pub uri: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSecondFactor {
    pub ticket: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SecondFactorRemoval {
    /// The present one. An account that has none needs a sign-in from the last ten minutes.
    #[serde(default)]
    pub password: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEmail {
    #[schema(max_length = 254)]
    pub address: String,
    /// The present one. An account that has none needs a sign-in from the last ten minutes.
    #[serde(default)]
    pub password: String,
    /// The language to write in while your own setting is `auto`.
    #[serde(default)]
    pub language: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EmailConfirmation {
    /// What follows the `#` in the link.
    pub ticket: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForgottenPassword {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RecoveryByEmail {
    /// What follows the `#` in the link.
    pub ticket: String,
    #[schema(min_length = 5, max_length = 256)]
    pub new_password: String,
    /// For an account that has a second factor. Without it, the answer is 401 `code_required`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_factor_code: Option<String>,
}
