//! Where a site keeps things: each service's database, in the data folder or on PostgreSQL.

pub(crate) mod boards;
pub(crate) mod databases;
pub(crate) mod folder;
mod game_databases;
pub(crate) mod keys;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use damka_runtime::{
    Database,
    database::{self, Location},
};
use url::Url;

use self::folder::Folder;
use crate::services::Service;

const PLACEHOLDER: &str = "{service}";
/// The driver would pass over any other, so a slip in `sslmode` would go unnoticed, and it would
/// log the value.
const PARAMETERS: [&str; 12] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "user",
];
const MAX_CA_BYTES: u64 = 4 << 20;

#[derive(clap::Args)]
pub(crate) struct Storage {
    /// The folder of the SQLite databases and the keys made on first start
    #[arg(long, global = true, value_name = "DIR", default_value = "damka-data")]
    data_dir: PathBuf,
    /// PostgreSQL in place of SQLite; `{service}` in it stands for each service's name
    #[arg(long, global = true, value_name = "URL")]
    database_url: Option<String>,
    /// The only CA to trust for PostgreSQL's certificate, in PEM; TLS is then required and verified
    #[arg(long, global = true, value_name = "FILE")]
    database_ca: Option<PathBuf>,
    /// More PostgreSQL databases for the games' logs; `damka admin move-shards` fills them
    #[arg(long, global = true, value_name = "NAME=URL", value_delimiter = ',')]
    game_databases: Vec<String>,
}

/// Why a database or Redis could not be used.
pub(crate) struct Unreached {
    pub(crate) cause: anyhow::Error,
    /// Whether it may come back by itself. If not, a setting is wrong.
    pub(crate) is_away: bool,
}

impl From<Unreached> for anyhow::Error {
    fn from(unreached: Unreached) -> Self {
        unreached.cause
    }
}

impl Storage {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self {
            data_dir: folder.to_owned(),
            database_url: None,
            database_ca: None,
            game_databases: Vec::new(),
        }
    }

    /// The same settings, for another PostgreSQL.
    pub(crate) fn at_url(&self, url: String) -> Self {
        let database_ca = self.database_ca.clone();
        Self { database_url: Some(url), database_ca, ..Self::in_folder(&self.data_dir) }
    }

    pub(crate) fn folder(&self) -> Folder<'_> {
        Folder(&self.data_dir)
    }

    pub(crate) fn is_on_sqlite(&self) -> bool {
        self.database_url.is_none()
    }

    /// What can be known to be wrong for these services without asking a server.
    pub(crate) fn check(&self, services: &[Service]) -> Result<()> {
        let is_shared = self.database_url.as_ref().is_some_and(|url| !url.contains(PLACEHOLDER));
        ensure!(
            services.len() < 2 || !is_shared,
            "each service needs a database of its own: put {PLACEHOLDER} in --database-url"
        );
        self.further_game_databases()?;
        if self.is_on_sqlite() && !services.is_empty() {
            self.folder().check_databases(services)?;
        }
        services.iter().try_for_each(|service| self.location(*service).map(drop))
    }

    /// Connects and migrates. A file is made only if the folder has never had it.
    pub(crate) async fn open(&self, service: Service) -> Result<Database, Unreached> {
        if !self.is_on_sqlite() || service.database.is_none() {
            return self.migrate(service).await;
        }
        let (folder, wrong) = (self.folder(), |cause| Unreached { cause, is_away: false });
        folder.prepare_database(service).map_err(wrong)?;
        let db = self.migrate(service).await?;
        let listed = folder.list_databases(&[service]);
        listed.with_context(|| format!("can't write to {}", folder.0.display())).map_err(wrong)?;
        Ok(db)
    }

    async fn migrate(&self, service: Service) -> Result<Database, Unreached> {
        let wrong = |cause| Unreached { cause, is_away: false };
        let location = self.location(service).map_err(wrong)?;
        let open = service
            .database
            .ok_or_else(|| wrong(anyhow!("the {service} service has no database")))?;
        let opened = open(&location).await;
        opened.map_err(|error| match location {
            Location::File(file) => wrong(anyhow!("can't open {}: {error}", file.display())),
            Location::Postgres(_) => Unreached {
                is_away: database::is_away(&error),
                cause: anyhow!("can't open the {service} database by --database-url: {error}"),
            },
        })
    }

    /// No error quotes the address, which may hold a password.
    fn location(&self, service: Service) -> Result<Location> {
        let Some(url) = &self.database_url else {
            return Ok(Location::File(self.folder().database(service)));
        };
        let mut url = Url::parse(&url.replace(PLACEHOLDER, &service.to_string()))
            .with_context(|| format!("--database-url is no address for the {service} database"))?;
        let is_postgres = ["postgres", "postgresql"].contains(&url.scheme()) && url.has_authority();
        ensure!(is_postgres, "--database-url must begin with postgres://");
        if url.query_pairs().any(|(name, _)| !PARAMETERS.contains(&&*name)) {
            bail!("--database-url takes only these parameters: {}", PARAMETERS.join(", "));
        }
        if let Some(ca) = &self.database_ca {
            read_ca(ca).context("--database-ca")?;
            let mode = url.query_pairs().filter(|(name, _)| name == "sslmode").last();
            let mode = mode.map_or("verify-full".into(), |(_, mode)| mode.into_owned());
            ensure!(
                ["require", "verify-ca", "verify-full"].contains(&mode.as_str()),
                "--database-ca needs TLS: take sslmode out of --database-url, or make it \
                 verify-ca or verify-full"
            );
            url.query_pairs_mut()
                .append_pair("sslmode", &mode)
                .append_pair("sslrootcert", &ca.to_string_lossy());
        }
        Ok(Location::Postgres(url.into()))
    }
}

/// A file of certificates.
pub(crate) fn read_ca(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let file = fs::metadata(path)?;
        ensure!(file.is_file() && file.len() <= MAX_CA_BYTES, "it is no file of up to 4 MiB");
        let pem = fs::read(path)?;
        let has_certificate = String::from_utf8_lossy(&pem).contains("-----BEGIN CERTIFICATE-----");
        ensure!(has_certificate, "it holds no certificate in PEM");
        Ok(pem)
    };
    read().with_context(|| format!("can't use {}", path.display()))
}
