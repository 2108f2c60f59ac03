//! Passwords, kept as Argon2id hashes.

use std::sync::Arc;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use damka_runtime::{Error, Result};
use tokio::{sync::Semaphore, task::spawn_blocking};
use unicode_normalization::UnicodeNormalization;

const MIN_CHARS: usize = 5;
const MAX_CHARS: usize = 256;
/// Each hash takes 19 MiB and a core.
const AT_ONCE: usize = 2;

/// Hashes and checks passwords, off the async threads and a few at a time.
pub(crate) struct Passwords(Arc<Semaphore>);

impl Passwords {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Semaphore::new(AT_ONCE)))
    }

    pub(crate) async fn hash(&self, password: &str) -> Result<String> {
        if !(MIN_CHARS..=MAX_CHARS).contains(&password.chars().count()) {
            let detail = format!("A password has {MIN_CHARS} to {MAX_CHARS} characters.");
            return Err(Error::invalid("invalid_password", detail));
        }
        self.hash_any(password).await
    }

    /// Whatever its length.
    pub(crate) async fn hash_any(&self, password: &str) -> Result<String> {
        let hash = |password: &[u8]| Argon2::default().hash_password(password);
        Ok(self.run(password, hash).await?.map_err(Error::internal)?.to_string())
    }

    pub(crate) async fn matches(&self, password: &str, hash: &str) -> Result<bool> {
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        self.run(password, move |password| {
            Argon2::default().verify_password(password, &hash).is_ok()
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T> {
        // Keyboards differ in how they compose accents.
        let password: String = password.nfkc().collect();
        let turn = self.0.clone().acquire_owned().await.map_err(Error::internal)?;
        let work = move || {
            let _turn = turn;
            work(password.as_bytes())
        };
        spawn_blocking(work).await.map_err(Error::internal)
    }
}
