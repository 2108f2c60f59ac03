//! Carrying bans, deletions, passwords and revocations over from the site that a restore replaces.

use std::{fs, path::Path};

use anyhow::Result;
use damka_account::admin::{self, Replaced};
use damka_runtime::{
    Database,
    database::{self, Location},
};

use super::backup_checksums;
use crate::{
    services::Service,
    storage::folder::{Folder, database_name, private_folder},
};

/// Reads the accounts of the site in a folder, if it has any that can be read. It works on a copy
/// in `scratch`, so that the site stays as its own release left it.
pub(super) async fn read(site: Folder<'_>, scratch: &Path) -> Option<Replaced> {
    if !site.has_database(Service::ACCOUNT) {
        return None;
    }
    let read = async {
        private_folder().create(scratch)?;
        let parts = ["", "-wal"].map(|end| database_name(Service::ACCOUNT) + end);
        for name in parts.iter().filter(|name| site.0.join(name).exists()) {
            backup_checksums::copy(name, site.0, scratch)?;
        }
        let copy = Location::File(Folder(scratch).database(Service::ACCOUNT));
        let db = match database::open::<damka_account::Migrator>(&copy).await {
            Ok(db) => db,
            // A newer release's still has every column that is read.
            Err(_) => database::connect(&copy).await?,
        };
        let replaced = Replaced::read(&db).await;
        db.close().await?;
        anyhow::Ok(replaced?)
    };
    let replaced = read.await;
    fs::remove_dir_all(scratch).ok();
    let file = site.database(Service::ACCOUNT);
    replaced.inspect_err(|error| eprintln!("{} can't be read: {error:#}.", file.display())).ok()
}

/// Also tells the operator what could be done.
pub(super) async fn carry_over(db: Database, replaced: Option<Replaced>) -> Result<()> {
    let news = match replaced {
        Some(_) => "Bans, deletions, passwords and revoked tokens are as on the site it replaces.",
        None => {
            "With no later accounts to read, bans, deletions and passwords are as in the backup, \
             and every personal token has ended."
        }
    };
    admin::finish_restore(db.clone(), &replaced.unwrap_or_default()).await?;
    db.close().await?;
    eprintln!("Every sign-in in the backup has ended. {news}");
    Ok(())
}
