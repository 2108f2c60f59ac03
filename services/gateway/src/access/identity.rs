//! Whose token a request or a socket has shown.

use damka_api::Refusal;
use damka_runtime::{Caller, Result, Timestamp};

use super::scopes::Scopes;

#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) caller: Caller,
    pub(crate) expires: Timestamp,
    /// The account service has freed the user from the rate limits.
    pub(crate) unlimited: bool,
    pub(crate) scopes: Scopes,
}

impl Identity {
    /// For all but play, which an [overdue](super::cache) token may go on with.
    pub(crate) fn check_unexpired(&self) -> Result<()> {
        if self.expires < Timestamp::now() { Err(Refusal::TokenExpired.into()) } else { Ok(()) }
    }
}

/// The caller of a request that needs no token.
pub(crate) fn caller(me: &Option<Identity>) -> Option<&Caller> {
    me.as_ref().map(|me| &me.caller)
}
