//! Reading requests. Whatever is wrong with one is answered as a problem that names the cause.

use std::{
    net::{Ipv6Addr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    body::{Bytes, HttpBody, to_bytes},
    extract::{self, ConnectInfo, FromRequest, FromRequestParts, Request},
    http::{StatusCode, request::Parts},
};
use damka_api::{Problem, Refusal};
use serde::de::DeserializeOwned;

use crate::{
    access::{
        address::Address,
        rate_limits::{MAX_BODY_BYTES, Sender},
    },
    gateway::Gateway,
    idempotency::Key,
};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

/// A JSON body, whatever its content type says. An empty one reads as `{}`.
pub(crate) struct Body<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        json(&bytes(request, MAX_BODY_BYTES, BODY_TIMEOUT).await?).map(Self)
    }
}

/// A body that is written as a query is.
pub(crate) struct Form<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Form<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let form =
            serde_urlencoded::from_bytes(&bytes(request, MAX_BODY_BYTES, BODY_TIMEOUT).await?);
        Ok(Self(form.map_err(|error| Refusal::InvalidBody { cause: error.to_string() })?))
    }
}

pub(crate) fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Problem> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let json = if json.trim_ascii().is_empty() { b"{}" } else { json };
    axum::Json::from_bytes(json).map(|json| json.0).map_err(|refusal| {
        let cause = refusal.body_text();
        match refusal.status() {
            StatusCode::BAD_REQUEST => Refusal::MalformedJson { cause }.into(),
            _ => Refusal::InvalidBody { cause }.into(),
        }
    })
}

/// A body that says that it is too large is refused before any of it is read.
pub(crate) async fn bytes(
    request: Request,
    most: usize,
    patience: Duration,
) -> Result<Bytes, Problem> {
    let too_large = || Problem::from(Refusal::BodyTooLarge { max: most });
    let too_slow = |_| Problem::from(Refusal::BodyTooSlow);
    if request.body().size_hint().lower() > most as u64 {
        return Err(too_large());
    }
    // The only other failure is a broken connection, on which no answer is read.
    let bytes = tokio::time::timeout(patience, to_bytes(request.into_body(), most)).await;
    bytes.map_err(too_slow)?.map_err(|_| too_large())
}

macro_rules! with_problems {
    ($($name:ident: $refusal:ident),*) => {$(
        pub(crate) struct $name<T>(pub(crate) T);

        impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for $name<T> {
            type Rejection = Problem;

            async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
                match extract::$name::from_request_parts(parts, state).await {
                    Ok(extract::$name(value)) => Ok(Self(value)),
                    Err(refusal) => Err(Refusal::$refusal { cause: refusal.body_text() }.into()),
                }
            }
        }
    )*};
}

with_problems!(Path: InvalidPath, Query: InvalidQuery);

impl FromRequestParts<Arc<Gateway>> for Address {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv6Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Ok(Self::of(peer, &parts.headers, &gateway.settings.trusted_proxies))
    }
}

/// A bad token is no fault here: it only leaves the sender unknown.
impl FromRequestParts<Arc<Gateway>> for Sender {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let user_id = super::auth::player(parts).ok().map(|me| me.caller.id);
        Ok(Self { address: Address::from_request_parts(parts, gateway).await?, user_id })
    }
}

impl FromRequestParts<Arc<Gateway>> for Key {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let key = parts.headers.get(IDEMPOTENCY_KEY);
        let path = format!("{} {}", parts.method, parts.uri.path());
        Ok(Self::new(key.map(|key| key.to_str().ok()), path, &gateway.context.service_key)?)
    }
}
