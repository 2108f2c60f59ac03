//! Verifying access tokens. It takes no call, so games go on while the account service is away.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts, Request, State},
    http::{header::AUTHORIZATION, request::Parts},
    middleware::Next,
    response::Response,
};
use damka_proto::account::v1::{ListKeysRequest, account_service_client::AccountServiceClient};
use damka_runtime::{Caller, Claims, Error, Link, Peer, Result, Tasks, Timestamp, call};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use parking_lot::RwLock;
use tokio::{sync::Mutex, time::Instant};

use crate::{
    gateway::{Gateway, Shared},
    limits::Rate,
    problem::Problem,
};

const REFRESH: Duration = Duration::from_secs(30);
/// Tokens that name an unknown key cause at most one call in this time.
const MIN_REFRESH: Duration = Duration::from_secs(1);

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

/// The account service's public keys, by id.
pub(crate) struct Keys {
    account: Peer<AccountServiceClient<Link>>,
    keys: RwLock<HashMap<String, DecodingKey>>,
    fetched: Mutex<Option<Instant>>,
    validation: Validation,
}

impl Keys {
    pub(crate) fn start(tasks: &Tasks, account: Peer<AccountServiceClient<Link>>) -> Arc<Self> {
        let mut validation = Validation::new(Algorithm::EdDSA);
        // Whether an expired token still counts is for `Accesses` to say.
        validation.validate_exp = false;
        let keys = Arc::new(Self {
            account,
            keys: RwLock::default(),
            fetched: Mutex::default(),
            validation,
        });
        let this = keys.clone();
        tasks.repeat(MIN_REFRESH, move || {
            let this = this.clone();
            async move { this.keep_fresh().await }
        });
        keys
    }

    pub(crate) async fn verify(&self, token: &str) -> Result<Identity> {
        let key_id = jsonwebtoken::decode_header(token).ok().and_then(|header| header.kid);
        let key_id = key_id.ok_or_else(invalid)?;
        if !self.keys.read().contains_key(&key_id) {
            self.fetch_if_older(MIN_REFRESH).await?;
        }
        let keys = self.keys.read();
        let decoded =
            jsonwebtoken::decode(token, keys.get(&key_id).ok_or_else(invalid)?, &self.validation);
        let claims: Claims = decoded.map_err(|_| invalid())?.claims;
        Ok(Identity {
            caller: Caller { id: claims.sub, registered: claims.registered, app: false },
            session_id: claims.sid,
            expires: Timestamp(claims.exp.saturating_mul(1000)),
        })
    }

    pub(crate) async fn keep_fresh(&self) -> Result<()> {
        self.fetch_if_older(REFRESH).await
    }

    async fn fetch_if_older(&self, age: Duration) -> Result<()> {
        let mut fetched = self.fetched.lock().await;
        if fetched.is_none_or(|fetched| fetched.elapsed() >= age) {
            let keys = call!(self.account, list_keys(ListKeysRequest {})).await?.keys.into_iter();
            *self.keys.write() =
                keys.map(|key| (key.id, DecodingKey::from_ed_der(&key.public_key))).collect();
            *fetched = Some(Instant::now());
        }
        Ok(())
    }
}

fn token_required() -> Error {
    let detail = "Send a token as `Authorization: Bearer TOKEN`. POST /api/v1/guests gives one.";
    Error::unauthenticated("token_required", detail)
}

fn invalid() -> Error {
    Error::unauthenticated("invalid_token", "That token is not valid. Sign in again.")
}

pub(crate) fn expired() -> Error {
    Error::unauthenticated("token_expired", "The token has expired. Refresh it.")
}

/// Verifies a request's token once. On any route, a call with a good token counts as being present.
pub(crate) async fn identify(
    State(gateway): Shared,
    mut request: Request,
    next: Next,
) -> Result<Response, Problem> {
    if let Some(header) = request.headers().get(AUTHORIZATION) {
        let header = header.to_str().ok().and_then(|header| header.split_once(' '));
        let identity = match header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, token)) => gateway.verify(token.trim()).await,
            None => Err(invalid()),
        };
        if let Ok(identity) = &identity {
            gateway.attendance.see(&identity.caller.id);
            gateway.limits.check(Rate::Calls, &identity.caller.id)?;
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
