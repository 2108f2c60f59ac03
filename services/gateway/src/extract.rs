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
use damka_runtime::{Secret, id};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use utoipa::IntoParams;

use crate::{
    auth::Identity,
    gateway::Gateway,
    limits::{MAX_BODY_BYTES, Sender},
    origin::Address,
    problem::Problem,
};

const BODY_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_KEY_BYTES: usize = 255;
pub(crate) const IDEMPOTENCY_KEY: &str = "Idempotency-Key";

/// A JSON body, whatever its content type says. An empty one reads as `{}`.
pub(crate) struct Body<T>(pub(crate) T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let bytes = bytes(request, MAX_BODY_BYTES, BODY_TIMEOUT).await?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let json = if json.trim_ascii().is_empty() { b"{}" } else { json };
        axum::Json::from_bytes(json).map(|json| Self(json.0)).map_err(|refusal| {
            let is_syntax = refusal.status() == StatusCode::BAD_REQUEST;
            let code = if is_syntax { "malformed_json" } else { "invalid_body" };
            Problem::new(refusal.status(), code, refusal.body_text())
        })
    }
}

/// A body that says that it is too large is refused before any of it is read.
pub(crate) async fn bytes(
    request: Request,
    most: usize,
    patience: Duration,
) -> Result<Bytes, Problem> {
    let too_large = || {
        Problem::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "body_too_large",
            format!("This body has at most {most} bytes."),
        )
    };
    let too_slow =
        |_| Problem::new(StatusCode::REQUEST_TIMEOUT, "body_too_slow", "The body took too long.");
    if request.body().size_hint().lower() > most as u64 {
        return Err(too_large());
    }
    // The only other failure is a broken connection, on which no answer is read.
    let bytes = tokio::time::timeout(patience, to_bytes(request.into_body(), most)).await;
    bytes.map_err(too_slow)?.map_err(|_| too_large())
}

macro_rules! with_problems {
    ($($name:ident: $code:literal),*) => {$(
        pub(crate) struct $name<T>(pub(crate) T);

        impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for $name<T> {
            type Rejection = Problem;

            async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
                match extract::$name::from_request_parts(parts, state).await {
                    Ok(extract::$name(value)) => Ok(Self(value)),
                    Err(refusal) => Err(Problem::new(refusal.status(), $code, refusal.body_text())),
                }
            }
        }
    )*};
}

with_problems!(Path: "invalid_path", Query: "invalid_query");

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Paging {
    /// How many items: 20 unless given, and never more than 100.
    #[serde(default)]
    #[param(required = false)]
    pub(crate) limit: u32,
    /// The `next` of the page before.
    #[serde(default)]
    #[param(required = false)]
    pub(crate) cursor: String,
}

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
        let user_id = Identity::at_play(parts).ok().map(|me| me.caller.id);
        Ok(Self { address: Address::from_request_parts(parts, gateway).await?, user_id })
    }
}

/// The client's `Idempotency-Key`, or a frame's `key`, if it sent one.
pub(crate) struct Key {
    key: Option<String>,
    path: String,
    secret: Secret,
}

impl Key {
    /// The key of a frame of this type, which stands where a request has its route.
    pub(crate) fn of_frame(gateway: &Gateway, kind: &str, key: &Value) -> Result<Self, Problem> {
        let key = match key {
            Value::Null => None,
            key => Some(checked(key.as_str(), "A frame's key")?),
        };
        Ok(Self { key, path: kind.to_owned(), secret: gateway.context.service_key.clone() })
    }

    /// The same for the same key, route and `owner`, and unguessable even if the key is not.
    pub(crate) fn request_id(&self, owner: &str) -> String {
        match &self.key {
            Some(key) => id::derive_secret(&[self.secret.reveal(), &self.path, owner, key]),
            None => id::derive_secret(&[Secret::generate().reveal()]),
        }
    }

    /// The id of what the request creates.
    pub(crate) fn resource_id(&self, owner: &str) -> String {
        if self.key.is_some() { id::derive(&[&self.request_id(owner)]) } else { id::random() }
    }

    pub(crate) fn is_shorter_than(&self, bytes: usize) -> bool {
        self.key.as_ref().is_some_and(|key| key.len() < bytes)
    }

    pub(crate) fn or(self, key: &str) -> Self {
        Self { key: self.key.or_else(|| Some(key.to_owned())), ..self }
    }
}

impl FromRequestParts<Arc<Gateway>> for Key {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        gateway: &Arc<Gateway>,
    ) -> Result<Self, Problem> {
        let key = parts.headers.get(IDEMPOTENCY_KEY);
        let key = key.map(|key| checked(key.to_str().ok(), "An Idempotency-Key")).transpose()?;
        let path = format!("{} {}", parts.method, parts.uri.path());
        Ok(Self { key, path, secret: gateway.context.service_key.clone() })
    }
}

fn checked(key: Option<&str>, what: &str) -> Result<String, Problem> {
    let key = key.filter(|key| key.is_ascii() && (1..=MAX_KEY_BYTES).contains(&key.len()));
    key.map(str::to_owned).ok_or_else(|| {
        let detail = format!("{what} has 1 to {MAX_KEY_BYTES} ASCII characters.");
        Problem::new(StatusCode::BAD_REQUEST, "invalid_idempotency_key", detail)
    })
}
