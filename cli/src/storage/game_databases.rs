//! The further databases that the game service may keep its logs in.

use anyhow::{Context, Result, anyhow, ensure};
use damka_game_service::shards::{Databases, MAIN};
use damka_runtime::{Database, database};
use sea_orm::DbErr;

use super::{Storage, Unreached};
use crate::services::Service;

const MAX_DATABASES: usize = 31;
const MAX_NAME: usize = 32;

impl Storage {
    /// Each one's name, and the settings that lead to it. No error quotes an address.
    pub(super) fn further_game_databases(&self) -> Result<Vec<(String, Self)>> {
        let given = self.game_databases.iter().filter(|it| !it.is_empty());
        let mut found: Vec<(String, Self)> = Vec::new();
        for given in given {
            ensure!(!self.is_on_sqlite(), "--game-databases needs --database-url");
            ensure!(found.len() < MAX_DATABASES, "--game-databases takes at most {MAX_DATABASES}");
            let is_name = |name: &str| {
                let is_plain = |c: u8| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-';
                (1..=MAX_NAME).contains(&name.len()) && name.bytes().all(is_plain)
            };
            let (name, url) = given.trim().split_once('=').filter(|(name, _)| is_name(name)).with_context(|| {
                format!("--game-databases takes NAME=URL, with a name of up to {MAX_NAME} small letters, digits and dashes")
            })?;
            let is_new = name != MAIN && found.iter().all(|(known, _)| known != name);
            ensure!(is_new, "--game-databases: the name {name} is taken");
            let storage = self.at_url(url.to_owned());
            storage.location(Service::GAME).with_context(|| format!("--game-databases, {name}"))?;
            found.push((name.to_owned(), storage));
        }
        Ok(found)
    }

    /// Connects to them, migrates them, and checks that each is the one that its name stands for.
    /// There are none on SQLite.
    pub(crate) async fn open_game_databases(
        &self,
        main: &Database,
    ) -> Result<Option<Databases>, Unreached> {
        if self.is_on_sqlite() {
            return Ok(None);
        }
        let mut others = Vec::new();
        for (name, storage) in
            self.further_game_databases().map_err(|cause| Unreached { cause, is_away: false })?
        {
            let db =
                storage.open(Service::GAME).await.map_err(|Unreached { cause, is_away }| {
                    Unreached { cause: anyhow!("--game-databases, {name}: {cause}"), is_away }
                })?;
            others.push((name, db));
        }
        Databases::check(main.clone(), others).await.map(Some).map_err(|cause| Unreached {
            is_away: cause.downcast_ref::<DbErr>().is_some_and(database::is_away),
            cause,
        })
    }
}
