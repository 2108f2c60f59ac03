//! `damka admin`: what an operator does by hand. It is safe while the site runs.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, ValueEnum};
use damka_account::{Migrator, admin};

use crate::serve::{open_database, write_keys};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Task,
    /// The site's data folder
    #[arg(
        long,
        global = true,
        value_name = "DIR",
        env = "DAMKA_DATA_DIR",
        default_value = "damka-data"
    )]
    data_dir: PathBuf,
    /// The account service's PostgreSQL database, if it has one
    #[arg(
        long,
        global = true,
        value_name = "URL",
        env = "DAMKA_DATABASE_URL",
        hide_env_values = true
    )]
    database_url: Option<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Gives a player a role
    Role { name: String, role: Role },
    /// Prints a new password for a player, and ends all their sign-ins
    ResetPassword { name: String },
    /// Switches child mode off, for a parent who has forgotten the PIN
    EndChildMode { name: String },
    /// Puts a new signing key in the data folder, ahead of the present one
    RotateKeys,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Role {
    Player,
    Moderator,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(Args { task, data_dir, database_url }: Args) -> Result<()> {
    let accounts = async || {
        let has_site = database_url.is_some() || data_dir.join("account.db").exists();
        ensure!(
            has_site,
            "there is no site in {}; give --data-dir or --database-url",
            data_dir.display()
        );
        open_database::<Migrator>(&data_dir, database_url.as_deref(), "account").await
    };
    match task {
        Task::Role { name, role } => {
            admin::set_moderator(accounts().await?, &name, role == Role::Moderator).await?
        }
        Task::ResetPassword { name } => {
            println!("{}", admin::reset_password(accounts().await?, &name).await?)
        }
        Task::EndChildMode { name } => admin::end_child_mode(accounts().await?, &name).await?,
        Task::RotateKeys => {
            let path = data_dir.join("signing-keys");
            let rotate = || write_keys(&path, fs::read_to_string(&path)?.split_whitespace().next());
            rotate().with_context(|| format!("can't rotate {}", path.display()))?;
            eprintln!("The new key signs from the next start. Nobody is signed out.");
        }
    }
    Ok(())
}
