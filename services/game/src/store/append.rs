//! Appending to the logs of many games in one commit, with all that each entry brings about.

use std::collections::HashSet;

use damka_runtime::{Result, Timestamp, database, id, outbox};
use sea_orm::{
    ColumnTrait, ConnectionTrait, DatabaseTransaction, DbBackend, EntityTrait, IntoActiveModel,
    QueryFilter, Statement, TryInsertResult, sea_query::OnConflict,
};
use serde_json::to_string as json;

use super::{
    Store,
    entities::{entry, live_game, past_game, player},
};
use crate::{game::Game, history, log::Entry};

/// One statement, so that a replica that freezes holds no lock between two of them.
const POSTGRES: &str = "
WITH taken AS (
    INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, $1::json)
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
), letters AS (
    INSERT INTO outbox SELECT * FROM json_populate_recordset(NULL::outbox, $6::json)
    WHERE id IN (SELECT game_id FROM taken)
)
SELECT game_id FROM taken";

/// An entry, and the rows that are written if and only if it is.
pub(crate) struct Append {
    entry: entry::Model,
    effects: Effects,
}

#[derive(Default)]
struct Effects {
    live: Vec<live_game::Model>,
    players: Vec<player::Model>,
    ended: Vec<String>,
    past: Vec<past_game::Model>,
    letters: Vec<outbox::Model>,
}

impl Append {
    /// `game` has the entry applied. `due` is given if the stored deadline is to be replaced.
    pub(crate) fn new(game: &Game, entry: &Entry, due: Option<Option<Timestamp>>) -> Result<Self> {
        let (game_id, setup) = (game.id().to_owned(), game.setup());
        let mut effects = Effects::default();
        if game.outcome().is_some() {
            effects.ended.push(game_id.clone());
            for past in history::past_games(game, entry.at) {
                effects.past.push(past.try_into()?);
            }
            if let Some(result) = history::rated_result(game) {
                effects.letters.push(outbox::letter(&game_id, entry.at, &result)?);
            }
        } else if let Some(due) = due {
            effects.live.push(live_game::Model {
                id: game_id.clone(),
                variant: setup.terms.variant.clone(),
                listed: !setup.is_solo() && !setup.people().into_iter().any(id::is_simulated),
                created_at: game.created_at().0,
                seq: entry.seq.into(),
                due_at: due.map(|due| due.0),
            });
        }
        if entry.seq == 1 {
            let seated =
                |user: &str| player::Model { user_id: user.into(), game_id: game_id.clone() };
            effects.players.extend(setup.people().into_iter().map(seated));
        }
        let entry = entry::Model {
            game_id,
            seq: entry.seq.into(),
            at: entry.at.0,
            request_id: entry.request_id.clone(),
            events: json(&entry.events)?,
        };
        Ok(Self { entry, effects })
    }

    pub(crate) fn game_id(&self) -> &str {
        &self.entry.game_id
    }

    pub(crate) fn has_letter(&self) -> bool {
        !self.effects.letters.is_empty()
    }
}

impl FromIterator<Effects> for Effects {
    fn from_iter<I: IntoIterator<Item = Self>>(each: I) -> Self {
        let mut all = Self::default();
        for Self { live, players, ended, past, letters } in each {
            all.live.extend(live);
            all.players.extend(players);
            all.ended.extend(ended);
            all.past.extend(past);
            all.letters.extend(letters);
        }
        all
    }
}

impl Store {
    /// Returns the games whose entry was taken. The batch has one append for each game, in order.
    pub(crate) async fn append(&self, batch: Vec<Append>) -> Result<HashSet<String>> {
        match self.db.get_database_backend() {
            DbBackend::Postgres => self.append_in_one_statement(batch).await,
            _ => self.append_in_a_transaction(batch).await,
        }
    }

    async fn append_in_one_statement(&self, batch: Vec<Append>) -> Result<HashSet<String>> {
        let entries = json(&batch.iter().map(|append| &append.entry).collect::<Vec<_>>())?;
        let Effects { live, players, ended, past, letters } =
            batch.into_iter().map(|append| append.effects).collect();
        let values =
            [entries, json(&live)?, json(&players)?, json(&ended)?, json(&past)?, json(&letters)?];
        let statement =
            Statement::from_sql_and_values(DbBackend::Postgres, POSTGRES, values.map(Into::into));
        let rows = self.db.query_all_raw(statement).await?;
        rows.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
    }

    async fn append_in_a_transaction(&self, batch: Vec<Append>) -> Result<HashSet<String>> {
        let transaction = database::begin(&self.db).await?;
        let entries = batch.iter().map(|append| append.entry.clone().into_active_model());
        let insert = entry::Entity::insert_many(entries).on_conflict_do_nothing();
        let taken: HashSet<_> = match insert.exec_with_returning_keys(&transaction).await? {
            TryInsertResult::Inserted(keys) => {
                keys.into_iter().map(|(game_id, _)| game_id).collect()
            }
            TryInsertResult::Conflicted | TryInsertResult::Empty => HashSet::new(),
        };
        let kept = batch.into_iter().filter(|append| taken.contains(append.game_id()));
        let Effects { live, players, ended, past, letters } =
            kept.map(|append| append.effects).collect();

        let replace = OnConflict::column(live_game::Column::Id)
            .update_columns([live_game::Column::Seq, live_game::Column::DueAt])
            .to_owned();
        let live = live.into_iter().map(IntoActiveModel::into_active_model);
        live_game::Entity::insert_many(live)
            .on_conflict(replace)
            .exec_without_returning(&transaction)
            .await?;
        insert_all::<player::Entity>(&transaction, players).await?;
        if !ended.is_empty() {
            let ended = live_game::Entity::delete_many().filter(live_game::Column::Id.is_in(ended));
            ended.exec(&transaction).await?;
        }
        insert_all::<past_game::Entity>(&transaction, past).await?;
        insert_all::<outbox::Entity>(&transaction, letters).await?;
        transaction.commit().await?;
        Ok(taken)
    }
}

async fn insert_all<E>(transaction: &DatabaseTransaction, rows: Vec<E::Model>) -> Result<()>
where
    E: EntityTrait<Model: IntoActiveModel<E::ActiveModel>>,
{
    let rows = rows.into_iter().map(IntoActiveModel::into_active_model);
    E::insert_many::<E::ActiveModel, _>(rows).exec_without_returning(transaction).await?;
    Ok(())
}
