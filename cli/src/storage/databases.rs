//! The data folder's list of the databases that it has had. One that is then missing or empty has
//! been lost, and to make it afresh would hand the site's names to strangers.

use std::{
    fs,
    io::{self, Write},
};

use anyhow::{Context, Result, bail};

use super::folder::{Folder, database_name, keep_private, private_file, sync_folder};
use crate::services::Service;

/// A file name on each line. It is made before the first database, and each is added once it is
/// whole, so a first start may be interrupted anywhere.
const LIST: &str = "databases";
/// The endings of a database's own name and of SQLite's files beside it.
pub(crate) const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// The services whose databases every site has had. A later service's is missing from an older
/// site or backup without having been lost.
pub(crate) fn first_release() -> Vec<Service> {
    const NAMES: [&str; 6] = ["account", "chat", "coach", "game", "matchmaking", "rating"];
    Service::all().filter(|service| NAMES.contains(&service.name)).collect()
}

impl Folder<'_> {
    pub(crate) fn has_database(self, service: Service) -> bool {
        fs::metadata(self.database(service)).is_ok_and(|file| file.len() > 0)
    }

    /// Refuses if the database of one of these services has been lost.
    pub(crate) fn check_databases(self, services: &[Service]) -> Result<()> {
        self.check_whole()?;
        let listed = self.listed()?;
        let is_lost =
            |service: &&Service| listed.contains(service) && !self.has_database(**service);
        let name = |service: &Service| self.database(*service).display().to_string();
        let lost: Vec<_> = services.iter().filter(is_lost).map(name).collect();
        if !lost.is_empty() {
            bail!(
                "this site has lost a database: {} missing or empty. Put it back or restore a \
                 backup; to do without all that was in it, delete its line from {}",
                lost.join(" and ") + if lost.len() == 1 { " is" } else { " are" },
                self.0.join(LIST).display()
            );
        }
        Ok(())
    }

    /// Before a database is opened. SQLite gives its other files the mode of this one.
    pub(super) fn prepare_database(self, service: Service) -> Result<()> {
        self.check_databases(&[service])?;
        let file = self.database(service);
        let prepare = || {
            self.list_databases(&[])?;
            // Closing a file that SQLite has open would drop its locks.
            match private_file().create_new(true).open(&file) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
                _ => Ok(()),
            }
        };
        prepare().with_context(|| format!("can't open {}", file.display()))?;
        PARTS.iter().for_each(|end| keep_private(&self.0.join(database_name(service) + end)));
        Ok(())
    }

    /// Notes that these are whole.
    pub(crate) fn list_databases(self, services: &[Service]) -> io::Result<()> {
        let path = self.0.join(LIST);
        let list = fs::read_to_string(&path).ok();
        let is_new =
            |name: &String| !list.iter().flat_map(|list| list.lines()).any(|it| it == name);
        let names = services.iter().map(|service| database_name(*service)).filter(is_new);
        let mut lines: String = names.map(|name| name + "\n").collect();
        if list.is_some() && lines.is_empty() {
            return Ok(());
        }
        // An editor may have left the last line open.
        if list.is_some_and(|list| !list.is_empty() && !list.ends_with('\n')) {
            lines.insert(0, '\n');
        }
        let mut file = private_file().truncate(false).append(true).open(path)?;
        file.write_all(lines.as_bytes())?;
        file.sync_all()?;
        sync_folder(self.0)
    }

    fn listed(self) -> Result<Vec<Service>> {
        // In this order, as another process may be making its first database just now.
        let has_any =
            Service::with_databases().into_iter().any(|service| self.has_database(service));
        let path = self.0.join(LIST);
        let read = || {
            // Databases with no list are 0.1.0's, or were copied here: they are a whole site's.
            if has_any && !path.exists() {
                self.list_databases(&first_release())?;
            }
            if path.exists() { fs::read_to_string(&path) } else { Ok(String::new()) }
        };
        let list = read().with_context(|| format!("can't use {}", path.display()))?;
        let is_listed = |service: &Service| list.lines().any(|it| it == database_name(*service));
        Ok(Service::with_databases().into_iter().filter(is_listed).collect())
    }
}
