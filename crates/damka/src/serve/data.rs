//! Where a process keeps things: its databases, and the keys that it makes for itself.

use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use damka_runtime::{
    Secret,
    database::{self, Location},
};
use sea_orm::DatabaseConnection;
use sea_orm_migration::MigratorTrait;

use super::options::{Options, Service};

const PLACEHOLDER: &str = "{service}";
const STATEFUL: [Service; 5] =
    [Service::Account, Service::Chat, Service::Game, Service::Matchmaking, Service::Rating];

pub(super) struct Data<'a> {
    options: &'a Options,
}

impl<'a> Data<'a> {
    /// Also returns the lock on the folder, to be kept for as long as the process runs.
    pub(super) fn open(options: &'a Options) -> Result<(Self, Option<File>)> {
        let stateful = STATEFUL.into_iter().filter(|service| options.runs(*service)).count();
        if let Some(url) = &options.database_url {
            let is_postgres =
                ["postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme));
            ensure!(is_postgres, "--database-url must begin with postgres://");
            ensure!(
                stateful < 2 || url.contains(PLACEHOLDER),
                "each service needs a database of its own: put {PLACEHOLDER} in --database-url"
            );
        }
        let has_files = options.is_alone() || (stateful > 0 && options.database_url.is_none());
        let folder = &options.data_dir;
        let unwritable = || format!("can't write to the data folder {}", folder.display());
        let lock = has_files.then(|| lock_file(folder)).transpose().with_context(unwritable)?;
        // Two whole sites on one folder would not hear each other's moves.
        if let Some(lock) = lock.as_ref().filter(|_| options.is_alone())
            && matches!(lock.try_lock(), Err(TryLockError::WouldBlock))
        {
            bail!("another Damka is using the data folder {}", folder.display());
        }
        Ok((Self { options }, lock))
    }

    pub(super) async fn database<M: MigratorTrait>(
        &self,
        service: Service,
    ) -> Result<DatabaseConnection> {
        open_database::<M>(
            &self.options.data_dir,
            self.options.database_url.as_deref(),
            &service.to_string(),
        )
        .await
    }

    pub(super) fn service_key(&self) -> Result<Secret> {
        Ok(self.keys("service-key", self.options.service_key.as_slice())?.remove(0))
    }

    pub(super) fn signing_keys(&self) -> Result<Vec<Secret>> {
        self.keys("signing-keys", &self.options.signing_keys)
    }

    /// The operator's, or else those in the file of the option's name. Never none.
    fn keys(&self, option: &str, given: &[String]) -> Result<Vec<Secret>> {
        if !given.is_empty() {
            return given
                .iter()
                .map(|key| key.parse().map_err(|why| anyhow!("--{option}: {why}")))
                .collect();
        }
        ensure!(
            self.options.is_alone(),
            "--{option} is needed unless one process runs the whole site"
        );
        let path = self.options.data_dir.join(option);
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
}

/// A service's database: on PostgreSQL if there is an address, else in the folder.
pub(crate) async fn open_database<M: MigratorTrait>(
    folder: &Path,
    url: Option<&str>,
    service: &str,
) -> Result<DatabaseConnection> {
    let (file, url) =
        (folder.join(format!("{service}.db")), url.map(|url| url.replace(PLACEHOLDER, service)));
    let location = url.clone().map_or_else(|| Location::File(file.clone()), Location::Postgres);
    database::open::<M>(&location).await.map_err(|error| match url {
        // It may hold a password.
        Some(url) => anyhow!(
            "can't open the {service} database: {}",
            error.to_string().replace(&url, "--database-url")
        ),
        None => anyhow!("can't open {}: {error}", file.display()),
    })
}

fn lock_file(folder: &Path) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    private().open(folder.join("lock"))
}

/// A new key and then the old one. By renaming, so that a crash never leaves half a key.
pub(crate) fn write_keys(path: &Path, old: Option<&str>) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut file = private().open(&draft)?;
    writeln!(file, "{}", Secret::generate().reveal())?;
    old.iter().try_for_each(|old| writeln!(file, "{old}"))?;
    file.sync_all()?;
    fs::rename(draft, path)
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true);
    options
}
