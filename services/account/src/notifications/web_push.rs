//! Sending one message to one browser, by Web Push (RFC 8030), encrypted (RFC 8291) and signed (RFC 8292).

use std::time::Duration;

use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, KeyPair};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use damka_runtime::{Error, Result, Timestamp};
use damka_types::Refusal;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::{Client, StatusCode, header, redirect};
use serde_json::json;
use tokio::sync::OnceCell;
use url::Url;
use web_push_native::{Auth, p256::PublicKey};

use super::push_hosts::{self, PushHost};
use crate::store::PushSubscription;

const MAX_ENDPOINT_CHARS: usize = 2048;
const TIMEOUT: Duration = Duration::from_secs(10);
/// How long a push service keeps a message for a device that is off.
const KEPT: Duration = Duration::from_secs(24 * 3600);
const SIGNATURE_LIFE: Duration = Duration::from_secs(3600);

/// What came of a push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Sent,
    /// The service no longer knows the subscription.
    Gone,
    /// It would be refused again.
    Refused,
    /// It may go through later.
    Failed,
}

pub(super) struct WebPush {
    key: EncodingKey,
    public_key: String,
    hosts: Vec<PushHost>,
    /// It is made for the first push, as it reads the system's certificates, and a site may have none.
    client: OnceCell<Client>,
}

impl WebPush {
    pub(super) fn new_key() -> Result<Vec<u8>> {
        let pair =
            EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING).map_err(Error::internal)?;
        Ok(pair.to_pkcs8v1().map_err(Error::internal)?.as_ref().to_vec())
    }

    pub(super) fn new(pkcs8: &[u8], hosts: Vec<PushHost>) -> Result<Self> {
        let pair = EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, pkcs8)
            .map_err(Error::internal)?;
        let public_key = BASE64_URL_SAFE_NO_PAD.encode(pair.public_key());
        Ok(Self {
            key: EncodingKey::from_ec_der(pkcs8),
            public_key,
            hosts,
            client: OnceCell::new(),
        })
    }

    pub(super) fn public_key(&self) -> &str {
        &self.public_key
    }

    /// It is asked again for each push, since the operator may have withdrawn a host.
    pub(super) fn check(&self, subscription: &PushSubscription) -> Result<(Url, PublicKey, Auth)> {
        let endpoint = &subscription.endpoint;
        let is_plain = endpoint.len() <= MAX_ENDPOINT_CHARS
            && endpoint.bytes().all(|byte| byte.is_ascii_graphic());
        let endpoint = Url::parse(endpoint).ok().filter(|_| is_plain);
        let endpoint = endpoint.ok_or(Refusal::PushAddress { max: MAX_ENDPOINT_CHARS })?;
        if !push_hosts::is_allowed(&endpoint, &self.hosts) {
            return Err(Refusal::PushHost.into());
        }
        let bytes = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        let key = bytes(&subscription.p256dh).and_then(|key| PublicKey::from_sec1_bytes(&key).ok());
        let auth = bytes(&subscription.auth)
            .and_then(|auth| <[u8; 16]>::try_from(auth).ok())
            .map(Auth::from);
        let (key, auth) = key.zip(auth).ok_or(Refusal::PushKeys)?;
        Ok((endpoint, key, auth))
    }

    /// A message that waits at the service is replaced by a later one with the same `topic`.
    pub(super) async fn send(
        &self,
        subscription: &PushSubscription,
        topic: &str,
        message: Vec<u8>,
    ) -> Result<Outcome> {
        let Ok((endpoint, key, auth)) = self.check(subscription) else {
            return Ok(Outcome::Refused);
        };
        let expiry = (Timestamp::now() + SIGNATURE_LIFE).0 / 1000;
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": expiry});
        if let Some(origin) = &subscription.origin {
            claims["sub"] = origin.as_str().into();
        }
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.key)
            .map_err(Error::internal)?;
        // A redirect could lead anywhere.
        let client =
            async || Client::builder().redirect(redirect::Policy::none()).timeout(TIMEOUT).build();
        let request = self
            .client
            .get_or_try_init(client)
            .await
            .map_err(Error::internal)?
            .post(endpoint)
            .header(header::AUTHORIZATION, format!("vapid t={token}, k={}", self.public_key))
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("TTL", KEPT.as_secs())
            .header("Topic", topic)
            .body(web_push_native::encrypt(message, &key, &auth).map_err(Error::internal)?);
        Ok(match request.send().await.map(|answer| answer.status()) {
            Ok(status) if status.is_success() => Outcome::Sent,
            Ok(StatusCode::NOT_FOUND | StatusCode::GONE) => Outcome::Gone,
            Ok(status) if status != StatusCode::TOO_MANY_REQUESTS && !status.is_server_error() => {
                Outcome::Refused
            }
            Ok(_) | Err(_) => Outcome::Failed,
        })
    }
}

/// The origin of a subscriber's page as the site's contact, if it is one that push services take.
pub(super) fn contact(origin: &str) -> Option<String> {
    const MAX_CHARS: usize = 300;
    let url = Url::parse(origin)
        .ok()
        .filter(|url| url.scheme() == "https" && origin.len() <= MAX_CHARS)?;
    Some(url.origin().ascii_serialization())
}
