//! The games' logs, and which database has each. Everything else is in the main database.
//!
//! A game's shard is the first character of its id. A database that gives a shard away keeps a row
//! that says where it went, under a higher epoch. Every statement names the epoch that its sender
//! knows, so a replica that is behind finds nothing and stores nothing, and then follows that row.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use damka_game::Entry;
use damka_runtime::{Database, Error, GroupCommit, Result, Timestamp};
use damka_types::GameId;
use parking_lot::RwLock;
use sea_orm::{ConnectionTrait, DbBackend, EntityTrait, Statement};

use super::{
    append::{self, Append},
    entities::{pulse, shard},
};
use crate::role::Role;

/// The name of the database that `--database-url` gives.
pub const MAIN: &str = "main";

#[derive(Clone)]
pub(crate) struct Logs {
    /// The main one is first.
    databases: Arc<[LogDatabase]>,
    /// By shard. One that has never moved is missing.
    places: Arc<RwLock<HashMap<char, Place>>>,
}

pub(super) struct LogDatabase {
    name: Arc<str>,
    pub(super) db: Database,
    pub(super) writer: GroupCommit<Append>,
}

#[derive(Clone, PartialEq)]
struct Place {
    epoch: i64,
    database: Arc<str>,
}

pub(super) fn shard_of(game_id: &str) -> char {
    game_id.chars().next().unwrap_or_default()
}

impl LogDatabase {
    pub(super) fn is_main(&self) -> bool {
        *self.name == *MAIN
    }
}

impl Logs {
    pub(super) fn new(main: Database, others: Vec<(String, Database)>) -> Self {
        let start = |(name, db): (String, Database)| LogDatabase {
            name: name.into(),
            writer: append::start_writer(db.clone()),
            db,
        };
        let databases = [(MAIN.to_owned(), main)].into_iter().chain(others).map(start).collect();
        Self { databases, places: Arc::default() }
    }

    /// The main one is first.
    pub(crate) fn names(&self) -> Vec<Arc<str>> {
        self.databases.iter().map(|it| it.name.clone()).collect()
    }

    pub(crate) fn is_in_use(&self, name: &str) -> bool {
        self.places.read().values().any(|place| *place.database == *name)
    }

    pub(crate) fn name_for(&self, game_id: &str) -> Arc<str> {
        let places = self.places.read();
        places.get(&shard_of(game_id)).map_or(&self.main().name, |place| &place.database).clone()
    }

    pub(super) fn main(&self) -> &LogDatabase {
        &self.databases[0]
    }

    /// Where a game's log is, as far as this replica knows, and the epoch of that knowledge.
    pub(super) fn place_of(&self, game_id: &str) -> Result<(&LogDatabase, i64)> {
        match self.places.read().get(&shard_of(game_id)) {
            Some(place) => Ok((self.named(&place.database)?, place.epoch)),
            None => Ok((self.main(), 0)),
        }
    }

    fn named(&self, name: &str) -> Result<&LogDatabase> {
        let found = self.databases.iter().find(|it| *it.name == *name);
        found.ok_or_else(|| Error::unavailable(format_args!("--game-databases lacks {name}")))
    }

    /// Learns of the moves that are over, so that a database which has been emptied may go.
    pub(crate) async fn follow_main(&self) -> Result<()> {
        if self.databases.len() > 1 {
            self.follow(self.main()).await?;
        }
        Ok(())
    }

    async fn follow(&self, LogDatabase { db, .. }: &LogDatabase) -> Result<()> {
        if db.get_database_backend() == DbBackend::Sqlite {
            return Ok(());
        }
        let rows = shard::Entity::find().all(db).await?;
        let mut places = self.places.write();
        for shard::Model { shard, epoch, database, .. } in rows {
            if epoch > places.get(&shard_of(&shard)).map_or(0, |place| place.epoch) {
                places.insert(shard_of(&shard), Place { epoch, database: database.into() });
            }
        }
        Ok(())
    }

    /// Asks the database that was taken to have a game at this epoch whether it has given it away.
    pub(super) async fn has_moved(
        &self,
        game_id: &str,
        from: &LogDatabase,
        epoch: i64,
    ) -> Result<bool> {
        self.follow(from).await?;
        Ok(self.place_of(game_id)?.1 > epoch)
    }

    /// Fails unless the database takes a write.
    pub(crate) async fn check(&self, name: &str, now: Timestamp) -> Result<()> {
        let (node, role) = (name.to_owned(), Role::Database.name().to_owned());
        super::pulse::renew(
            &self.named(name)?.db,
            pulse::Model { node, role, at: now.0, databases: None },
        )
        .await
    }

    pub(crate) async fn entries(&self, game_id: &GameId, after_seq: u32) -> Result<Vec<Entry>> {
        const QUERY: &str = "SELECT seq, at, request_id, events FROM entries
            WHERE game_id = $1 AND seq > $2
            AND NOT EXISTS (SELECT 1 FROM shards WHERE shard = substr($1, 1, 1) AND epoch > $3)
            ORDER BY seq";
        let entry = |(seq, at, request_id, events): (i64, _, _, String)| {
            let events = serde_json::from_str(&events)?;
            Ok(Entry { seq: seq as u32, at: Timestamp(at), request_id, events })
        };
        loop {
            let (place, epoch) = self.place_of(game_id)?;
            let values = [game_id.as_str().into(), i64::from(after_seq).into(), epoch.into()];
            let rows = place.db.look_up(place.db.statement(QUERY, values)).await?;
            if !rows.is_empty() || !self.has_moved(game_id, place, epoch).await? {
                return rows.into_iter().map(entry).collect();
            }
        }
    }

    /// It leaves out the games of a database other than the main one that is away.
    pub(crate) async fn heads(&self, game_ids: &[GameId]) -> Result<HashMap<String, u32>> {
        let mut heads = HashMap::new();
        for (name, game_ids) in self.by_database(game_ids) {
            let place = self.named(&name)?;
            // One probe of the key for each game, where GROUP BY would read every entry.
            let ids = match place.db.get_database_backend() {
                DbBackend::Postgres => "json_array_elements_text($1::json)",
                _ => "json_each($1)",
            };
            let query = format!(
                "SELECT value, (SELECT max(seq) FROM entries WHERE game_id = value) FROM {ids}"
            );
            let query = place.db.statement(&query, [serde_json::to_string(&game_ids)?.into()]);
            let found: Vec<(String, Option<i64>)> = match place.db.look_up(query).await {
                Err(_) if !place.is_main() => continue,
                found => found?,
            };
            heads.extend(found.into_iter().filter_map(|(id, head)| Some((id, head? as u32))));
        }
        Ok(heads)
    }

    /// Rewrites or deletes logs, wherever they are. `change` makes a statement for some of them,
    /// which must be safe to repeat.
    pub(super) async fn change(
        &self,
        game_ids: &[GameId],
        change: impl Fn(&[&str], DbBackend) -> Statement,
    ) -> Result<()> {
        const NOTE: &str =
            "INSERT INTO changed_logs SELECT value FROM json_array_elements_text($1::json)
            WHERE left(value, 1) IN (SELECT shard FROM shards WHERE is_leaving)";
        loop {
            let places = self.places.read().clone();
            for (name, game_ids) in self.by_database(game_ids) {
                let place @ LogDatabase { db, .. } = self.named(&name)?;
                db.execute_raw(change(&game_ids, db.get_database_backend())).await?;
                // Either a move that is under way finds this note, or it has ended, and the change
                // is made again where the shard has gone.
                if db.get_database_backend() == DbBackend::Postgres {
                    db.execute_raw(db.statement(NOTE, [serde_json::to_string(&game_ids)?.into()]))
                        .await?;
                    self.follow(place).await?;
                }
            }
            if places == *self.places.read() {
                return Ok(());
            }
        }
    }

    fn by_database<'a>(&self, game_ids: &'a [GameId]) -> BTreeMap<Arc<str>, Vec<&'a str>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        game_ids
            .iter()
            .for_each(|id| groups.entry(self.name_for(id)).or_default().push(id.as_str()));
        groups
    }
}
