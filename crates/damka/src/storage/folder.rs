//! The data folder: its files, its lock and its keys. Only its owner can read what is made here.

use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use damka_runtime::Secret;

use crate::serve::Service;

pub(crate) const SERVICE_KEY: &str = "service-key";
pub(crate) const SIGNING_KEYS: &str = "signing-keys";
/// It exists while a restore is changing one site's files for another's.
pub(crate) const RESTORING: &str = "restoring";

#[derive(Clone, Copy)]
pub(crate) struct Folder<'a>(pub(crate) &'a Path);

impl Folder<'_> {
    pub(crate) fn database(self, service: Service) -> PathBuf {
        self.0.join(database_name(service))
    }

    /// Makes the folder if need be, and keeps every other process out while the file is open.
    pub(crate) fn lock(self) -> Result<File> {
        self.hold(File::try_lock)
    }

    /// The like, for a process that runs a part of the site beside others.
    pub(crate) fn share(self) -> Result<File> {
        self.hold(File::try_lock_shared)
    }

    fn hold(self, lock: fn(&File) -> Result<(), TryLockError>) -> Result<File> {
        let file = self.create().and_then(|()| private_file().open(self.0.join("lock")));
        let file =
            file.with_context(|| format!("can't write to the data folder {}", self.0.display()))?;
        if matches!(lock(&file), Err(TryLockError::WouldBlock)) {
            bail!("another Damka is using the data folder {}", self.0.display());
        }
        Ok(file)
    }

    pub(crate) fn create(self) -> io::Result<()> {
        private_folder().recursive(true).create(self.0)
    }

    pub(crate) fn check_whole(self) -> Result<()> {
        ensure!(
            !self.0.join(RESTORING).exists(),
            "a restore into {} was cut short; run it again with --overwrite",
            self.0.display()
        );
        Ok(())
    }

    /// The keys in this file, which is made if it is missing. Never none.
    pub(crate) fn keys(self, name: &str) -> Result<Vec<Secret>> {
        let path = self.0.join(name);
        let read = || -> Result<Vec<Secret>> {
            if !path.exists() {
                write_keys(&path, None)?;
            }
            let text = fs::read_to_string(&path)?;
            ensure!(!text.trim().is_empty(), "it is empty; delete it to have a new key made");
            text.split_whitespace().map(|key| key.parse().map_err(anyhow::Error::msg)).collect()
        };
        read().with_context(|| format!("can't use {}", path.display()))
    }

    pub(crate) fn rotate_signing_keys(self) -> Result<()> {
        let path = self.0.join(SIGNING_KEYS);
        let rotate = || write_keys(&path, fs::read_to_string(&path)?.split_whitespace().next());
        rotate().with_context(|| format!("can't rotate {}", path.display()))
    }
}

pub(crate) fn database_name(service: Service) -> String {
    format!("{service}.db")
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

pub(crate) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true);
    options
}

pub(crate) fn private_folder() -> DirBuilder {
    #[allow(unused_mut, reason = "only Unix has modes")]
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// Puts a folder's list of names on the disk.
pub(crate) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
