//! Appending to the logs of many games in one commit, with all that each entry brings about.
//!
//! In the main database an entry and its effects are one statement. If its log is elsewhere, the
//! main database is first given a deadline that is soon enough. Should the replica end between the
//! entry and its effects, the sweeper then finds the game and makes them.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use damka_game::{Entry, Game};
use damka_runtime::{Database, Error, GroupCommit, Result, Timestamp, database::Change, outbox};
use damka_types::{GameId, UserId};
use sea_orm::{ConnectionTrait, DbBackend};
use serde::Serialize;
use serde_json::to_string as json;

use super::{
    Store,
    entities::{entry, live_game, past_game, player},
};
use crate::{history, metrics};

/// It is one statement, so that a replica that freezes holds no lock between two of them.
const POSTGRES: &str = include_str!("append.sql");
const SQLITE_ENTRY: &str = "INSERT INTO entries SELECT $1, $2, $3, $4, $5
    WHERE $2 = 1 OR $6 = (SELECT at FROM entries WHERE game_id = $1 AND seq = $2 - 1)";
const SQLITE_LIVE: &str = "INSERT INTO live_games VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at";
const SQLITE_PAST: &str = "INSERT INTO past_games VALUES ($1, $2, $3, $4, $5, $6, $7)";

/// Commits begin no closer than this. One costs the CPU of many moves, and on PostgreSQL of more.
const SQLITE_INTERVAL: Duration = Duration::from_millis(3);
const POSTGRES_INTERVAL: Duration = Duration::from_millis(8);
/// How soon the sweeper looks at a game whose end is being stored in another database.
const END_DUE: Duration = Duration::from_secs(3);

/// An entry, and the rows that are written if and only if it is. With no entry, they just are.
pub(crate) struct Append {
    game_id: GameId,
    entry: Option<NextEntry>,
    effects: Option<Box<Effects>>,
}

/// It is taken only if its seq is free, the entry before it is the one that it was judged after,
/// and its shard has not moved on.
#[derive(Serialize)]
struct NextEntry {
    #[serde(flatten)]
    row: entry::Model,
    previous_at: Timestamp,
    epoch: i64,
}

#[derive(Default)]
struct Effects {
    live: Vec<live_game::Model>,
    players: Vec<player::Model>,
    ended: Vec<GameId>,
    past: Vec<past_game::Model>,
    outbox: Vec<outbox::Model>,
    /// These bring a stored deadline nearer, and never put it off.
    reminders: Vec<Reminder>,
}

#[derive(Serialize)]
struct Reminder {
    id: GameId,
    seq: i64,
    due_at: Option<i64>,
}

impl Append {
    /// `game` has the entry applied. `due` is given if the stored deadline is to be replaced.
    pub(crate) fn new(
        game: &Game,
        entry: &Entry,
        due: Option<Option<Timestamp>>,
        outbox: Vec<outbox::Model>,
    ) -> Result<Self> {
        let row = entry::Model {
            game_id: game.id().into(),
            seq: entry.seq.into(),
            at: entry.at.0,
            request_id: entry.request_id.clone(),
            events: json(&entry.events)?,
        };
        let effects = match due {
            _ if game.outcome().is_some() => Some(Effects::of_end(game, outbox)?.into()),
            Some(due) => Some(Effects::of_deadline(game, due).into()),
            None => None,
        };
        let entry = Some(NextEntry { row, previous_at: game.previous_at(), epoch: 0 });
        Ok(Self { game_id: game.id().clone(), entry, effects })
    }

    fn on_sqlite(self, db: &Database) -> Change {
        let entry = self.entry.map(|NextEntry { row, previous_at, .. }| {
            let entry::Model { game_id, seq, at, request_id, events } = row;
            db.statement(
                SQLITE_ENTRY,
                [
                    game_id.into(),
                    seq.into(),
                    at.into(),
                    request_id.into(),
                    events.into(),
                    previous_at.0.into(),
                ],
            )
        });
        let effects = self.effects.map(|effects| effects.on_sqlite(db));
        Change { conditions: Vec::from_iter(entry), effects: effects.unwrap_or_default() }
    }
}

impl Effects {
    fn of_end(game: &Game, outbox: Vec<outbox::Model>) -> Result<Self> {
        let past = history::past_games(game, game.changed_at()).into_iter().map(TryInto::try_into);
        Ok(Self {
            ended: vec![game.id().clone()],
            past: past.collect::<Result<_>>()?,
            outbox,
            ..Self::default()
        })
    }

    fn of_deadline(game: &Game, due: Option<Timestamp>) -> Self {
        let setup = game.setup();
        let live = live_game::Model {
            id: game.id().into(),
            variant: setup.terms.variant.to_string(),
            listed: !setup.is_solo() && !setup.unlisted,
            created_at: game.created_at().0,
            seq: game.seq().into(),
            due_at: due.map(|due| due.0),
            correspondence: setup.terms.is_correspondence(),
        };
        let seated =
            |user: &UserId| player::Model { user_id: user.into(), game_id: game.id().into() };
        let people = if game.seq() == 1 { setup.people() } else { Vec::new() };
        Self {
            live: vec![live],
            players: people.into_iter().map(seated).collect(),
            ..Self::default()
        }
    }

    fn on_sqlite(self, db: &Database) -> Vec<sea_orm::Statement> {
        let live = self.live.into_iter().map(|row| {
            let live_game::Model { id, variant, listed, created_at, seq, due_at, correspondence } =
                row;
            db.statement(
                SQLITE_LIVE,
                [
                    id.into(),
                    variant.into(),
                    listed.into(),
                    created_at.into(),
                    seq.into(),
                    due_at.into(),
                    correspondence.into(),
                ],
            )
        });
        let players = self.players.into_iter().map(|row| {
            db.statement(
                "INSERT INTO players VALUES ($1, $2)",
                [row.game_id.into(), row.user_id.into()],
            )
        });
        let end = |id: &GameId| {
            db.statement("DELETE FROM live_games WHERE id = $1", [id.as_str().into()])
        };
        let past = self.past.into_iter().map(|row| {
            let past_game::Model {
                game_id,
                user_id,
                variant,
                ended_at,
                result,
                favourite,
                summary,
            } = row;
            db.statement(
                SQLITE_PAST,
                [
                    game_id.into(),
                    user_id.into(),
                    variant.into(),
                    ended_at.into(),
                    result.into(),
                    favourite.into(),
                    summary.into(),
                ],
            )
        });
        let facts = self.outbox.into_iter().map(|row| row.insertion(db));
        live.chain(players).chain(self.ended.iter().map(end)).chain(past).chain(facts).collect()
    }
}

impl Store {
    /// Returns whether the entry was stored. After an error, it may or may not have been.
    pub(crate) async fn append(&self, mut append: Append) -> Result<bool> {
        let (place, epoch) = self.logs.place_of(&append.game_id)?;
        append.entry.iter_mut().for_each(|entry| entry.epoch = epoch);
        match append.effects.take_if(|_| !place.is_main()) {
            Some(effects) => Box::pin(self.append_elsewhere(&place.writer, append, effects)).await,
            None => place.writer.commit(append).await,
        }
    }

    async fn append_elsewhere(
        &self,
        writer: &GroupCommit<Append>,
        append: Append,
        effects: Box<Effects>,
    ) -> Result<bool> {
        let id = append.game_id.clone();
        let (seq, at) = append.entry.as_ref().map_or((0, 0), |it| (it.row.seq, it.row.at));
        if seq == 1 {
            // A game that is listed and has no log is shown nowhere, and the sweeper removes it.
            if !self.logs.entries(&id, 0).await?.is_empty() {
                return Ok(false);
            }
            self.make(&id, effects).await?;
            return writer.commit(append).await;
        }
        let due_at =
            effects.live.first().map_or(Some((Timestamp(at) + END_DUE).0), |live| live.due_at);
        let reminders = vec![Reminder { id: id.clone(), seq, due_at }];
        self.make(&id, Effects { reminders, ..Effects::default() }.into()).await?;
        let is_taken = writer.commit(append).await?;
        if is_taken {
            self.make(&id, effects).await?;
        }
        Ok(is_taken)
    }

    /// On PostgreSQL only a listed game can be finished, which is how that happens once. So a game
    /// that was over at its first entry is listed, under no player, for [`Self::finish`] or the sweeper.
    pub(crate) async fn list_for_finish(&self, game: &Game, now: Timestamp) -> Result<()> {
        if self.db.get_database_backend() == DbBackend::Sqlite {
            return Ok(());
        }
        let listed = Effects::of_deadline(game, Some(now + END_DUE));
        self.make(game.id(), Effects { players: Vec::new(), ..listed }.into()).await
    }

    /// Makes the effects of a game's end, unless they have been made.
    pub(crate) async fn finish(&self, game: &Game, outbox: Vec<outbox::Model>) -> Result<()> {
        if self.db.get_database_backend() == DbBackend::Sqlite {
            return Ok(());
        }
        self.make(game.id(), Effects::of_end(game, outbox)?.into()).await
    }

    async fn make(&self, game_id: &GameId, effects: Box<Effects>) -> Result<()> {
        let append = Append { game_id: game_id.clone(), entry: None, effects: Some(effects) };
        let is_made = self.logs.main().writer.commit(append).await?;
        is_made.then_some(()).ok_or_else(|| Error::unavailable("a game was written twice at once"))
    }
}

/// The one task that writes to a database's logs.
pub(super) fn start_writer(db: Database) -> GroupCommit<Append> {
    let is_sqlite = db.get_database_backend() == DbBackend::Sqlite;
    GroupCommit::start(
        if is_sqlite { SQLITE_INTERVAL } else { POSTGRES_INTERVAL },
        move |batch: Vec<Append>| {
            let db = db.clone();
            async move {
                let (entries, start) = (batch.len(), Instant::now());
                let taken = commit(&db, batch).await;
                metrics::count_commit(entries, start.elapsed(), &taken);
                taken
            }
        },
    )
}

/// Says of each append whether it was taken.
async fn commit(db: &Database, batch: Vec<Append>) -> Result<Vec<bool>> {
    if db.get_database_backend() == DbBackend::Sqlite {
        return Ok(db.commit_each(batch.into_iter().map(|it| it.on_sqlite(db)).collect()).await?);
    }
    // Appends are sorted by game, so that two replicas' batches can't deadlock. A second append to
    // one game has lost its race with the first.
    let mut sent: Vec<_> = batch.iter().collect();
    sent.sort_by_key(|append| &append.game_id);
    sent.dedup_by_key(|append| &append.game_id);
    let effects: Vec<_> = sent.iter().filter_map(|append| append.effects.as_deref()).collect();
    let without_entry = sent.iter().filter(|append| append.entry.is_none());
    let values = [
        json(&Vec::from_iter(sent.iter().flat_map(|append| &append.entry)))?,
        json(&Vec::from_iter(without_entry.map(|append| &append.game_id)))?,
        rows(&effects, |effects| &effects.live)?,
        rows(&effects, |effects| &effects.players)?,
        rows(&effects, |effects| &effects.ended)?,
        rows(&effects, |effects| &effects.past)?,
        rows(&effects, |effects| &effects.outbox)?,
        rows(&effects, |effects| &effects.reminders)?,
    ];
    let taken: Vec<(String,)> = db.look_up(db.statement(POSTGRES, values.map(Into::into))).await?;
    let mut taken: HashSet<_> = taken.into_iter().map(|(game_id,)| game_id).collect();
    Ok(batch.iter().map(|append| taken.remove(append.game_id.as_str())).collect())
}

/// A table's rows, as a JSON array.
fn rows<T: Serialize>(all: &[&Effects], of: fn(&Effects) -> &[T]) -> Result<String> {
    Ok(json(&all.iter().flat_map(|effects| of(effects)).collect::<Vec<_>>())?)
}
