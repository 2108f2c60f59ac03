//! Whose token a request carries.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts, Request, State},
    http::{header::AUTHORIZATION, request::Parts},
    middleware::Next,
    response::Response,
};
use damka_runtime::{Caller, Error, PERSONAL_PREFIX, Result, Timestamp};

use crate::{
    gateway::{Gateway, Shared},
    limits::{LoadTest, Rate},
    origin::Address,
    problem::Problem,
};

/// Whose token it is.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) caller: Caller,
    pub(crate) session_id: String,
    pub(crate) expires: Timestamp,
}

impl Identity {
    /// For all but play, which an [overdue](crate::access) token may go on with.
    pub(crate) fn check_unexpired(&self) -> Result<()> {
        if self.expires < Timestamp::now() { Err(expired()) } else { Ok(()) }
    }

    /// Whoever sent a request about a game in play, even with an overdue token.
    pub(crate) fn at_play(parts: &Parts) -> Result<Self> {
        parts.extensions.get::<Result<Self>>().cloned().unwrap_or_else(|| Err(token_required()))
    }
}

fn token_required() -> Error {
    let detail = "Send a token as `Authorization: Bearer TOKEN`. POST /api/v1/guests gives one.";
    Error::unauthenticated("token_required", detail)
}

pub(crate) fn invalid() -> Error {
    Error::unauthenticated("invalid_token", "That token is not valid. Sign in again.")
}

pub(crate) fn expired() -> Error {
    Error::unauthenticated("token_expired", "The token has expired. Refresh it.")
}

/// Verifies a request's token once. On any route, a call with a good token counts as being present.
pub(crate) async fn identify(
    State(gateway): Shared,
    address: Address,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    if let Some(header) = request.headers().get(AUTHORIZATION) {
        let header = header.to_str().ok().and_then(|header| header.split_once(' '));
        let bearer = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = bearer.map(|(_, token)| token.trim());
        let is_load_test = request.extensions().get::<LoadTest>().is_some();
        let count = |rate| if is_load_test { Ok(()) } else { gateway.limits.check(rate, address) };
        // Only the database can tell whether such a token is good, so it is counted before that.
        let is_unknown = token.is_some_and(|token| {
            token.starts_with(PERSONAL_PREFIX) && !gateway.accesses.knows_personal(token)
        });
        if is_unknown {
            count(Rate::Requests)?;
        }
        let identity = match token {
            Some(token) => gateway.verify(token).await,
            None => Err(invalid()),
        };
        match &identity {
            Ok(identity) => {
                gateway.attendance.see(&identity.caller.id);
                gateway.limits.check(Rate::Calls, &identity.caller.id)?;
                count(Rate::SignedRequests)?;
            }
            Err(_) if is_unknown => {}
            Err(_) => count(Rate::Requests)?,
        }
        request.extensions_mut().insert(identity);
    }
    Ok(next.run(request).await)
}

/// Where a token makes a difference, one that is sent must be good.
impl OptionalFromRequestParts<Arc<Gateway>> for Identity {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        _: &Arc<Gateway>,
    ) -> Result<Option<Self>, Problem> {
        let identity = parts.extensions.get::<Result<Self>>().cloned().transpose()?;
        identity.iter().try_for_each(Self::check_unexpired)?;
        Ok(identity)
    }
}

impl FromRequestParts<Arc<Gateway>> for Identity {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let identity = Option::<Self>::from_request_parts(parts, gateway).await?;
        Ok(identity.ok_or_else(token_required)?)
    }
}
