//! Putting a backup into a data folder. Nothing of the site that is there moves until the backup
//! has been checked, copied and opened, and nothing of it is ever deleted.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use damka_runtime::Timestamp;

use super::{
    backup_checksums::{self, BOARDS, Manifest, site_files},
    restore_accounts,
};
use crate::{
    services::Service,
    storage::{
        Storage,
        databases::PARTS,
        folder::{Folder, RESTORING, private_file, private_folder, sync_folder},
        keys::SIGNING_KEYS,
    },
};

/// Inside the data folder, which may be a volume of its own, so that renaming works.
const DRAFT: &str = "restore-draft";

/// Returns where the files that it replaced are.
pub(super) async fn put_back(
    backup: &Path,
    site: Folder<'_>,
    boards: &Path,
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

    let now = Timestamp::now().utc();
    let name = format!("replaced-{}-{:03}", now.timestamp(), now.timestamp_subsec_millis());
    let (draft, aside) = (site.0.join(DRAFT), site.0.join(&name));
    let cut_short = set_aside_before(site);
    let replaced = cut_short.as_ref().map_or(site.0.to_owned(), |name| site.0.join(name));
    let prepared = async {
        prepare(&manifest, backup, &draft, Folder(&replaced)).await?;
        put_boards(&manifest, &backup.join(BOARDS), boards, &aside.join(BOARDS))
    };
    if let Err(error) = prepared.await {
        fs::remove_dir_all(&draft).ok();
        return Err(error.context("no database was restored"));
    }

    if cut_short.is_none() {
        let mut marker = private_file().open(site.0.join(RESTORING))?;
        marker.write_all(name.as_bytes())?;
        marker.sync_all()?;
        sync_folder(site.0)?;
    }
    if !old.is_empty() {
        Folder(&aside).create()?;
        move_all(&old, site.0, &aside)?;
    }
    move_all(&files_in(&draft), &draft, site.0)?;
    site.list_databases(&Service::with_databases())?;
    fs::remove_dir_all(draft)?;
    fs::remove_file(site.0.join(RESTORING))?;
    sync_folder(site.0)?;
    Ok(aside.exists().then_some(aside))
}

/// The folder to which a restore that was cut short has moved the site's accounts.
fn set_aside_before(site: Folder<'_>) -> Option<String> {
    let name = fs::read_to_string(site.0.join(RESTORING)).ok()?;
    let is_there = Folder(&site.0.join(&name)).has_database(Service::ACCOUNT);
    (is_there && !name.is_empty()).then_some(name)
}

async fn prepare(manifest: &Manifest, backup: &Path, draft: &Path, site: Folder<'_>) -> Result<()> {
    if draft.exists() {
        fs::remove_dir_all(draft)?;
    }
    private_folder().create(draft)?;
    manifest.files().try_for_each(|name| backup_checksums::copy(name, backup, draft))?;
    let storage = Storage::in_folder(draft);
    // This refuses the backup of a newer release.
    for service in Service::with_databases() {
        storage.open(service).await?.close().await?;
    }
    // The backup's key may since have been rotated out, and has signed tokens that it knows nothing of.
    if draft.join(SIGNING_KEYS).exists() {
        storage.folder().replace_signing_keys()?;
    }
    let replaced = restore_accounts::read(site, &draft.join("replaced")).await;
    restore_accounts::carry_over(storage.open(Service::ACCOUNT).await?, replaced).await
}

/// Other boards stay, and one that has the same name and another drawing is set aside.
fn put_boards(manifest: &Manifest, from: &Path, to: &Path, aside: &Path) -> Result<()> {
    for name in manifest.boards() {
        let present = fs::read(to.join(name)).ok();
        if present == Some(fs::read(from.join(name))?) {
            continue;
        }
        if present.is_some() {
            Folder(aside).create()?;
            backup_checksums::copy(name, to, aside)?;
        }
        Folder(to).create().with_context(|| format!("can't make {}", to.display()))?;
        backup_checksums::copy(name, from, to)?;
    }
    Ok(())
}

/// With SQLite's own, since a journal left beside another database would corrupt it.
fn files_in(folder: &Path) -> Vec<String> {
    let with_journals = |name| PARTS.map(|end| format!("{name}{end}"));
    site_files().flat_map(with_journals).filter(|name| folder.join(name).exists()).collect()
}

fn move_all(names: &[String], from: &Path, to: &Path) -> Result<()> {
    for name in names {
        fs::rename(from.join(name), to.join(name)).with_context(|| format!("can't move {name}"))?;
    }
    Ok(sync_folder(to)?)
}
