//! Who is asking.

use damka_proto::types::v1 as pb;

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
    /// The id of their sign-in or personal token.
    pub session_id: String,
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
                session_id: caller.session_id,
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
        Some(pb::Caller {
            user_id: self.id.clone(),
            registered: self.registered,
            app: self.app,
            session_id: self.session_id.clone(),
        })
    }
}
