//! Whose token a request carries.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts, Request, State},
    http::{header::AUTHORIZATION, request::Parts},
    middleware::Next,
    response::Response,
};
use damka_api::{Problem, Refusal};
use damka_runtime::{PERSONAL_PREFIX, Result};

use crate::{
    access::{
        address::Address,
        identity::Identity,
        rate_limits::{LoadTest, Rate},
    },
    gateway::{Gateway, Shared},
};

/// Whoever sent a request about a game in play, even with an overdue token.
pub(super) fn player(parts: &Parts) -> Result<Identity> {
    let identity = parts.extensions.get::<Result<Identity>>().cloned();
    identity.unwrap_or_else(|| Err(Refusal::TokenRequired.into()))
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
            token.starts_with(PERSONAL_PREFIX) && !gateway.access.knows_personal(token)
        });
        if is_unknown {
            count(Rate::Requests)?;
        }
        let identity = match token {
            Some(token) => gateway.verify(token).await,
            None => Err(Refusal::InvalidToken.into()),
        };
        match &identity {
            Ok(identity) => {
                gateway.sightings.see(&identity.caller);
                gateway.limits.check(Rate::Calls, identity)?;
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
        Ok(identity.ok_or(Refusal::TokenRequired)?)
    }
}
