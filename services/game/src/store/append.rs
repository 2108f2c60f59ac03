//! Appending to the logs of many games in one commit, with all that each entry brings about.

use std::{collections::HashSet, slice};

use damka_game::{Entry, Game};
use damka_runtime::{Result, Timestamp, database, outbox};
use damka_types::UserId;
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use serde_json::to_string as json;

use super::{
    Store,
    entities::{entry, live_game, past_game, player},
};
use crate::history;

/// It is one statement, so that a replica that freezes holds no lock between two of them.
const POSTGRES: &str = "
WITH taken AS (
    INSERT INTO entries SELECT game_id, seq, at, request_id, events FROM json_to_recordset($1::json)
    AS sent (game_id text, seq bigint, at bigint, request_id text, events text, previous_at bigint)
    WHERE seq = 1
    OR previous_at = (SELECT at FROM entries WHERE game_id = sent.game_id AND seq = sent.seq - 1)
    ON CONFLICT DO NOTHING RETURNING game_id
), live AS (
    INSERT INTO live_games SELECT * FROM json_populate_recordset(NULL::live_games, $2::json)
    WHERE id IN (SELECT game_id FROM taken)
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at
), seated AS (
    INSERT INTO players SELECT * FROM json_populate_recordset(NULL::players, $3::json)
    WHERE game_id IN (SELECT game_id FROM taken)
), ended AS (
    DELETE FROM live_games WHERE id = ANY (ARRAY(SELECT json_array_elements_text($4::json)))
    AND id IN (SELECT game_id FROM taken)
), past AS (
    INSERT INTO past_games SELECT * FROM json_populate_recordset(NULL::past_games, $5::json)
    WHERE game_id IN (SELECT game_id FROM taken)
), facts AS (
    INSERT INTO outbox SELECT * FROM json_populate_recordset(NULL::outbox, $6::json)
    WHERE id IN (SELECT game_id FROM taken)
)
SELECT game_id FROM taken";

/// This one statement is one trip to SQLite's thread. It fails whole if any entry does not
/// follow its game's head.
const SQLITE: &str = "INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?)";
/// The trigger in `follow_head.sql` refuses an entry with this message.
const HEAD_MISMATCH: &str = "an entry does not follow its head";

/// An entry, and the rows that are written if and only if it is.
pub(crate) struct Append {
    entry: NextEntry,
    effects: Effects,
}

/// It is taken only if its seq is free and the entry before it is the one that it was judged after.
#[derive(serde::Serialize)]
struct NextEntry {
    #[serde(flatten)]
    row: entry::Model,
    previous_at: Timestamp,
}

#[derive(Default)]
struct Effects {
    live: Vec<live_game::Model>,
    players: Vec<player::Model>,
    ended: Vec<String>,
    past: Vec<past_game::Model>,
    outbox: Vec<outbox::Model>,
}

impl Append {
    /// `game` has the entry applied. `due` is given if the stored deadline is to be replaced.
    pub(crate) fn new(
        game: &Game,
        entry: &Entry,
        due: Option<Option<Timestamp>>,
        outbox: Vec<outbox::Model>,
    ) -> Result<Self> {
        let (game_id, setup) = (game.id().to_string(), game.setup());
        let mut effects = Effects { outbox, ..Effects::default() };
        if game.outcome().is_some() {
            effects.ended.push(game_id.clone());
            for past in history::past_games(game, entry.at) {
                effects.past.push(past.try_into()?);
            }
        } else if let Some(due) = due {
            effects.live.push(live_game::Model {
                id: game_id.clone(),
                variant: setup.terms.variant.to_string(),
                listed: !setup.is_solo() && !setup.unlisted,
                created_at: game.created_at().0,
                seq: entry.seq.into(),
                due_at: due.map(|due| due.0),
            });
        }
        if entry.seq == 1 {
            let seated =
                |user: &UserId| player::Model { user_id: user.into(), game_id: game_id.clone() };
            effects.players.extend(setup.people().into_iter().map(seated));
        }
        let row = entry::Model {
            game_id,
            seq: entry.seq.into(),
            at: entry.at.0,
            request_id: entry.request_id.clone(),
            events: json(&entry.events)?,
        };
        Ok(Self { entry: NextEntry { row, previous_at: game.previous_at() }, effects })
    }

    pub(crate) fn game_id(&self) -> &str {
        &self.entry.row.game_id
    }
}

impl Store {
    /// Returns the games whose entry was taken. The batch has one append for each game, in order.
    pub(crate) async fn append(&self, batch: Vec<Append>) -> Result<HashSet<String>> {
        if self.db.get_database_backend() == DbBackend::Postgres {
            let rows = self.db.query_all_raw(statement(DbBackend::Postgres, &batch)?).await?;
            return rows.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect();
        }
        // One process has the file, so a seq is taken only when a request is repeated.
        let (is_whole, mut taken) = (self.append_all_or_none(&batch).await?, HashSet::new());
        for append in batch {
            if is_whole || self.append_all_or_none(slice::from_ref(&append)).await? {
                taken.insert(append.entry.row.game_id);
            }
        }
        Ok(taken)
    }

    async fn append_all_or_none(&self, batch: &[Append]) -> Result<bool> {
        match self.db.execute_raw(statement(DbBackend::Sqlite, batch)?).await {
            Err(error) if error.to_string().contains(HEAD_MISMATCH) => Ok(false),
            written => Ok(database::unless_taken(written)?),
        }
    }
}

/// Its values are a JSON array for each table.
fn statement(backend: DbBackend, batch: &[Append]) -> Result<Statement> {
    fn rows<T: serde::Serialize>(batch: &[Append], of: fn(&Append) -> &[T]) -> Result<String> {
        Ok(json(&batch.iter().flat_map(of).collect::<Vec<_>>())?)
    }
    let values = [
        rows(batch, |append| slice::from_ref(&append.entry))?,
        rows(batch, |append| &append.effects.live)?,
        rows(batch, |append| &append.effects.players)?,
        rows(batch, |append| &append.effects.ended)?,
        rows(batch, |append| &append.effects.past)?,
        rows(batch, |append| &append.effects.outbox)?,
    ];
    let sql = if backend == DbBackend::Postgres { POSTGRES } else { SQLITE };
    Ok(Statement::from_sql_and_values(backend, sql, values.map(Into::into)))
}
