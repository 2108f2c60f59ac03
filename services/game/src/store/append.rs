//! Appending to the logs of many games in one commit, with all that each entry brings about.

use std::{
    collections::HashSet,
    slice,
    time::{Duration, Instant},
};

use damka_game::{Entry, Game};
use damka_runtime::{Database, GroupCommit, Result, Timestamp, database::Change, outbox};
use damka_types::UserId;
use sea_orm::{ConnectionTrait, DbBackend};
use serde_json::to_string as json;

use super::{
    Store,
    entities::{entry, live_game, past_game, player},
};
use crate::{history, metrics};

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

const SQLITE_ENTRY: &str = "INSERT INTO entries SELECT $1, $2, $3, $4, $5
    WHERE $2 = 1 OR $6 = (SELECT at FROM entries WHERE game_id = $1 AND seq = $2 - 1)";
const SQLITE_LIVE: &str = "INSERT INTO live_games VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at";
const SQLITE_PAST: &str = "INSERT INTO past_games VALUES ($1, $2, $3, $4, $5, $6, $7)";

/// Commits begin no closer than this. One costs the CPU of many moves.
const COMMIT_INTERVAL: Duration = Duration::from_millis(3);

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

    fn game_id(&self) -> &str {
        &self.entry.row.game_id
    }

    fn on_sqlite(self, db: &Database) -> Change {
        let Self { entry: NextEntry { row, previous_at }, effects } = self;
        let entry::Model { game_id, seq, at, request_id, events } = row;
        let entry = [
            game_id.into(),
            seq.into(),
            at.into(),
            request_id.into(),
            events.into(),
            previous_at.0.into(),
        ];
        let live = effects.live.into_iter().map(|row| {
            let live_game::Model { id, variant, listed, created_at, seq, due_at } = row;
            db.statement(
                SQLITE_LIVE,
                [
                    id.into(),
                    variant.into(),
                    listed.into(),
                    created_at.into(),
                    seq.into(),
                    due_at.into(),
                ],
            )
        });
        let players = effects.players.into_iter().map(|row| {
            db.statement(
                "INSERT INTO players VALUES ($1, $2)",
                [row.game_id.into(), row.user_id.into()],
            )
        });
        let end = |id: String| db.statement("DELETE FROM live_games WHERE id = $1", [id.into()]);
        let past = effects.past.into_iter().map(|row| {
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
        let facts = effects.outbox.into_iter().map(|row| row.insertion(db));
        let ended = effects.ended.into_iter().map(end);
        Change {
            conditions: vec![db.statement(SQLITE_ENTRY, entry)],
            effects: live.chain(players).chain(ended).chain(past).chain(facts).collect(),
        }
    }
}

impl Store {
    /// The one task that writes to the logs.
    pub(crate) fn start_writer(&self) -> GroupCommit<Append> {
        let db = self.db.clone();
        GroupCommit::start(COMMIT_INTERVAL, move |batch: Vec<Append>| {
            let db = db.clone();
            async move {
                let (entries, start) = (batch.len(), Instant::now());
                let taken = append(&db, batch).await;
                metrics::count_commit(entries, start.elapsed(), &taken);
                taken
            }
        })
    }
}

/// Says of each entry whether it was taken.
async fn append(db: &Database, batch: Vec<Append>) -> Result<Vec<bool>> {
    if db.get_database_backend() == DbBackend::Sqlite {
        return Ok(db.commit_each(batch.into_iter().map(|it| it.on_sqlite(db)).collect()).await?);
    }
    // Appends are sorted by game, so that two replicas' batches can't deadlock. A second append to
    // one game has lost its race with the first.
    let mut sent: Vec<_> = batch.iter().collect();
    sent.sort_by_key(|append| append.game_id());
    sent.dedup_by_key(|append| append.game_id());
    let values = [
        rows(&sent, |append| slice::from_ref(&append.entry))?,
        rows(&sent, |append| &append.effects.live)?,
        rows(&sent, |append| &append.effects.players)?,
        rows(&sent, |append| &append.effects.ended)?,
        rows(&sent, |append| &append.effects.past)?,
        rows(&sent, |append| &append.effects.outbox)?,
    ];
    let taken: Vec<(String,)> = db.look_up(db.statement(POSTGRES, values.map(Into::into))).await?;
    let mut taken: HashSet<_> = taken.into_iter().map(|(game_id,)| game_id).collect();
    Ok(batch.iter().map(|append| taken.remove(append.game_id())).collect())
}

/// A table's rows, as a JSON array.
fn rows<T: serde::Serialize>(batch: &[&Append], of: fn(&Append) -> &[T]) -> Result<String> {
    Ok(json(&batch.iter().flat_map(|append| of(append)).collect::<Vec<_>>())?)
}
