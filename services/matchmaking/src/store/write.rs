//! Writing challenges. The changes of many callers share a commit.

use std::{collections::HashSet, time::Duration};

use damka_runtime::{Database, GroupCommit, Result, Timestamp, database::Change, outbox};
use damka_types::GameId;
use sea_orm::{
    ColumnTrait, ConnectionTrait, DbBackend, EntityTrait, IntoActiveModel, QueryFilter, QueryTrait,
    Statement,
};

use super::{
    GAME, Store,
    entities::challenge::{Column, Entity, Model},
};
use crate::challenge::{Challenge, Kind, State};

/// Commits begin no closer than this. Nobody notices it as a game starts, and a commit costs as much
/// CPU as all the rest of the start.
const COMMIT_INTERVAL: Duration = Duration::from_millis(15);

/// A batch of changes that have one row each. A fact is paired with the id of its challenge.
const POSTGRES: &str = "
WITH sent AS (
    SELECT * FROM json_populate_recordset(NULL::challenges, $1::json)
), added AS (
    INSERT INTO challenges SELECT * FROM sent WHERE version = 1 ON CONFLICT DO NOTHING RETURNING id
), changed AS (
    UPDATE challenges AS old SET version = sent.version, open = sent.open, listed = sent.listed,
        third_id = sent.third_id, waiting_id = sent.waiting_id, body = sent.body,
        closed_at = sent.closed_at, pool = sent.pool, due_at = sent.due_at
    FROM sent WHERE old.id = ANY (ARRAY(SELECT id FROM sent WHERE version > 1))
    AND old.id = sent.id AND old.version = sent.version - 1 RETURNING old.id
), taken AS (
    SELECT id FROM added UNION ALL SELECT id FROM changed
), facts AS (
    INSERT INTO outbox SELECT (json_populate_record(NULL::outbox, value -> 1)).*
    FROM json_array_elements($2::json) WHERE value ->> 0 IN (SELECT id FROM taken)
), delivered AS (
    DELETE FROM outbox WHERE consumer = $3 AND id = ANY (ARRAY(SELECT json_array_elements_text($4::json)))
)
SELECT id FROM taken";

pub(super) enum Write {
    /// All of these rows and the facts that go with them, or nothing.
    Rows(Vec<Model>, Vec<outbox::Model>),
    /// The fact of this game has been delivered.
    Delivered(GameId),
}

pub(super) fn start_writer(db: Database) -> GroupCommit<Write> {
    GroupCommit::start(COMMIT_INTERVAL, move |batch: Vec<Write>| {
        let db = db.clone();
        async move {
            if db.get_database_backend() == DbBackend::Postgres {
                return write_on_postgres(&db, &batch).await;
            }
            Ok(db.commit_each(batch.into_iter().map(|write| write.change(&db)).collect()).await?)
        }
    })
}

impl Store {
    /// Writes every change, and the outbox's rows for their game and their notices; or nothing,
    /// if one has changed since it was read or a user would be waiting twice.
    pub(crate) async fn commit(&self, changes: &[Challenge]) -> Result<bool> {
        let mut rows = changes.iter().map(next_row).collect::<Result<Vec<_>>>()?;
        // Old rows go first, to free a user's one place to wait. Sorting by id avoids deadlocks.
        rows.sort_by(|a, b| (a.version == 1, &a.id).cmp(&(b.version == 1, &b.id)));
        let pairing: Vec<_> = changes.iter().filter(|change| change.game_id().is_some()).collect();
        let game_id = pairing.first().and_then(|first| first.game_id());
        let game = game_id.map(|id| outbox::row(GAME, id, Timestamp::now(), &pairing));
        let notices = changes.iter().filter_map(|change| change.notice().transpose());
        let facts = game.into_iter().chain(notices).collect::<Result<_>>()?;
        // One statement on PostgreSQL can't take back a row because another was refused.
        if rows.len() > 1 && self.db.get_database_backend() == DbBackend::Postgres {
            let change = Write::Rows(rows, facts).change(&self.db);
            return Ok(self.db.commit_each(vec![change]).await? == [true]);
        }
        self.writer.commit(Write::Rows(rows, facts)).await
    }

    pub(crate) async fn acknowledge(&self, game_id: &GameId) -> Result<()> {
        self.writer.commit(Write::Delivered(game_id.clone())).await.map(drop)
    }
}

impl Write {
    fn change(self, db: &Database) -> Change {
        match self {
            Self::Rows(rows, facts) => Change {
                conditions: rows.into_iter().map(|row| statement(db, row)).collect(),
                effects: facts.into_iter().map(|fact| fact.insertion(db)).collect(),
            },
            Self::Delivered(game_id) => Change {
                conditions: Vec::new(),
                effects: vec![outbox::acknowledgement(db, GAME, &game_id)],
            },
        }
    }
}

/// It changes nothing if the row has changed since it was read, or would be a second of its kind.
fn statement(db: &Database, row: Model) -> Statement {
    if row.version == 1 {
        return Entity::insert(row.into_active_model()).build(db.get_database_backend());
    }
    Entity::update_many()
        .col_expr(Column::Version, row.version.into())
        .col_expr(Column::Open, row.open.into())
        .col_expr(Column::Listed, row.listed.into())
        .col_expr(Column::ThirdId, row.third_id.into())
        .col_expr(Column::WaitingId, row.waiting_id.into())
        .col_expr(Column::Body, row.body.into())
        .col_expr(Column::ClosedAt, row.closed_at.into())
        .col_expr(Column::Pool, row.pool.into())
        .col_expr(Column::DueAt, row.due_at.into())
        .filter(Column::Id.eq(row.id))
        .filter(Column::Version.eq(row.version - 1))
        .build(db.get_database_backend())
}

async fn write_on_postgres(db: &Database, batch: &[Write]) -> Result<Vec<bool>> {
    let (mut changes, mut delivered) = (Vec::new(), Vec::new());
    for write in batch {
        match write {
            Write::Rows(rows, facts) => changes.extend(rows.iter().map(|row| (row, facts))),
            Write::Delivered(game_id) => delivered.push(game_id),
        }
    }
    // A second change to one challenge has lost its race with the first.
    changes.sort_by_key(|(row, _)| &row.id);
    changes.dedup_by_key(|(row, _)| &row.id);
    let rows: Vec<_> = changes.iter().map(|(row, _)| row).collect();
    let facts: Vec<_> =
        changes.iter().flat_map(|(row, facts)| facts.iter().map(|fact| (&row.id, fact))).collect();
    let values = [
        serde_json::to_string(&rows)?,
        serde_json::to_string(&facts)?,
        GAME.to_owned(),
        serde_json::to_string(&delivered)?,
    ];
    let taken: Vec<(String,)> = db.look_up(db.statement(POSTGRES, values.map(Into::into))).await?;
    let mut taken: HashSet<_> = taken.into_iter().map(|(id,)| id).collect();
    let is_taken = |write: &Write| match write {
        Write::Rows(rows, _) => rows.iter().all(|row| taken.remove(&row.id)),
        Write::Delivered(_) => true,
    };
    Ok(batch.iter().map(is_taken).collect())
}

fn next_row(challenge: &Challenge) -> Result<Model> {
    let next = Challenge { version: challenge.version + 1, ..challenge.clone() };
    let (open, now) = (next.state == State::Open, Timestamp::now());
    let (rematch_of, rematch_number) = match &next.kind {
        Kind::Rematch { previous_game_id, number, .. } => (Some(previous_game_id.into()), *number),
        _ => (None, 0),
    };
    let pool = next.pool();
    Ok(Model {
        third_id: next.third_id().filter(|_| open || next.seats.len() > 2).map(String::from),
        closed_at: (!open).then_some(now.0),
        rematch_of,
        rematch_number,
        body: serde_json::to_string(&next)?,
        open,
        listed: open && next.is_listed(),
        waiting_id: next.is_waiting().then(|| next.creator_id.to_string()),
        due_at: (next.is_waiting() && (pool.is_some() || next.left_at.is_some())).then_some(now.0),
        pool,
        rating: next.place_in_pool(),
        created_at: next.created_at.0,
        expires_at: next.expires_at().0,
        id: next.id.into(),
        version: next.version,
        creator_id: next.creator_id.into(),
        invited_id: next.invited_id.map(Into::into),
    })
}
