//! Verifying access tokens. It takes no call, so games go on while the account service is away.

use std::{collections::HashMap, sync::Arc, time::Duration};

use damka_api::Refusal;
use damka_proto::account::v1::{ListKeysRequest, account_service_client::AccountServiceClient};
use damka_runtime::{Caller, Claims, Link, Peer, Result, Tasks, Timestamp, call};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use moka::sync::Cache;
use parking_lot::RwLock;
use tokio::{sync::Mutex, time::Instant};

use super::{identity::Identity, scopes::Scopes};

const REFRESH: Duration = Duration::from_secs(30);
/// Tokens that name an unknown key cause at most one call in this time.
const MIN_REFRESH: Duration = Duration::from_secs(1);
const MAX_VERIFIED: u64 = 4096;
/// A key that is withdrawn counts for so much longer.
const VERIFIED_FOR: Duration = Duration::from_secs(5);

/// The account service's public keys, by id.
pub(crate) struct SigningKeys {
    account: Peer<AccountServiceClient<Link>>,
    keys: RwLock<HashMap<String, DecodingKey>>,
    fetched: Mutex<Option<Instant>>,
    validation: Validation,
    /// Tokens whose signature was good a moment ago. Checking one costs as much as a move.
    verified: Cache<String, Identity>,
}

impl SigningKeys {
    pub(crate) fn start(tasks: &Tasks, account: Peer<AccountServiceClient<Link>>) -> Arc<Self> {
        let mut validation = Validation::new(Algorithm::EdDSA);
        // Whether an expired token still counts is for `AccessCache` to say.
        validation.validate_exp = false;
        let keys = Arc::new(Self {
            account,
            keys: RwLock::default(),
            fetched: Mutex::default(),
            validation,
            verified: Cache::builder()
                .max_capacity(MAX_VERIFIED)
                .time_to_live(VERIFIED_FOR)
                .build(),
        });
        let this = keys.clone();
        tasks.repeat(MIN_REFRESH, move || {
            let this = this.clone();
            async move { this.keep_fresh().await }
        });
        keys
    }

    pub(crate) async fn verify(&self, token: &str) -> Result<Identity> {
        if let Some(identity) = self.verified.get(token) {
            return Ok(identity);
        }
        let identity = self.check_signature(token).await?;
        self.verified.insert(token.to_owned(), identity.clone());
        Ok(identity)
    }

    async fn check_signature(&self, token: &str) -> Result<Identity> {
        let key_id = jsonwebtoken::decode_header(token).ok().and_then(|header| header.kid);
        let key_id = key_id.ok_or(Refusal::InvalidToken)?;
        if !self.keys.read().contains_key(&key_id) {
            self.fetch_if_older(MIN_REFRESH).await?;
        }
        let keys = self.keys.read();
        let decoded = jsonwebtoken::decode(
            token,
            keys.get(&key_id).ok_or(Refusal::InvalidToken)?,
            &self.validation,
        );
        let claims: Claims = decoded.map_err(|_| Refusal::InvalidToken)?.claims;
        Ok(Identity {
            caller: Caller {
                id: claims.sub.into(),
                unlisted: claims.unlisted,
                registered: claims.registered,
                app: false,
                session_id: claims.sid,
            },
            unlimited: claims.unlimited,
            scopes: Scopes::UNLIMITED,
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
