//! `damka admin`: what an operator does by hand. All but a restore is safe while the site runs.

mod backup;
mod backup_checksums;
mod restore;
mod restore_accounts;
mod schedule;
mod snapshot;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::{
    Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use damka_account::admin;
use damka_api::Role;
use damka_runtime::{Timestamp, load_key};

pub(crate) use self::schedule::Schedule;
use crate::{
    services::Service,
    storage::{
        Storage,
        keys::{self, SERVICE_KEY, SIGNING_KEYS},
    },
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Task,
    /// The site's TOML file of options
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The site's service key, unless it is in the data folder
    #[arg(long, global = true, value_name = "KEY")]
    service_key: Option<String>,
    /// The site's boards, unless they are in the data folder
    #[arg(long, global = true, value_name = "DIR")]
    boards_dir: Option<PathBuf>,
    #[command(flatten)]
    storage: Storage,
}

#[derive(Subcommand)]
enum Task {
    /// Copies the databases, keys and boards, as of one moment, into a new folder
    Backup {
        /// The folder to make, inside one that exists
        #[arg(value_name = "DIR")]
        backup: PathBuf,
    },
    /// Puts a backup into the data folder of a site that is stopped
    Restore {
        /// The folder that `backup` made
        #[arg(value_name = "DIR")]
        backup: PathBuf,
        /// Replace the site that is there; its files are set aside, not deleted
        #[arg(long)]
        overwrite: bool,
    },
    /// After PostgreSQL's own restore: ends all sign-ins, and carries over bans and the like
    FinishRestore {
        /// The databases that were replaced, written as `--database-url` is, if they can be read
        #[arg(long, value_name = "URL")]
        replaced_url: Option<String>,
    },
    /// Makes or upgrades the databases, as a start does
    Migrate {
        /// The services whose databases are meant; all unless given
        #[arg(value_name = "SERVICE", value_delimiter = ',')]
        services: Vec<Service>,
    },
    /// Prints the table of services as JSON: which have a database, need Redis, and call which
    Services,
    /// Prints how many of the 62 shards of the games' logs each database holds
    Shards,
    /// Moves shards to or from a game database while games go on; it may be interrupted and run again
    MoveShards {
        /// A name from `--game-databases`, or `main`
        name: String,
        /// How many shards it is to hold, from 0 to 62
        count: usize,
    },
    /// Gives a player a role
    Role {
        /// The player's name
        name: String,
        /// The role; `player` takes theirs away
        #[arg(value_parser = PossibleValuesParser::new(["player", "moderator", "administrator"]).try_map(|role| role.parse::<Role>()))]
        role: Role,
    },
    /// Prints a new password for a player, ends all their sign-ins, and removes their other ways in
    ResetPassword {
        /// The player's name
        name: String,
    },
    /// Switches child mode off, for a parent who has forgotten the PIN
    EndChildMode {
        /// The child's name on the site
        name: String,
    },
    /// Puts a new signing key in the data folder, ahead of the present one
    RotateKeys,
    /// Prints a key for `damka load`, which lifts the rate limits and keeps its players apart
    LoadKey {
        /// How long it is good, up to two days
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=2880))]
        minutes: u64,
    },
    /// Deletes every player that was made with a load key, with their games and ratings
    RemoveLoadPlayers,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(arguments: Args) -> Result<()> {
    let Args { task, storage, service_key, boards_dir, config: _ } = arguments;
    let folder = storage.folder();
    let accounts = async || {
        storage.check(&[Service::ACCOUNT])?;
        ensure!(
            !storage.is_on_sqlite() || folder.database(Service::ACCOUNT).exists(),
            "there is no site in {}; give --data-dir or --database-url",
            folder.0.display()
        );
        Ok(storage.open(Service::ACCOUNT).await?)
    };
    let game_databases = async || {
        ensure!(
            !storage.is_on_sqlite(),
            "only a site on PostgreSQL has shards; give --database-url"
        );
        storage.check(&[Service::GAME])?;
        let main = storage.open(Service::GAME).await?;
        storage.open_game_databases(&main).await?.context("there is no game database")
    };
    ensure!(
        storage.is_on_sqlite() || !matches!(task, Task::Backup { .. } | Task::Restore { .. }),
        "--database-url is set: a site on PostgreSQL is backed up with PostgreSQL's own tools"
    );
    match task {
        Task::Backup { backup } => {
            backup::take(folder, boards_dir.as_deref(), &backup).await?;
            eprintln!("Backed up to {}. It holds the site's keys.", backup.display());
        }
        Task::Restore { backup, overwrite } => {
            let boards = boards_dir.unwrap_or_else(|| folder.0.join(backup_checksums::BOARDS));
            if let Some(aside) = restore::put_back(&backup, folder, &boards, overwrite).await? {
                eprintln!("The site that was there is now in {}.", aside.display());
            }
            eprintln!("Restored to {}.", folder.0.display());
        }
        Task::FinishRestore { replaced_url } => {
            let mut replaced = None;
            if let Some(url) = replaced_url {
                let old = storage.at_url(url).open(Service::ACCOUNT).await;
                let old = old.map_err(|unreached| unreached.cause.context("--replaced-url"))?;
                replaced = Some(admin::Replaced::read(&old).await?);
            }
            restore_accounts::carry_over(accounts().await?, replaced).await?;
        }
        Task::Migrate { services } => {
            migrate(
                &storage,
                &if services.is_empty() { Service::with_databases() } else { services },
            )
            .await?
        }
        Task::Services => println!("{:#}", Service::table()),
        Task::Shards => {
            for (name, count) in game_databases().await?.counts().await? {
                println!("{name} {count}");
            }
        }
        Task::MoveShards { name, count } => {
            let tell = |shard, from: &str, to: &str| {
                eprintln!("Shard {shard} has moved from {from} to {to}.")
            };
            game_databases().await?.move_shards(&name, count, tell).await?;
            eprintln!("Shards in {name}: {count}.");
        }
        Task::Role { name, role } => admin::set_role(accounts().await?, &name, role).await?,
        Task::ResetPassword { name } => {
            println!("{}", admin::reset_password(accounts().await?, &name).await?)
        }
        Task::EndChildMode { name } => admin::end_child_mode(accounts().await?, &name).await?,
        Task::RotateKeys => {
            ensure!(
                folder.0.join(SIGNING_KEYS).exists(),
                "there are no signing keys in {}; give --data-dir, or if the site has \
                 --signing-keys, add a key to those",
                folder.0.display()
            );
            folder.rotate_signing_keys()?;
            eprintln!("The new key signs from the next start. Nobody is signed out.");
        }
        Task::LoadKey { minutes } => {
            let service_key = match service_key {
                Some(key) => keys::given(SERVICE_KEY, &key)?,
                None => {
                    let path = folder.0.join(SERVICE_KEY);
                    ensure!(
                        path.exists(),
                        "there is no {}; give --data-dir or --service-key",
                        path.display()
                    );
                    folder.keys(SERVICE_KEY)?.remove(0)
                }
            };
            let end = Timestamp::now() + Duration::from_secs(60 * minutes);
            println!("{}", load_key::make(&service_key, end));
        }
        Task::RemoveLoadPlayers => {
            eprintln!(
                "Players removed: {}.",
                admin::remove_simulated_users(accounts().await?).await?
            );
        }
    }
    Ok(())
}

async fn migrate(storage: &Storage, services: &[Service]) -> Result<()> {
    storage.check(services)?;
    if storage.is_on_sqlite() {
        storage.folder().create()?;
    }
    for service in services {
        let db = storage.open(*service).await?;
        if *service == Service::GAME {
            storage.open_game_databases(&db).await?;
        }
        db.close().await?;
        eprintln!("The {service} database is up to date.");
    }
    Ok(())
}
