//! A copy of a running site, with all of its databases as of one moment.
//!
//! No order of separate snapshots would do. With game's first, rating could hold the result of a
//! game that is still in play; with rating's first, a result could leave the outbox in between and
//! be in neither. So the other databases' writers wait for the few milliseconds that it takes to
//! open a snapshot of each. Game's never does: the moment is that of its snapshot.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use damka_runtime::Timestamp;

use super::{
    backup_checksums::{self, BOARDS, KEYS, Manifest},
    snapshot::{Pause, Snapshot},
};
use crate::{
    services::Service,
    storage::{
        boards,
        folder::{Folder, private_folder},
    },
};

pub(super) async fn take(site: Folder<'_>, boards: Option<&Path>, backup: &Path) -> Result<()> {
    site.check_databases(&Service::with_databases())?;
    for service in Service::with_databases() {
        let file = site.database(service);
        ensure!(
            site.has_database(service),
            "there is no {}; give the site's --data-dir",
            file.display()
        );
    }
    private_folder()
        .create(backup)
        .with_context(|| format!("can't make the new folder {}", backup.display()))?;
    let filled = fill(site, boards, Folder(backup)).await;
    if filled.is_err() {
        fs::remove_dir_all(backup).ok();
    }
    filled.context("no backup was made")
}

async fn fill(site: Folder<'_>, chosen: Option<&Path>, backup: Folder<'_>) -> Result<()> {
    let about = |service| format!("the {service} database");
    let mut snapshots = Vec::new();
    for service in Service::with_databases() {
        let snapshot = Snapshot::prepare(&site.database(service), &backup.database(service)).await;
        snapshots.push((service, snapshot.with_context(|| about(service))?));
    }

    let mut pauses = Vec::new();
    for service in Service::with_databases().into_iter().filter(|service| *service != Service::GAME)
    {
        pauses.push(Pause::begin(&site.database(service)).await.with_context(|| about(service))?);
    }
    let taken_at = Timestamp::now().utc().to_rfc3339();
    for (service, snapshot) in &mut snapshots {
        snapshot.open().await.with_context(|| about(*service))?;
    }
    for pause in pauses {
        pause.end().await?;
    }

    for (service, snapshot) in snapshots {
        snapshot.copy().await.with_context(|| about(service))?;
    }
    for key in KEYS.into_iter().filter(|key| site.0.join(key).exists()) {
        backup_checksums::copy(key, site.0, backup.0)?;
    }
    let copies = backup.0.join(BOARDS);
    private_folder().create(&copies)?;
    for board in boards::files(chosen, &site.0.join(BOARDS))? {
        let name = board.file_name().and_then(|name| name.to_str());
        let (name, folder) = name.zip(board.parent()).context("a board's name is not UTF-8")?;
        backup_checksums::copy(name, folder, &copies)?;
    }
    Manifest::write(backup.0, taken_at)
}
