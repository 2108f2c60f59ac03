//! A site's keys: given as an option, or kept in the data folder under that option's name.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use damka_runtime::Secret;

use super::folder::{Folder, keep_private, private_file};

pub(crate) const SERVICE_KEY: &str = "service-key";
pub(crate) const SIGNING_KEYS: &str = "signing-keys";

/// A key that the operator gave as this option.
pub(crate) fn given(option: &str, key: &str) -> Result<Secret> {
    key.parse().map_err(|why| anyhow!("--{option}: {why}"))
}

impl Folder<'_> {
    /// The keys in this file, which is made if it is missing. Never none.
    pub(crate) fn keys(self, name: &str) -> Result<Vec<Secret>> {
        let path = self.0.join(name);
        let read = || -> Result<Vec<Secret>> {
            if !path.exists() {
                write_keys(&path, None)?;
            }
            keep_private(&path);
            let text = fs::read_to_string(&path)?;
            ensure!(!text.trim().is_empty(), "it is empty; delete it to have a new key made");
            text.split_whitespace().map(|key| key.parse().map_err(anyhow::Error::msg)).collect()
        };
        read().with_context(|| format!("can't use {}", path.display()))
    }

    /// With no old key beside the new one, every access token is void.
    pub(crate) fn replace_signing_keys(self) -> io::Result<()> {
        write_keys(&self.0.join(SIGNING_KEYS), None)
    }

    pub(crate) fn rotate_signing_keys(self) -> Result<()> {
        let path = self.0.join(SIGNING_KEYS);
        let rotate = || write_keys(&path, fs::read_to_string(&path)?.split_whitespace().next());
        rotate().with_context(|| format!("can't rotate {}", path.display()))
    }
}

/// A new key and then the old one. By renaming, so that a crash never leaves half a key.
fn write_keys(path: &Path, old: Option<&str>) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut file = private_file().open(&draft)?;
    writeln!(file, "{}", Secret::generate().reveal())?;
    old.iter().try_for_each(|old| writeln!(file, "{old}"))?;
    file.sync_all()?;
    fs::rename(draft, path)
}
