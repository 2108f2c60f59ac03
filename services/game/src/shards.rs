//! For the operator: the databases that hold the games' logs, and moving shards between them while
//! games go on. All of this needs PostgreSQL.

mod transfer;

use std::{collections::BTreeMap, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use damka_runtime::{Database, database, id};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};

use self::transfer::{Holder, Transfer};
pub use crate::store::MAIN;
use crate::{
    role::Role,
    store::entities::{entry, identity, pulse, shard},
};

/// Every character that an id can begin with.
const SHARDS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// A replica whose pulse is older than this is not waited for.
const ALIVE: Duration = Duration::from_secs(10);

/// All the game databases of one site, each known to be the one that its name stands for.
#[derive(Clone)]
pub struct Databases {
    /// The main one is first.
    all: Vec<(String, Database)>,
}

impl Databases {
    /// A database that is new is marked with its name and site. One that is marked otherwise is
    /// refused, and so is a new one under the name of one that holds shards.
    pub async fn check(main: Database, others: Vec<(String, Database)>) -> Result<Self> {
        let site = mark(&main, MAIN, &id::random()).await?;
        ensure!(
            site.name == MAIN,
            "--database-url leads to the game database {}, not the main one",
            site.name
        );
        let places = shard::Entity::find().all(&main).await?;
        for (name, db) in &others {
            if identity::Entity::find().one(db).await?.is_none() {
                let is_known = places.iter().any(|place| place.database == *name);
                ensure!(
                    !is_known,
                    "the game database {name} holds shards, but its address leads to a new one"
                );
                let has_games = entry::Entity::find().limit(1).one(db).await?.is_some();
                ensure!(!has_games, "the game database {name} has another site's games");
            }
            let found = mark(db, name, &site.site_id).await?;
            ensure!(found.site_id == site.site_id, "the game database {name} is another site's");
            ensure!(
                found.name == *name,
                "the address of the game database {name} leads to {}",
                found.name
            );
        }
        let databases = Self { all: [(MAIN.to_owned(), main)].into_iter().chain(others).collect() };
        places.iter().try_for_each(|place| databases.named(&place.database).map(drop))?;
        Ok(databases)
    }

    /// How many shards each database holds, by its name.
    pub async fn counts(&self) -> Result<BTreeMap<&str, usize>> {
        Ok(self.count(&self.places().await?))
    }

    /// Moves shards, from the fullest databases or to the emptiest, until this one holds `count`.
    /// It may be interrupted anywhere and run again, and a second run takes over from a first.
    pub async fn move_shards(
        &self,
        name: &str,
        count: usize,
        moved: impl Fn(char, &str, &str),
    ) -> Result<()> {
        self.named(name)?;
        ensure!(count <= SHARDS.len(), "there are only {} shards", SHARDS.len());
        self.check_replicas().await?;
        let mover = id::random();
        for (_, db) in &self.all {
            identity::Entity::update_many()
                .col_expr(identity::Column::Mover, mover.as_str().into())
                .exec(db)
                .await?;
        }
        let holder = |name| Ok::<_, anyhow::Error>(Holder { db: self.named(name)?, mover: &mover });
        let mut places = self.places().await?;
        // An earlier run may have ended before it had told everybody, or had tidied up.
        for (name, _) in &self.all {
            holder(name)?.start_afresh(&places).await?;
            for place in places.iter().filter(|place| place.database != *name) {
                holder(name)?.clear(&place.shard).await?;
            }
        }
        loop {
            let mut counts = self.count(&places);
            let held = counts.remove(name).unwrap_or_default();
            let (from, to) =
                match (counts.iter().max_by_key(|it| it.1), counts.iter().min_by_key(|it| it.1)) {
                    _ if held == count => return Ok(()),
                    (Some((fullest, _)), _) if held < count => (*fullest, name),
                    (_, Some((emptiest, _))) => (name, *emptiest),
                    _ => bail!("there is no other game database; give one with --game-databases"),
                };
            let place = places
                .iter_mut()
                .find(|place| place.database == from)
                .context("no shard is left")?;
            let next =
                shard::Model { epoch: place.epoch + 1, database: to.to_owned(), ..place.clone() };
            Transfer { from: holder(from)?, to: holder(to)?, main: holder(MAIN)? }
                .run(place, &next)
                .await?;
            *place = next;
            moved(place.shard.chars().next().unwrap_or_default(), from, to);
        }
    }

    pub(crate) fn into_others(self) -> Vec<(String, Database)> {
        self.all.into_iter().skip(1).collect()
    }

    /// Of the rows that the databases have for a shard, the one with the highest epoch is true.
    async fn places(&self) -> Result<Vec<shard::Model>> {
        let at_home = |shard: char| shard::Model {
            shard: shard.into(),
            epoch: 0,
            database: MAIN.to_owned(),
            is_leaving: false,
        };
        let mut places: Vec<_> = SHARDS.chars().map(at_home).collect();
        for (_, db) in &self.all {
            for row in shard::Entity::find().all(db).await? {
                if let Some(place) =
                    places.iter_mut().find(|it| it.shard == row.shard && it.epoch < row.epoch)
                {
                    *place = shard::Model { is_leaving: false, ..row };
                }
            }
        }
        places.iter().try_for_each(|place| self.named(&place.database).map(drop))?;
        Ok(places)
    }

    fn count(&self, places: &[shard::Model]) -> BTreeMap<&str, usize> {
        let held = |name: &str| places.iter().filter(|place| place.database == name).count();
        self.all.iter().map(|(name, _)| (name.as_str(), held(name))).collect()
    }

    fn named(&self, name: &str) -> Result<&Database> {
        let found = self.all.iter().find(|(known, _)| known == name);
        Ok(&found.with_context(|| format!("--game-databases lacks the database {name}"))?.1)
    }

    /// A replica that did not know a database would lose sight of the games that go there.
    async fn check_replicas(&self) -> Result<()> {
        let main = self.named(MAIN)?;
        let since = database::now(main).await? - ALIVE;
        let replicas = pulse::Entity::find().filter(pulse::Column::Role.eq(Role::Game.name()));
        for replica in replicas.filter(pulse::Column::At.gt(since.0)).all(main).await? {
            for (name, _) in &self.all {
                let is_known =
                    replica.databases.iter().flat_map(|it| it.split(',')).any(|it| it == name);
                ensure!(
                    is_known,
                    "a game replica runs without the database {name}; restart each with it in --game-databases"
                );
            }
        }
        Ok(())
    }
}

/// Returns the mark that the database then has, which is this one only if it had none.
async fn mark(db: &Database, name: &str, site_id: &str) -> Result<identity::Model> {
    let mark = "INSERT INTO identity VALUES (1, $1, $2, '') ON CONFLICT DO NOTHING";
    db.execute_raw(db.statement(mark, [site_id.into(), name.into()])).await?;
    identity::Entity::find().one(db).await?.context("a game database has lost its name")
}
