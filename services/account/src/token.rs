//! Access tokens, which the gateway verifies alone, and refresh tokens, which only we can.

use std::time::Duration;

use aws_lc_rs::{
    digest::{SHA256, digest},
    signature::{Ed25519KeyPair, KeyPair},
};
use damka_proto::account::v1::Key;
use damka_runtime::{Claims, Error, Result, Secret, id};
use jsonwebtoken::{Algorithm, EncodingKey, Header};

pub(crate) const ACCESS_LIFE: Duration = Duration::from_secs(15 * 60);
/// This is counted from a session's last refresh.
pub(crate) const REFRESH_LIFE: Duration = Duration::from_secs(365 * 24 * 3600);

/// Signs access tokens with EdDSA.
pub(crate) struct Signer {
    header: Header,
    key: EncodingKey,
    public_keys: Vec<Key>,
}

impl Signer {
    pub(crate) fn new(secrets: &[Secret]) -> Result<Self> {
        let pairs = secrets.iter().map(key_pair).collect::<Result<Vec<_>>>()?;
        let public = |(id, pair): &(String, Ed25519KeyPair)| Key {
            id: id.clone(),
            public_key: pair.public_key().as_ref().to_vec(),
        };
        let (id, first) = pairs.first().ok_or_else(|| Error::internal("no signing key"))?;
        let mut header = Header::new(Algorithm::EdDSA);
        header.kid = Some(id.clone());
        let key = EncodingKey::from_ed_der(first.to_pkcs8().map_err(Error::internal)?.as_ref());
        Ok(Self { header, key, public_keys: pairs.iter().map(public).collect() })
    }

    pub(crate) fn sign(&self, claims: &Claims) -> Result<String> {
        jsonwebtoken::encode(&self.header, claims, &self.key).map_err(Error::internal)
    }

    pub(crate) fn public_keys(&self) -> &[Key] {
        &self.public_keys
    }
}

fn key_pair(secret: &Secret) -> Result<(String, Ed25519KeyPair)> {
    let seed = digest(&SHA256, secret.reveal().as_bytes());
    let pair = Ed25519KeyPair::from_seed_unchecked(seed.as_ref()).map_err(Error::internal)?;
    Ok((id::derive(&["key", secret.reveal()]), pair))
}

/// A session's id and its present secret. Both follow from request ids, which the gateway makes
/// unguessable, so a repeated request gets the same token although only its hash is stored.
#[derive(Clone, Debug)]
pub(crate) struct RefreshToken {
    pub(crate) session_id: String,
    secret: String,
}

impl RefreshToken {
    pub(crate) fn first(request_id: &str) -> Self {
        Self {
            session_id: id::derive(&["session", request_id]),
            secret: id::derive_secret(&["refresh", request_id]),
        }
    }

    pub(crate) fn next(&self, request_id: &str) -> Self {
        Self { secret: id::derive_secret(&[&self.secret, request_id]), ..self.clone() }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (session_id, secret) = text.split_once('.').filter(|(id, _)| id::is_valid(id))?;
        Some(Self { session_id: session_id.to_owned(), secret: secret.to_owned() })
    }

    pub(crate) fn hash(&self) -> String {
        id::derive_secret(&["hash", &self.secret])
    }

    pub(crate) fn reveal(&self) -> String {
        format!("{}.{}", self.session_id, self.secret)
    }
}
