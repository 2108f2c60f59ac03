//! The data folder: its files and its lock. Only its owner can read what is made here.

use std::{
    fs::{DirBuilder, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::services::Service;

/// It exists while a restore is changing one site's files for another's. It names the folder
/// that the old ones go to.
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
}

pub(crate) fn database_name(service: Service) -> String {
    format!("{service}.db")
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

/// Takes away all but its owner's rights to a file, if it is there.
pub(crate) fn keep_private(path: &Path) {
    #[cfg(unix)]
    {
        use std::{fs, os::unix::fs::PermissionsExt};
        let mode = fs::metadata(path).map_or(0, |file| file.permissions().mode());
        // Some disks have no modes, and a mounted key may be another user's.
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(file = %path.display(), %error, "other users can read this file");
        }
    }
    #[cfg(not(unix))]
    let _ = path;
}

/// Puts a folder's list of names on the disk.
pub(crate) fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
