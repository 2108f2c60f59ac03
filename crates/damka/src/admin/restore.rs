//! Putting a backup into a data folder. Nothing of the site that is there moves until the backup
//! has been checked, copied and opened, and nothing of it is ever deleted.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use damka_runtime::Timestamp;

use super::manifest::{self, Manifest, site_files};
use crate::storage::{
    STATEFUL, Storage,
    folder::{Folder, RESTORING, private_file, private_folder, sync_folder},
};

/// Inside the data folder, which may be a volume of its own, so that renaming works.
const DRAFT: &str = "restore-draft";

/// Returns where the files that it replaced are.
pub(super) async fn put_back(
    backup: &Path,
    site: Folder<'_>,
    overwrite: bool,
) -> Result<Option<PathBuf>> {
    let manifest = Manifest::verified(backup)
        .with_context(|| format!("{} is not a whole backup", backup.display()))?;
    let _lock = site.lock().context("stop the site before a restore")?;
    ensure!(
        fs::canonicalize(backup)? != fs::canonicalize(site.0)?,
        "the backup and the data folder are the same folder"
    );
    let old = files_in(site.0);
    ensure!(
        overwrite || old.is_empty(),
        "{} holds a site already; give --overwrite to set that aside",
        site.0.display()
    );

    let draft = site.0.join(DRAFT);
    if let Err(error) = prepare(&manifest, backup, &draft).await {
        fs::remove_dir_all(&draft).ok();
        return Err(error.context("nothing was restored"));
    }

    private_file().open(site.0.join(RESTORING))?;
    sync_folder(site.0)?;
    let now = Timestamp::now().utc();
    let aside =
        site.0.join(format!("replaced-{}-{:03}", now.timestamp(), now.timestamp_subsec_millis()));
    if !old.is_empty() {
        private_folder().create(&aside)?;
        move_all(&old, site.0, &aside)?;
    }
    move_all(&files_in(&draft), &draft, site.0)?;
    fs::remove_dir(draft)?;
    fs::remove_file(site.0.join(RESTORING))?;
    sync_folder(site.0)?;
    Ok((!old.is_empty()).then_some(aside))
}

async fn prepare(manifest: &Manifest, backup: &Path, draft: &Path) -> Result<()> {
    if draft.exists() {
        fs::remove_dir_all(draft)?;
    }
    private_folder().create(draft)?;
    manifest.files().try_for_each(|name| manifest::copy(name, backup, draft))?;
    // This refuses the backup of a newer release.
    for service in STATEFUL {
        Storage::in_folder(draft).open(service).await?.close().await?;
    }
    Ok(())
}

/// With SQLite's own, since a journal left beside another database would corrupt it.
fn files_in(folder: &Path) -> Vec<String> {
    let with_journals = |name| ["", "-wal", "-shm", "-journal"].map(|end| format!("{name}{end}"));
    site_files().flat_map(with_journals).filter(|name| folder.join(name).exists()).collect()
}

fn move_all(names: &[String], from: &Path, to: &Path) -> Result<()> {
    for name in names {
        fs::rename(from.join(name), to.join(name)).with_context(|| format!("can't move {name}"))?;
    }
    Ok(sync_folder(to)?)
}
