//! Passwords, kept as Argon2id hashes.

use std::sync::Arc;

use argon2::{
    Algorithm, Argon2, Block, Params, Version,
    password_hash::{
        self, generate_salt,
        phc::{Output, ParamsString, PasswordHash, Salt},
    },
};
use damka_runtime::{Error, Result};
use damka_types::Refusal;
use parking_lot::Mutex;
use tokio::{sync::Semaphore, task::spawn_blocking};
use unicode_normalization::UnicodeNormalization;

const MIN_CHARS: usize = 5;
const MAX_CHARS: usize = 256;
/// Each hash takes 19 MiB and a core.
const AT_ONCE: usize = 2;

/// Hashes and checks passwords, off the async threads and a few at a time.
pub(crate) struct Passwords {
    turns: Arc<Semaphore>,
    /// The memory of finished hashes. Were it freed, glibc would keep it and seldom use it again,
    /// and the process would grow by hundreds of megabytes.
    spare: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Passwords {
    pub(crate) fn new() -> Self {
        Self { turns: Arc::new(Semaphore::new(AT_ONCE)), spare: Arc::default() }
    }

    pub(crate) async fn hash(&self, password: &str) -> Result<String> {
        if !(MIN_CHARS..=MAX_CHARS).contains(&password.chars().count()) {
            return Err(Refusal::InvalidPassword { min: MIN_CHARS, max: MAX_CHARS }.into());
        }
        self.hash_any(password).await
    }

    /// Whatever its length.
    pub(crate) async fn hash_any(&self, password: &str) -> Result<String> {
        let mut hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(Params::DEFAULT).map_err(Error::internal)?,
            salt: Some(Salt::new(&generate_salt()).map_err(Error::internal)?),
            hash: None,
        };
        hash.hash = Some(self.run(password, hash.clone()).await?);
        Ok(hash.to_string())
    }

    pub(crate) async fn matches(&self, password: &str, hash: &str) -> Result<bool> {
        let hash = PasswordHash::new(hash).map_err(Error::internal)?;
        // Outputs are compared in constant time.
        Ok(Some(self.run(password, hash.clone()).await?) == hash.hash)
    }

    async fn run(&self, password: &str, recipe: PasswordHash) -> Result<Output> {
        // Keyboards differ in how they compose accents.
        let password: String = password.nfkc().collect();
        let turn = self.turns.clone().acquire_owned().await.map_err(Error::internal)?;
        let spare = self.spare.clone();
        let work = move || {
            let _turn = turn;
            let mut memory = spare.lock().pop().unwrap_or_default();
            let output = derive(password.as_bytes(), &recipe, &mut memory);
            spare.lock().push(memory);
            output
        };
        spawn_blocking(work).await.map_err(Error::internal)?.map_err(Error::internal)
    }
}

fn derive(
    password: &[u8],
    recipe: &PasswordHash,
    memory: &mut Vec<Block>,
) -> password_hash::Result<Output> {
    let algorithm = Algorithm::try_from(recipe.algorithm.as_str())?;
    let version = recipe.version.map(Version::try_from).transpose()?.unwrap_or_default();
    let params = Params::try_from(recipe)?;
    let salt = recipe.salt.as_ref().ok_or(password_hash::Error::SaltInvalid)?;
    let mut output = vec![0; params.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
    memory.resize(params.block_count(), Block::new());
    Argon2::new(algorithm, version, params).hash_password_into_with_memory(
        password,
        salt,
        &mut output,
        memory,
    )?;
    Ok(Output::new(&output)?)
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_in_used_memory_agree_with_the_library_both_ways() {
        let (passwords, library) = (Passwords::new(), Argon2::default());
        let theirs = library.hash_password(b"theirs").unwrap().to_string();
        assert!(!passwords.matches("wrong", &theirs).await.unwrap());
        assert!(passwords.matches("theirs", &theirs).await.unwrap());

        let ours = passwords.hash("our own").await.unwrap();
        library.verify_password(b"our own", ours.as_str()).unwrap();
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{ours}");
        assert_ne!(ours, passwords.hash("our own").await.unwrap());
        assert_eq!(passwords.spare.lock().len(), 1);
    }
}
