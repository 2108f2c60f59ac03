//! Making a repeated request or frame act only once.

use damka_api::Refusal;
use damka_runtime::{Result, Secret, id};

const MAX_KEY_BYTES: usize = 255;

/// The client's `Idempotency-Key`, or a frame's `key`, if it sent one.
pub(crate) struct Key {
    key: Option<String>,
    path: String,
    secret: Secret,
}

impl Key {
    /// A request's `path` is its route, and a frame's is its type. `key` is `Some(None)` if one was
    /// sent that is no text.
    pub(crate) fn new(key: Option<Option<&str>>, path: String, secret: &Secret) -> Result<Self> {
        let is_good = |key: &&str| key.is_ascii() && (1..=MAX_KEY_BYTES).contains(&key.len());
        let key =
            key.map(|key| key.filter(is_good).ok_or(Refusal::InvalidKey { max: MAX_KEY_BYTES }));
        Ok(Self { key: key.transpose()?.map(str::to_owned), path, secret: secret.clone() })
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
