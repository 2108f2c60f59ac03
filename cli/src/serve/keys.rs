//! The keys that the operator gives, or that a whole site makes for itself.

use anyhow::{Result, ensure};
use damka_runtime::Secret;

use super::Options;
use crate::storage::keys::{self, SERVICE_KEY, SIGNING_KEYS};

pub(super) fn service_key(options: &Options) -> Result<Secret> {
    Ok(keys(options, SERVICE_KEY, options.service_key.as_slice())?.remove(0))
}

pub(super) fn signing_keys(options: &Options) -> Result<Vec<Secret>> {
    keys(options, SIGNING_KEYS, &options.signing_keys)
}

/// The operator's, or else those in the file of the option's name. Never none.
fn keys(options: &Options, option: &str, given: &[String]) -> Result<Vec<Secret>> {
    if !given.is_empty() {
        return given.iter().map(|key| keys::given(option, key)).collect();
    }
    ensure!(options.is_alone(), "--{option} is needed unless one process runs the whole site");
    options.storage.folder().keys(option)
}
