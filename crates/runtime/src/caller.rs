//! Who is asking.

use damka_proto::types::v1 as pb;
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// The user whom the gateway acts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    /// The user's id.
    pub id: String,
    /// False for a guest.
    pub registered: bool,
    /// True for a personal token.
    pub app: bool,
}

impl Caller {
    /// The caller that a request names.
    pub fn required(caller: Option<pb::Caller>) -> Result<Self> {
        caller
            .filter(|caller| crate::id::is_valid(&caller.user_id))
            .map(|caller| Self {
                id: caller.user_id,
                registered: caller.registered,
                app: caller.app,
            })
            .ok_or_else(|| Error::unauthenticated("token_required", "Sign in first."))
    }

    /// The same, for what a personal token may not do.
    pub fn in_person(caller: Option<pb::Caller>) -> Result<Self> {
        let detail = "A personal token can't do that. Sign in with your password.";
        let caller = Some(Self::required(caller)?).filter(|caller| !caller.app);
        caller.ok_or_else(|| Error::forbidden("sign_in_required", detail))
    }

    /// The caller as a request's field.
    pub fn field(&self) -> Option<pb::Caller> {
        Some(pb::Caller { user_id: self.id.clone(), registered: self.registered, app: self.app })
    }
}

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
    /// When the token lapses, in seconds since 1970.
    pub exp: i64,
}
